#include <algorithm>
#include <bit>

#include "worlds/anvil/chunk_terrain.hpp"
#include "worlds/anvil/transcript.hpp"
#include "worlds/data/counts.hpp"

namespace orrery::anvil {
namespace {

template <std::size_t id_count, class Value, std::size_t count>
Compound pack_cells(const std::array<Value, count>& values, int least_bits, const auto& write_entry) {
  std::array<std::uint16_t, id_count> places_from_one{};
  List palette;
  for (const Value value : values) {
    if (auto& place = places_from_one[static_cast<std::size_t>(value)]; place == 0) {
      palette.push_back(write_entry(value));
      place = static_cast<std::uint16_t>(palette.size());
    }
  }
  Compound container;
  if (palette.size() > 1) {
    const int bits = std::max(static_cast<int>(std::bit_width(palette.size() - 1)), least_bits);
    nbt::LongArray longs;
    for (std::size_t cell = 0; cell < count;) {
      std::uint64_t packed = 0;
      for (int shift = 0; shift + bits <= 64 && cell < count; shift += bits) {
        packed |= std::uint64_t{places_from_one[static_cast<std::size_t>(values[cell++])] - 1U} << shift;
      }
      longs.push_back(static_cast<std::int64_t>(packed));
    }
    container.set("data", {std::move(longs)});
  }
  container.set("palette", {std::move(palette)});
  return container;
}

Compound pack_blocks(const Section& section) {
  constexpr int least_bits = 4;
  const auto write_entry = [](BlockState state) { return Tag{write_block_state(state)}; };
  if (section.palette().size() == 1) {
    return compound({{"palette", {List{write_entry(section.get(0))}}}});
  }
  std::array<BlockState, cells_per_section> states;
  section.copy_to(states);
  return pack_cells<data::block_state_count>(states, least_bits, write_entry);
}

Tag light_tag(const Light& light) {
  return {nbt::ByteArray(light.nibbles().begin(), light.nibbles().end())};
}

}  // namespace

List write_chunk_terrain(const Column& column, bool has_sky) {
  const auto& [sky, block] = column.light;
  // The game takes all above the last sky light that is written to be bright, and it writes one section of that.
  const auto highest_shade =
      std::find_if(sky.rbegin(), sky.rend(), [](const auto& light) { return light != Light::bright(); });
  const std::ptrdiff_t last_with_sky = has_sky ? sky.rend() - highest_shade : -1;
  List sections;
  for (std::ptrdiff_t lit = 0; lit < std::ssize(sky); ++lit) {
    Compound section = compound({{"Y", {static_cast<std::int8_t>(column.min_section + lit - 1)}}});
    if (lit >= 1 && lit <= std::ssize(column.sections)) {
      const auto biome_tag = [](Biome biome) { return name_tag(data::name_of(biome)); };
      section.set("block_states", {pack_blocks(*column.sections[lit - 1])});
      section.set("biomes", {pack_cells<data::biome_count>(*column.biomes[lit - 1], 1, biome_tag)});
    }
    if (lit <= last_with_sky) {
      section.set("SkyLight", light_tag(*sky[lit]));
    }
    if (block[lit] != Light::dark()) {
      section.set("BlockLight", light_tag(*block[lit]));
    }
    if (section.entries().size() > 1) {
      sections.push_back({std::move(section)});
    }
  }
  return sections;
}

}  // namespace orrery::anvil
