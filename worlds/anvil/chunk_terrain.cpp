#include "worlds/anvil/chunk_terrain.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include <fmt/core.h>

#include "runtime/base/bytes.hpp"
#include "worlds/anvil/transcript.hpp"
#include "worlds/anvil/upgrade/versions.hpp"
#include "worlds/data/biome_names.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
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

struct TerrainReading {
  int version;
  Biome plainest;
  Remarks& remarks;
};

BlockState read_state(const nbt::Tag& tag, const TerrainReading& reading) {
  Compound entry = element<Compound>(tag);
  upgrade_block_state(entry, reading.version);
  const auto state = read_block_state(entry);
  if (!state) {
    reading.remarks.add(
        fmt::format("changed: in a section, the unknown block '{}' became stone", required<std::string>(entry, "Name")),
        Remarks::many_places);
  }
  return state.value_or(data::default_state(blocks::stone));
}

Biome read_biome(const nbt::Tag& tag, const TerrainReading& reading) {
  const auto biome = data::find_biome(element<std::string>(tag));
  if (!biome) {
    reading.remarks.add(fmt::format("changed: in a section, the unknown biome '{}' became {}",
                                    element<std::string>(tag), data::name_of(reading.plainest)));
  }
  return biome.value_or(reading.plainest);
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
  std::size_t cell = 0;
  for (const std::uint64_t packed : longs) {
    for (int shift = 0; shift + bits <= 64 && cell < count; shift += bits) {
      const auto index = packed >> shift & ((1U << bits) - 1);
      values[cell++] = index < palette.size() ? palette[index] : throw MalformedData("an index is past its palette");
    }
  }
  return values;
}

std::shared_ptr<const Light> read_light(const nbt::Compound& section, std::string_view name) {
  const auto* bytes = section.get<nbt::ByteArray>(name);
  if (bytes == nullptr) {
    // Paper leaves out darkness, and says so.
    return Fields(&section).whole("starlight.skylight_state", 0) != 0 ? Light::dark() : nullptr;
  }
  Light::Nibbles nibbles;
  if (bytes->size() != nibbles.size()) {
    throw MalformedData("a section's light has the wrong length");
  }
  std::memcpy(nibbles.data(), bytes->data(), nibbles.size());
  return Light::of(nibbles);
}

std::shared_ptr<const Section> read_blocks(const Compound& states, const TerrainReading& reading) {
  const auto read_entry = [&reading](const nbt::Tag& entry) { return read_state(entry, reading); };
  if (const auto& palette = required<nbt::List>(states, "palette"); palette.size() == 1) {
    const BlockState state = read_entry(palette.front());
    return state == BlockState::air ? empty_section() : std::make_shared<const Section>(state);
  }
  return std::make_shared<const Section>(unpack<BlockState, cells_per_section>(states, least_block_bits, read_entry));
}

void read_section(const nbt::Compound& section, const TerrainReading& reading, Column& column) {
  const nbt::Tag* y = section.find("Y");
  const std::int64_t index =
      std::clamp<std::int64_t>(y != nullptr ? whole_number(*y).value_or(INT8_MAX) : INT8_MAX, INT8_MIN, INT8_MAX) -
      column.min_section;
  const std::int64_t height = std::ssize(column.sections);
  if (index >= -1 && index <= height) {
    column.light[static_cast<std::size_t>(LightLayer::sky)][index + 1] = read_light(section, "SkyLight");
    column.light[static_cast<std::size_t>(LightLayer::block)][index + 1] = read_light(section, "BlockLight");
  }
  const auto* states = section.get<nbt::Compound>("block_states");
  const auto blocks = states != nullptr ? read_blocks(*states, reading) : empty_section();
  if (index < 0 || index >= height) {
    if (blocks->non_air_count() > 0) {
      reading.remarks.add("left out: a section of blocks above or below the world", Remarks::many_places);
    }
    return;
  }
  column.sections[index] = blocks;
  if (const auto* biomes = section.get<nbt::Compound>("biomes")) {
    const auto read_entry = [&reading](const nbt::Tag& entry) { return read_biome(entry, reading); };
    column.biomes[index] =
        std::make_shared<const Biomes>(unpack<Biome, std::tuple_size_v<Biomes>>(*biomes, 1, read_entry));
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

bool is_finished(const nbt::Compound& chunk) {
  // One that was finished before 1.18 counts as unfinished until the game has deepened it, yet holds what was built.
  return without_namespace(required<std::string>(chunk, "Status")) == "full" ||
         is_among(Fields(chunk.find("below_zero_retrogen")).name("target_status"), "heightmaps spawn full");
}

Column read_chunk_terrain(const nbt::Compound& chunk, const data::DimensionType& dimension, Remarks& remarks) {
  const Biome plainest = dimension.name.ends_with("the_nether") ? biomes::nether_wastes
                         : dimension.name.ends_with("the_end")  ? biomes::the_end
                                                                : biomes::plains;
  const TerrainReading reading{version_of(chunk), plainest, remarks};
  Column column;
  const std::size_t height = dimension.height / 16;
  column.min_section = dimension.min_y / 16;
  column.sections.assign(height, empty_section());
  column.biomes.assign(height, uniform_biomes(plainest));
  column.light.fill(std::vector<std::shared_ptr<const Light>>(height + 2));
  for (const nbt::Tag& section : required<nbt::List>(chunk, "sections")) {
    read_section(element<nbt::Compound>(section), reading, column);
  }
  fill_missing_light(column, dimension.has_skylight);
  return column;
}

}  // namespace orrery::anvil
