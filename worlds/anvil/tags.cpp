#include "worlds/anvil/tags.hpp"

#include <cmath>

#include "runtime/base/words.hpp"

namespace orrery::anvil {

Compound compound(std::vector<nbt::Entry> entries) {
  return {std::move(entries)};
}

Tag* edit(Compound& owner, std::string_view key) {
  // Only the names must not change, since they keep the entries in order.
  return const_cast<Tag*>(owner.find(key));
}

Compound& inside(Compound& owner, std::string_view key) {
  if (owner.get<Compound>(key) == nullptr) {
    owner.set(std::string(key), {Compound()});
  }
  return *edit_as<Compound>(owner, key);
}

std::optional<Tag> take(Compound& owner, std::string_view key) {
  Tag* found = edit(owner, key);
  if (found == nullptr) {
    return std::nullopt;
  }
  Tag taken = std::move(*found);
  owner.erase(key);
  return taken;
}

void move_entry(Compound& from, std::string_view key, Compound& to, std::string_view new_key) {
  if (auto tag = take(from, key)) {
    to.set(std::string(new_key), std::move(*tag));
  }
}

void move_entries(Compound& from, Compound& to, KeyPairs keys) {
  for (const auto& [key, new_key] : keys) {
    move_entry(from, key, to, new_key);
  }
}

void set_unless_empty(Compound& owner, std::string_view key, Compound value) {
  value.entries().empty() ? owner.erase(key) : owner.set(std::string(key), {std::move(value)});
}

void set_unless_empty(Compound& owner, std::string_view key, List value) {
  value.empty() ? owner.erase(key) : owner.set(std::string(key), {std::move(value)});
}

Tag flag_tag(bool on) {
  return {static_cast<std::int8_t>(on)};
}

Tag name_tag(std::string_view name) {
  return {with_namespace(name)};
}

Tag uuid_tag(Uuid uuid) {
  const auto low_half = [](std::uint64_t bits) { return static_cast<std::int32_t>(bits); };
  return {
      nbt::IntArray{low_half(uuid.high >> 32U), low_half(uuid.high), low_half(uuid.low >> 32U), low_half(uuid.low)}};
}

Tag position_tag(BlockPos at) {
  return {nbt::IntArray{at.x, at.y, at.z}};
}

Tag vector_tag(Vec3 vector) {
  return {List{{vector.x}, {vector.y}, {vector.z}}};
}

std::int64_t long_in(Fields fields, std::string_view key, std::int64_t fallback) {
  const Tag* tag = fields.find(key);
  return tag != nullptr ? nbt::whole_number(*tag).value_or(fallback) : fallback;
}

std::optional<Uuid> uuid_in(const Tag* tag) {
  const auto* parts = tag != nullptr ? tag->as<nbt::IntArray>() : nullptr;
  if (parts == nullptr || parts->size() != 4) {
    return std::nullopt;
  }
  const auto part = [parts](int index) { return std::uint64_t{static_cast<std::uint32_t>((*parts)[index])}; };
  const Uuid uuid{part(0) << 32U | part(1), part(2) << 32U | part(3)};
  return uuid != Uuid{} ? std::optional(uuid) : std::nullopt;
}

std::optional<BlockPos> position_in(const Tag* tag) {
  const auto* parts = tag != nullptr ? tag->as<nbt::IntArray>() : nullptr;
  if (parts == nullptr || parts->size() != 3) {
    return std::nullopt;
  }
  const BlockPos at{(*parts)[0], (*parts)[1], (*parts)[2]};
  return within_world_limits(at.corner()) ? std::optional(at) : std::nullopt;
}

std::optional<Vec3> vector_in(const Tag* tag) {
  const auto parts = elements_of(tag);
  if (parts.size() != 3) {
    return std::nullopt;
  }
  const auto part = [parts](int index) { return nbt::number(parts[index]).value_or(NAN); };
  const Vec3 vector{part(0), part(1), part(2)};
  return std::isfinite(vector.length_squared()) ? std::optional(vector) : std::nullopt;
}

bool is_among(std::string_view name, std::string_view words) {
  while (!words.empty()) {
    if (take_word(words) == name) {
      return true;
    }
  }
  return false;
}

std::string_view word_at(std::string_view words, std::int64_t index) {
  for (; index > 0 && !words.empty(); --index) {
    take_word(words);
  }
  return index == 0 ? take_word(words) : std::string_view();
}

}  // namespace orrery::anvil
