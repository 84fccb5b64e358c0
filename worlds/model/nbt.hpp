#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace orrery::nbt {

struct Tag;
struct Entry;

/// Elements may be of mixed types, as in the game since 1.21.5; the binary codec wraps them.
using List = std::vector<Tag>;
using ByteArray = std::vector<std::int8_t>;
using IntArray = std::vector<std::int32_t>;
using LongArray = std::vector<std::int64_t>;

/// Entries are kept sorted by name, so equal compounds compare, hash and encode alike.
class Compound {
 public:
  Compound();
  /// Of entries with the same name, the last one stays.
  Compound(std::vector<Entry> entries);
  Compound(const Compound& other);
  Compound(Compound&& other) noexcept;
  Compound& operator=(const Compound& other);
  Compound& operator=(Compound&& other) noexcept;
  ~Compound();

  const Tag* find(std::string_view name) const;
  /// Null if the entry is missing or of another type.
  template <class T>
  const T* get(std::string_view name) const;

  void set(std::string name, Tag value);
  void erase(std::string_view name);

  const std::vector<Entry>& entries() const { return entries_; }
  bool operator==(const Compound& other) const;

 private:
  std::vector<Entry> entries_;
};

/// Strings are UTF-8. The alternatives stand in the order of their type ids, from 1.
struct Tag {
  using Value = std::variant<std::int8_t, std::int16_t, std::int32_t, std::int64_t, float, double, ByteArray,
                             std::string, List, Compound, IntArray, LongArray>;
  Value value;

  template <class T>
  const T* as() const {
    return std::get_if<T>(&value);
  }
  bool operator==(const Tag& other) const;
};

struct Entry {
  std::string name;
  Tag tag;
};

/// The value of a tag of any integer type.
std::optional<std::int64_t> whole_number(const Tag& tag);
/// The value of a tag of any number type.
std::optional<double> number(const Tag& tag);
/// Whether lists and compounds lie at most `depth` deep. It looks no deeper.
bool nests_within(const Tag& tag, int depth);

template <class T>
const T* Compound::get(std::string_view name) const {
  const Tag* tag = find(name);
  return tag != nullptr ? tag->as<T>() : nullptr;
}

}  // namespace orrery::nbt
