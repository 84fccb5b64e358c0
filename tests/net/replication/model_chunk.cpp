#include "tests/net/replication/model_chunk.hpp"

#include <algorithm>

namespace orrery::testing {
namespace {

std::vector<std::uint16_t> read_packed(ByteReader& in, std::size_t count, int bits) {
  std::vector<std::uint16_t> values;
  while (values.size() < count) {
    auto word = in.get<std::uint64_t>();
    for (int left = 64 / bits; left > 0 && values.size() < count; --left, word >>= bits) {
      values.push_back(word & ((1U << bits) - 1));
    }
  }
  return values;
}

std::vector<std::uint16_t> read_paletted(ByteReader& in, std::size_t count, int min_bits, int max_bits, int direct) {
  const int bits = in.get<std::uint8_t>();
  if (bits == 0) {
    return {static_cast<std::uint16_t>(in.varint())};
  }
  if (bits == direct) {
    return read_packed(in, count, bits);
  }
  require(bits >= min_bits && bits <= max_bits, "a palette has a width that the client takes");
  std::vector<std::uint16_t> palette(in.varint());
  std::ranges::generate(palette, [&] { return in.varint(); });
  std::vector<std::uint16_t> values = read_packed(in, count, bits);
  for (std::uint16_t& value : values) {
    value = palette.at(value);
  }
  return values;
}

std::uint64_t read_mask(ByteReader& in) {
  const int longs = in.varint();
  require(longs <= 1, "a light mask fits one long");
  const std::uint64_t mask = longs == 1 ? in.get<std::uint64_t>() : 0;
  require(mask >> (ModelChunk::section_count + 2) == 0, "a light mask covers two more sections than the world");
  return mask;
}

}  // namespace

void ModelChunk::read(ByteReader& in) {
  for (int left = in.varint(); left > 0; --left) {
    const int type = in.varint();
    require(in.varint() == 37, "a heightmap has 37 longs");
    heightmaps[type] = read_packed(in, 256, 9);
  }
  ByteReader data(in.raw(in.varint()));
  sections.resize(section_count);
  for (Cube& section : sections) {
    section = {data.get<std::int16_t>(), data.get<std::int16_t>(), read_paletted(data, cells_per_section, 4, 8, 15),
               read_paletted(data, 64, 1, 3, 7)};
  }
  require(data.remaining() == 0, "the sections fill their array");
  block_entities.clear();
  for (int left = in.varint(); left > 0; --left) {
    const int place = in.get<std::uint8_t>();
    const BlockPos at{place >> 4, in.get<std::int16_t>(), place & 15};
    block_entities[at] = static_cast<BlockEntityKind>(in.varint());
    require(in.get<std::uint8_t>() == 0, "a block entity has no data");
  }
  read_light(in);
}

void ModelChunk::read_light(ByteReader& in) {
  const std::array masks{read_mask(in), read_mask(in), read_mask(in), read_mask(in)};
  for (std::size_t layer = 0; layer < light.size(); ++layer) {
    require(in.varint() == std::popcount(masks[layer]), "there is a light array for each bit");
    require((masks[layer] & masks[layer + 2]) == 0, "no section is both lit and empty");
    for (std::size_t index = 0; index < section_count + 2; ++index) {
      if ((masks[layer] >> index & 1U) != 0) {
        require(in.varint() == sizeof(Light::Nibbles), "a light array has 2048 bytes");
        std::ranges::copy(in.raw(sizeof(Light::Nibbles)), light[layer][index].begin());
      } else if ((masks[layer + 2] >> index & 1U) != 0) {
        light[layer][index] = {};
      }
    }
  }
}

BlockState ModelChunk::block(BlockPos at) const {
  const auto& blocks = sections.at(at.section().y - min_section).blocks;
  return BlockState{blocks[blocks.size() == 1 ? 0 : at.cell()]};
}

void ModelChunk::set_block(BlockPos at, BlockState state) {
  auto& blocks = sections.at(at.section().y - min_section).blocks;
  blocks.resize(cells_per_section, std::uint16_t{blocks.front()});
  blocks[at.cell()] = static_cast<std::uint16_t>(state);
}

bool ModelChunk::has_blocks_of(const Column& column) const {
  return std::ranges::equal(sections, column.sections, [](const Cube& cube, const auto& section) {
    const bool uniform = cube.blocks.size() == 1;
    const int cells = uniform && section->palette().size() == 1 ? 1 : cells_per_section;
    for (int cell = 0; cell < cells; ++cell) {
      if (BlockState{cube.blocks[uniform ? 0 : cell]} != section->get(cell)) {
        return false;
      }
    }
    return true;
  });
}

bool ModelChunk::has_light_of(const Column& column) const {
  for (std::size_t layer = 0; layer < light.size(); ++layer) {
    for (std::size_t index = 0; index < section_count + 2; ++index) {
      const auto found = light[layer].find(index);
      const Light::Nibbles& held = found != light[layer].end() ? found->second : Light::bright()->nibbles();
      if (held != column.light[layer][index]->nibbles()) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace orrery::testing
