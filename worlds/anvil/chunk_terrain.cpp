#include "worlds/anvil/chunk_terrain.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include <fmt/core.h>

#include "runtime/base/bytes.hpp"
#include "worlds/anvil/renames.hpp"
#include "worlds/data/biome_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/uniform.hpp"

namespace orrery::anvil {
namespace {

constexpr int least_block_bits = 4;

template <class T>
const T& required(const nbt::Compound& owner, std::string_view name) {
  const T* value = owner.get<T>(name);
  return value != nullptr ? *value : throw MalformedData(fmt::format("'{}' is missing or of the wrong type", name));
}

template <class T>
const T& element(const nbt::Tag& tag) {
  const T* value = tag.as<T>();
  return value != nullptr ? *value : throw MalformedData("a list has an element of the wrong type");
}

std::string_view without_namespace(std::string_view name) {
  constexpr std::string_view prefix = "minecraft:";
  return name.starts_with(prefix) ? name.substr(prefix.size()) : name;
}

BlockState read_state(const nbt::Tag& tag, int version) {
  const auto& entry = element<nbt::Compound>(tag);
  const auto& name = required<std::string>(entry, "Name");
  const auto block = data::find_block(present_block_name(without_namespace(name), version));
  if (!block) {
    throw MalformedData(fmt::format("unknown block '{}'", name));
  }
  BlockState state = data::default_state(*block);
  if (const auto* properties = entry.get<nbt::Compound>("Properties")) {
    // As in the game, a property that the block no longer has is dropped.
    for (const auto& [property, value] : properties->entries()) {
      state = data::with_property(state, property, element<std::string>(value)).value_or(state);
    }
  }
  return state;
}

Biome read_biome(const nbt::Tag& tag) {
  const auto biome = data::find_biome(element<std::string>(tag));
  return biome ? *biome : throw MalformedData(fmt::format("unknown biome '{}'", element<std::string>(tag)));
}

/// No index spans two longs, and a palette of one has no indexes.
template <class Value, std::size_t count>
std::array<Value, count> unpack(const nbt::Compound& container, int least_bits, auto&& read_entry) {
  std::vector<Value> palette;
  for (const nbt::Tag& entry : required<nbt::List>(container, "palette")) {
    palette.push_back(read_entry(entry));
  }
  if (palette.empty() || palette.size() > 2 * count) {
    throw MalformedData("a palette is empty or too long");
  }
  std::array<Value, count> values;
  values.fill(palette.front());
  if (palette.size() == 1) {
    return values;
  }
  const int bits = std::max(static_cast<int>(std::bit_width(palette.size() - 1)), least_bits);
  const std::size_t per_long = 64 / bits;
  const auto& longs = required<nbt::LongArray>(container, "data");
  if (longs.size() != (count + per_long - 1) / per_long) {
    throw MalformedData("a section's data does not fit its palette");
  }
  for (std::size_t cell = 0; cell < count; ++cell) {
    const auto index =
        static_cast<std::uint64_t>(longs[cell / per_long]) >> cell % per_long * bits & ((1U << bits) - 1);
    values[cell] = index < palette.size() ? palette[index] : throw MalformedData("an index is past its palette");
  }
  return values;
}

std::shared_ptr<const Light> read_light(const nbt::Compound& section, std::string_view name) {
  const auto* bytes = section.get<nbt::ByteArray>(name);
  if (bytes == nullptr) {
    return nullptr;
  }
  Light::Nibbles nibbles;
  if (bytes->size() != nibbles.size()) {
    throw MalformedData("a section's light has the wrong length");
  }
  std::memcpy(nibbles.data(), bytes->data(), nibbles.size());
  return Light::of(nibbles);
}

void read_section(const nbt::Compound& section, int version, Column& column) {
  const nbt::Tag* y = section.find("Y");
  const std::int64_t index =
      std::clamp<std::int64_t>(y != nullptr ? whole_number(*y).value_or(INT8_MAX) : INT8_MAX, INT8_MIN, INT8_MAX) -
      column.min_section;
  const std::int64_t height = std::ssize(column.sections);
  if (index >= -1 && index <= height) {
    column.light[static_cast<std::size_t>(LightLayer::sky)][index + 1] = read_light(section, "SkyLight");
    column.light[static_cast<std::size_t>(LightLayer::block)][index + 1] = read_light(section, "BlockLight");
  }
  if (index < 0 || index >= height) {
    return;
  }
  if (const auto* states = section.get<nbt::Compound>("block_states")) {
    const auto read_entry = [version](const nbt::Tag& entry) { return read_state(entry, version); };
    column.sections[index] =
        std::make_shared<const Section>(unpack<BlockState, cells_per_section>(*states, least_block_bits, read_entry));
  }
  if (const auto* biomes = section.get<nbt::Compound>("biomes")) {
    column.biomes[index] =
        std::make_shared<const Biomes>(unpack<Biome, std::tuple_size_v<Biomes>>(*biomes, 1, read_biome));
  }
}

/// The game leaves out a section of sky light that only goes on from the floor of the one above.
std::shared_ptr<const Light> continued_below(const Light& above) {
  constexpr std::size_t layer_bytes = 16 * 16 / 2;
  Light::Nibbles nibbles;
  for (std::size_t start = 0; start < nibbles.size(); start += layer_bytes) {
    std::copy_n(above.nibbles().begin(), layer_bytes, nibbles.begin() + static_cast<std::ptrdiff_t>(start));
  }
  return Light::of(nibbles);
}

void fill_missing_light(Column& column, bool has_sky) {
  auto& [sky, block] = column.light;
  std::shared_ptr<const Light> above = has_sky ? Light::bright() : Light::dark();
  for (auto light = sky.rbegin(); light != sky.rend(); above = *light++) {
    *light = *light ? *light : continued_below(*above);
  }
  std::replace(block.begin(), block.end(), std::shared_ptr<const Light>(), Light::dark());
}

}  // namespace

ChunkTerrain read_chunk_terrain(const nbt::Compound& chunk, const data::DimensionType& dimension) {
  const int version = required<std::int32_t>(chunk, "DataVersion");
  if (version < oldest_version || version > newest_version) {
    throw MalformedData(
        fmt::format("data version {} is from {}", version, version < oldest_version ? "before 1.18" : "after 26.1"));
  }
  ChunkTerrain terrain{.at = {required<std::int32_t>(chunk, "xPos"), required<std::int32_t>(chunk, "zPos")},
                       .finished = without_namespace(required<std::string>(chunk, "Status")) == "full"};
  Column& column = terrain.column;
  const std::size_t height = dimension.height / 16;
  column.min_section = dimension.min_y / 16;
  column.sections.assign(height, empty_section());
  column.biomes.assign(height, uniform_biomes(biomes::plains));
  column.light.fill(std::vector<std::shared_ptr<const Light>>(height + 2));
  for (const nbt::Tag& section : required<nbt::List>(chunk, "sections")) {
    read_section(element<nbt::Compound>(section), version, column);
  }
  fill_missing_light(column, dimension.has_skylight);
  return terrain;
}

}  // namespace orrery::anvil
