#include "worlds/sharing/renaming.hpp"

#include <type_traits>
#include <utility>
#include <variant>

#include "runtime/base/random.hpp"
#include "worlds/model/records.hpp"
#include "worlds/scripts/engine/plain_data.hpp"

namespace orrery {
namespace {

/// Saves depend on these values. The bits of a UUID's version and variant are clear.
Uuid mask_of(WorldId world) {
  constexpr std::uint64_t version_bits = 0xf000;
  constexpr unsigned variant_bit_count = 2;
  const std::uint64_t high = scramble(static_cast<std::uint64_t>(world) * golden_step);
  return {high & ~version_bits, scramble(high + golden_step) >> variant_bit_count};
}

/// Finds every UUID by its type, so that a new component needs no code here.
template <class T>
void rename_in(T& value, const Renaming& renaming) {
  if constexpr (std::is_same_v<T, Uuid>) {
    value = renaming.of(value);
  } else if constexpr (std::is_same_v<T, WorldId>) {
    // What an entity knows of its own world, such as a villager's claims, holds in the clone too.
    value = value == renaming.writer ? renaming.reader : value;
  } else if constexpr (std::is_same_v<T, ItemStack> || std::is_same_v<T, Text> || std::is_same_v<T, std::string>) {
    return;
  } else if constexpr (std::is_same_v<T, PluginValue> || std::is_same_v<T, PluginTimer>) {
    scripts::plain::rename_entities(value.data, [&renaming](Uuid entity) { return renaming.of(entity); });
  } else if constexpr (HasFields<T>) {
    value.with_fields([&renaming](auto&... members) { (rename_in(members, renaming), ...); });
  } else if constexpr (requires { typename T::element_type; }) {
    if (value) {
      auto copy = std::make_shared<std::remove_const_t<typename T::element_type>>(*value);
      rename_in(*copy, renaming);
      value = std::move(copy);
    }
  } else if constexpr (requires { value.has_value(); }) {
    if (value) {
      rename_in(*value, renaming);
    }
  } else if constexpr (requires { value.valueless_by_exception(); }) {
    std::visit([&renaming](auto& held) { rename_in(held, renaming); }, value);
  } else if constexpr (requires { typename T::mapped_type; }) {
    for (auto& [old_key, mapped] : std::exchange(value, {})) {
      auto key = old_key;
      rename_in(key, renaming);
      rename_in(mapped, renaming);
      value.emplace(std::move(key), std::move(mapped));
    }
  } else if constexpr (requires { value.begin(); }) {
    for (auto& element : value) {
      rename_in(element, renaming);
    }
  }
}

}  // namespace

void forget_for_clone(WorldRecord& record) {
  record.residents.clear();
  record.departures.clear();
  record.arrivals.clear();
  record.links.clear();
  record.portal_tickets.clear();
  record.quarantine.clear();
}

Uuid Renaming::of(Uuid uuid) const {
  if (uuid == Uuid{} || is_player(uuid)) {
    return uuid;
  }
  const Uuid from = mask_of(writer);
  const Uuid to = mask_of(reader);
  return {uuid.high ^ from.high ^ to.high, uuid.low ^ from.low ^ to.low};
}

void Renaming::apply(ChunkContents& contents) const {
  if (writer != reader) {
    rename_in(contents.entities, *this);
  }
}

void Renaming::apply(WorldRecord& record) const {
  rename_in(record, *this);
}

}  // namespace orrery
