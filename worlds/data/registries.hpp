#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "worlds/data/counts.hpp"
#include "worlds/data/ids.hpp"
#include "worlds/data/name_table.hpp"

namespace orrery::data {

/// A list of names whose places are their ids on the wire.
struct Registry {
  std::string_view name;  ///< "worldgen/biome", "menu".
  const NameTable* entries;
  const StringTable* encoded;  ///< Null unless the registry is synced.

  std::size_t size() const { return entries->size; }
  std::string_view name_of(std::size_t id) const { return (*entries)[id]; }
  std::optional<std::size_t> find(std::string_view entry) const { return entries->find(entry); }
  /// An entry of a synced registry as network NBT: the type byte, no name, the payload.
  std::span<const std::uint8_t> nbt(std::size_t id) const {
    const auto bytes = (*encoded)[id];
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
  }
};

/// The registries that a client is sent during configuration, in the order of sending.
std::span<const Registry> synced_registries();
/// A synced registry or one that is built into the client: block, item, entity_type, block_entity_type, fluid, menu,
/// mob_effect, particle_type, potion, sound_event. Null for any other name.
const Registry* find_registry(std::string_view name);
/// `registry_id("menu", "generic_9x3")`. It searches twice, so keep the answer on a hot path.
std::optional<std::int32_t> registry_id(std::string_view registry, std::string_view entry);

std::string_view name_of(Biome biome);
std::optional<Biome> find_biome(std::string_view name);

struct DimensionType {
  std::string_view name;
  std::int32_t id;
  std::int32_t min_y;
  std::int32_t height;
  bool has_skylight;
  bool has_ceiling;
  double coordinate_scale;
  std::optional<std::int32_t> default_clock;  ///< An id in the registry world_clock.
};

/// "overworld", "the_nether", "the_end" or "overworld_caves". Null for any other name.
const DimensionType* find_dimension_type(std::string_view name);

}  // namespace orrery::data
