#include "net/protocol/chunk_body.hpp"

#include <algorithm>
#include <bit>

#include <xxhash.h>

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/light_data.hpp"
#include "runtime/base/random.hpp"
#include "worlds/data/blocks.hpp"

namespace orrery::net {
namespace {

constexpr int cells_per_layer = 256;

/// The widths that the client takes for a paletted container. Above `max_bits` it has no palette.
struct PaletteFormat {
  int min_bits;
  int max_bits;
  std::size_t id_count;
};
constexpr PaletteFormat block_format{4, 8, data::block_state_count};
constexpr PaletteFormat biome_format{1, 3, data::biome_count};

int bits_for(std::size_t value_count) {
  return static_cast<int>(std::bit_width(value_count - 1));
}

std::size_t packed_longs(std::size_t value_count, int bits) {
  const std::size_t per_long = 64 / bits;
  return (value_count + per_long - 1) / per_long;
}

/// No value straddles two longs.
void write_packed(PacketWriter& out, std::size_t value_count, int bits, auto&& value_at) {
  for (std::size_t index = 0; index < value_count;) {
    std::uint64_t word = 0;
    for (int shift = 0; shift + bits <= 64 && index < value_count; shift += bits) {
      word |= static_cast<std::uint64_t>(value_at(index++)) << shift;
    }
    out.put<std::uint64_t>(word);
  }
}

class PaletteWriter {
 public:
  explicit PaletteWriter(PaletteFormat format) : format_(format), places_(format.id_count, absent) {}

  static void write_single(PacketWriter& out, std::size_t id) {
    out.put<std::uint8_t>(0);
    out.count(id);
  }

  void write(PacketWriter& out, const auto& values) {
    const auto id_at = [&](std::size_t index) { return static_cast<std::uint16_t>(values[index]); };
    clear();
    for (std::size_t index = 0; index < values.size(); ++index) {
      add(id_at(index));
    }
    const int bits = std::max(bits_for(palette_.size()), format_.min_bits);
    if (palette_.size() == 1) {
      write_single(out, palette_.front());
    } else if (bits > format_.max_bits) {
      out.put<std::uint8_t>(bits_for(format_.id_count));
      write_packed(out, values.size(), bits_for(format_.id_count), id_at);
    } else {
      out.put<std::uint8_t>(bits);
      out.count(palette_.size());
      for (const std::uint16_t id : palette_) {
        out.varint(id);
      }
      write_packed(out, values.size(), bits, [&](std::size_t index) { return places_[id_at(index)]; });
    }
  }

 private:
  static constexpr std::uint16_t absent = 0xffff;

  void add(std::uint16_t id) {
    if (places_[id] == absent) {
      places_[id] = static_cast<std::uint16_t>(palette_.size());
      palette_.push_back(id);
    }
  }

  void clear() {
    for (const std::uint16_t id : palette_) {
      places_[id] = absent;
    }
    palette_.clear();
  }

  PaletteFormat format_;
  std::vector<std::uint16_t> palette_;
  std::vector<std::uint16_t> places_;
};

/// For each x and z, how far above the world's floor the highest block that `counts` ends.
std::array<std::uint16_t, cells_per_layer> heights_of(const Column& column, auto&& counts) {
  std::array<std::uint16_t, cells_per_layer> heights{};
  int unknown = cells_per_layer;
  for (int y = static_cast<int>(column.sections.size()) * 16 - 1; y >= 0 && unknown > 0; --y) {
    const Section& section = *column.sections[y >> 4];
    for (int place = 0; place < cells_per_layer && section.non_air_count() > 0; ++place) {
      if (heights[place] == 0 && counts(section.get((y & 15) * cells_per_layer + place))) {
        heights[place] = static_cast<std::uint16_t>(y + 1);
        --unknown;
      }
    }
  }
  return heights;
}

void write_heightmaps(PacketWriter& out, const Column& column) {
  enum class Type : std::uint8_t { world_surface = 1, motion_blocking = 4, motion_blocking_no_leaves = 5 };
  const int bits = bits_for(column.sections.size() * 16 + 1);
  const auto write = [&](Type type, auto&& counts) {
    const auto heights = heights_of(column, counts);
    out.varint(static_cast<std::int32_t>(type));
    out.count(packed_longs(heights.size(), bits));
    write_packed(out, heights.size(), bits, [&](std::size_t place) { return heights[place]; });
  };
  const auto stops_rain = [](BlockState state) { return data::blocks_motion(state) || data::has_fluid(state); };
  out.count(3);
  write(Type::world_surface, [](BlockState state) { return !data::is_air(state); });
  write(Type::motion_blocking, stops_rain);
  write(Type::motion_blocking_no_leaves,
        [&](BlockState state) { return stops_rain(state) && !data::is_leaves(state); });
}

void write_sections(PacketWriter& out, const Column& column) {
  Bytes encoded;
  PacketWriter sections(encoded);
  PaletteWriter blocks(block_format);
  PaletteWriter biomes(biome_format);
  std::array<BlockState, cells_per_section> states{};
  for (std::size_t index = 0; index < column.sections.size(); ++index) {
    const Section& section = *column.sections[index];
    sections.put<std::int16_t>(section.non_air_count());
    sections.put<std::int16_t>(section.fluid_count());
    if (section.palette().size() == 1) {
      PaletteWriter::write_single(sections, static_cast<std::size_t>(section.palette().front()));
    } else {
      section.copy_to(states);
      blocks.write(sections, states);
    }
    biomes.write(sections, *column.biomes[index]);
  }
  out.bytes(encoded);
}

std::optional<BlockEntityKind> block_entity_of(BlockState state) {
  return data::block_entity_kind(data::block_of(state));
}

/// The client draws a chest only if it is listed here. No kind has data for clients yet, so the blocks say it all.
void write_block_entities(PacketWriter& out, const Column& column) {
  Bytes encoded;
  PacketWriter entries(encoded);
  std::size_t count = 0;
  for (int index = 0; index < std::ssize(column.sections); ++index) {
    const Section& section = *column.sections[index];
    const auto has_one = [](BlockState state) { return block_entity_of(state).has_value(); };
    if (!section.palette().empty() && std::ranges::none_of(section.palette(), has_one)) {
      continue;
    }
    for (int cell = 0; cell < cells_per_section; ++cell) {
      if (const auto kind = block_entity_of(section.get(cell))) {
        const BlockPos at = block_in({.y = column.min_section + index}, cell);
        entries.put<std::uint8_t>(at.x << 4 | at.z);
        entries.put<std::int16_t>(at.y);
        entries.varint(static_cast<std::int32_t>(*kind));
        entries.put<std::uint8_t>(0);  // The end tag: no data.
        ++count;
      }
    }
  }
  out.count(count);
  out.raw(encoded);
}

}  // namespace

Bytes encode_chunk_body(const Column& column) {
  Bytes body;
  PacketWriter out(body);
  write_heightmaps(out, column);
  write_sections(out, column);
  write_block_entities(out, column);
  write_light(out, column, light_in_chunk_packet(column));
  return body;
}

std::size_t estimate_chunk_body_bytes(const Column& column) {
  constexpr std::size_t heightmaps_and_headers_bytes = 1200;
  std::size_t bytes = heightmaps_and_headers_bytes + light_bytes(column, light_in_chunk_packet(column));
  for (const auto& section : column.sections) {
    const std::size_t states = section->palette().empty() ? block_format.id_count : section->palette().size();
    bytes += states > 1 ? cells_per_section * std::max(bits_for(states), block_format.min_bits) / 8 : 0;
  }
  return bytes;
}

std::uint64_t chunk_body_hash(const Column& column) {
  auto hash = static_cast<std::uint64_t>(column.min_section);
  for (std::size_t index = 0; index < column.sections.size(); ++index) {
    hash = combine(hash, column.sections[index]->hash());
    hash = combine(hash, XXH3_64bits(column.biomes[index]->data(), sizeof(Biomes)));
  }
  for (const auto& layer : column.light) {
    for (const auto& light : layer) {
      hash = combine(hash, light->hash());
    }
  }
  return hash;
}

}  // namespace orrery::net
