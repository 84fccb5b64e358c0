#include "net/protocol/light_data.hpp"

namespace orrery::net {
namespace {

using Mask = LightSelection::value_type;

LightSelection without(const std::shared_ptr<const Light>& uniform, const Column& column, LightSelection selection) {
  for (std::size_t layer = 0; layer < selection.size(); ++layer) {
    for (std::size_t index = 0; index < column.light[layer].size(); ++index) {
      if (column.light[layer][index] == uniform) {
        selection[layer].reset(index);
      }
    }
  }
  return selection;
}

void write_mask(PacketWriter& out, const Mask& mask) {
  std::size_t longs = 0;
  while ((mask >> longs * 64).any()) {
    ++longs;
  }
  out.count(longs);
  for (std::size_t index = 0; index < longs; ++index) {
    out.put<std::uint64_t>((mask >> index * 64 & Mask(~0ULL)).to_ullong());
  }
}

}  // namespace

LightSelection light_in_chunk_packet(const Column& column) {
  const auto& sky = column.light[static_cast<std::size_t>(LightLayer::sky)];
  const Mask all = ~Mask() >> (max_light_sections - sky.size());
  LightSelection selection{all, all};
  // Light section i lies directly above block section i - 2.
  for (std::size_t index = sky.size() - 1; index >= 2; --index) {
    if (sky[index] != Light::bright() || column.sections[index - 2]->non_air_count() > 0) {
      break;
    }
    selection[static_cast<std::size_t>(LightLayer::sky)].reset(index);
  }
  return selection;
}

std::size_t light_bytes(const Column& column, const LightSelection& selection) {
  const auto [sky, block] = without(Light::bright(), column, without(Light::dark(), column, selection));
  return (sky.count() + block.count()) * sizeof(Light::Nibbles);
}

void write_light(PacketWriter& out, const Column& column, const LightSelection& selection) {
  // Dark sections need no array: they go in the "empty" masks.
  const LightSelection lit = without(Light::dark(), column, selection);
  for (const Mask& mask : {lit[0], lit[1], selection[0] & ~lit[0], selection[1] & ~lit[1]}) {
    write_mask(out, mask);
  }
  for (std::size_t layer = 0; layer < lit.size(); ++layer) {
    out.count(lit[layer].count());
    for (std::size_t index = 0; index < column.light[layer].size(); ++index) {
      if (lit[layer][index]) {
        out.bytes(column.light[layer][index]->nibbles());
      }
    }
  }
}

}  // namespace orrery::net
