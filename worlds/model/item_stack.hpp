#pragma once

#include <cstdint>
#include <memory>

#include "runtime/base/fields.hpp"
#include "worlds/data/ids.hpp"

namespace orrery {

namespace nbt {
class Compound;
}

/// The empty stack is `ItemStack{}` and no other value: use `with_count` to shrink one.
struct ItemStack {
  Item item = Item::air;
  std::int32_t count = 0;
  /// What differs from the item's defaults, as the game saves it ("minecraft:damage": 3). Null, never empty, for none.
  std::shared_ptr<const nbt::Compound> components;

  ORRERY_FIELDS(item, count, components)

  bool empty() const { return count == 0; }
  ItemStack with_count(std::int32_t new_count) const {
    return new_count > 0 && item != Item::air ? ItemStack{item, new_count, components} : ItemStack{};
  }
  /// The same item with the same components.
  bool same_kind(const ItemStack& other) const;
  bool operator==(const ItemStack& other) const { return count == other.count && same_kind(other); }
};

}  // namespace orrery
