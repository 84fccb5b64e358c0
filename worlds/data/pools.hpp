#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "worlds/data/ids.hpp"

// Text and lists inside the rows of constant tables. They hold places, not pointers, so loading the program relocates
// nothing. Keep and copy them freely.
namespace orrery::data {

namespace tables {
extern const char label_pool[];
extern const Item item_pool[];
extern const EntityKind entity_kind_pool[];
}  // namespace tables

/// A name without "minecraft:", or nothing. Use it as a string_view.
struct Label {
  std::uint32_t start : 24;
  std::uint32_t length : 8;

  std::string_view view() const { return {tables::label_pool + start, length}; }
  operator std::string_view() const { return view(); }  // NOLINT(google-explicit-constructor)
  bool empty() const { return length == 0; }
};

/// Some neighbouring values of a pool. Use it as a span.
template <class T, const T* Pool>
struct Run {
  std::uint16_t first;
  std::uint16_t count;

  const T* begin() const { return Pool + first; }
  const T* end() const { return begin() + count; }
  std::size_t size() const { return count; }
  bool empty() const { return count == 0; }
  const T& operator[](std::size_t index) const { return begin()[index]; }
};

/// A tag or a list of ids, ascending.
template <class Id, const Id* Pool>
struct IdSet : Run<Id, Pool> {
  Label tag;  ///< Without "#". Empty where the game lists the members.

  bool contains(Id id) const {
    for (const Id member : *this) {
      if (member >= id) {
        return member == id;
      }
    }
    return false;
  }
};

using ItemSet = IdSet<Item, tables::item_pool>;
using EntityKindSet = IdSet<EntityKind, tables::entity_kind_pool>;

}  // namespace orrery::data
