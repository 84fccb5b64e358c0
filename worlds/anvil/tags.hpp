#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "runtime/base/uuid.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/model/names.hpp"
#include "worlds/model/nbt.hpp"

// Editing NBT in place, and the game's spellings of small values. What is missing or of another type is passed over.
namespace orrery::anvil {

using nbt::Compound;
using nbt::List;
using nbt::Tag;

Compound compound(std::vector<nbt::Entry> entries);
Tag* edit(Compound& owner, std::string_view key);

template <class T>
T* edit_as(Compound& owner, std::string_view key) {
  Tag* tag = edit(owner, key);
  return tag != nullptr ? std::get_if<T>(&tag->value) : nullptr;
}

/// The compound under `key`, made if need be.
Compound& inside(Compound& owner, std::string_view key);
std::optional<Tag> take(Compound& owner, std::string_view key);

/// Empty, and nothing is taken, unless the entry is a T.
template <class T>
T take_as(Compound& owner, std::string_view key) {
  return owner.get<T>(key) != nullptr ? std::get<T>(take(owner, key)->value) : T{};
}

void move_entry(Compound& from, std::string_view key, Compound& to, std::string_view new_key);
using KeyPairs = std::initializer_list<std::pair<std::string_view, std::string_view>>;
void move_entries(Compound& from, Compound& to, KeyPairs keys);
inline void rename_entries(Compound& owner, KeyPairs keys) {
  move_entries(owner, owner, keys);
}
/// An empty one erases the entry.
void set_unless_empty(Compound& owner, std::string_view key, Compound value);
void set_unless_empty(Compound& owner, std::string_view key, List value);

/// Visits the entry, or each element if it is a list.
void for_each_tag(Compound& owner, std::string_view key, const auto& visit) {
  if (List* list = edit_as<List>(owner, key)) {
    std::ranges::for_each(*list, visit);
  } else if (Tag* tag = edit(owner, key)) {
    visit(*tag);
  }
}

void for_each_compound(Compound& owner, std::string_view key, const auto& visit) {
  for_each_tag(owner, key, [&visit](Tag& tag) {
    if (auto* fields = std::get_if<Compound>(&tag.value)) {
      visit(*fields);
    }
  });
}

Tag flag_tag(bool on);
/// With its namespace.
Tag name_tag(std::string_view name);
Tag uuid_tag(Uuid uuid);
Tag position_tag(BlockPos at);
Tag vector_tag(Vec3 vector);

std::int64_t long_in(Fields fields, std::string_view key, std::int64_t fallback = 0);
std::optional<Uuid> uuid_in(const Tag* tag);
/// Only within the world's limits.
std::optional<BlockPos> position_in(const Tag* tag);
/// Only of finite numbers.
std::optional<Vec3> vector_in(const Tag* tag);

/// Whether `name` is one of the words, which spaces separate.
bool is_among(std::string_view name, std::string_view words);
/// The word at that place, or empty.
std::string_view word_at(std::string_view words, std::int64_t index);

}  // namespace orrery::anvil
