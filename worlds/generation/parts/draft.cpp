#include "worlds/generation/parts/draft.hpp"

#include <algorithm>

#include "worlds/generation/parts/canvas.hpp"
#include "worlds/model/uniform.hpp"

namespace orrery::generation {
namespace {

template <class Value>
bool all_alike(std::span<const Value> values) {
  const auto bytes = std::as_bytes(values);
  return std::equal(bytes.begin() + sizeof(Value), bytes.end(), bytes.begin());
}

bool all_air(std::span<const BlockState> states) {
  return states.front() == BlockState::air && all_alike(states);
}

void add_layer(Draft& draft, std::span<const BlockState> states) {
  const std::size_t layer = draft.layers.size();
  Draft::Optics& optics = draft.layers.emplace_back();
  for (std::size_t z = 0; z < 16; ++z) {
    const std::size_t first = layer * Canvas::columns + z * 16;
    unsigned opaque = 0;
    unsigned dimming = 0;
    for (unsigned x = 0; x < 16; ++x) {
      const BlockState state = states[first + x];
      const int opacity = data::light_opacity(state);
      opaque |= (opacity > 1 ? 1U : 0U) << x;
      dimming |= (opacity > 0 ? 1U : 0U) << x;
      if (const int level = data::light_emission(state); level == 15) {
        optics.blazing[z] |= 1U << x;
      } else if (level > 0) {
        draft.glows.push_back({static_cast<std::uint16_t>(layer), static_cast<std::uint8_t>(z * 16 + x),
                               static_cast<std::uint8_t>(level)});
      }
      if (data::has_shaped_faces(state) && data::faces_block_light(state, BlockState::air, Face::down)) {
        optics.floored[z] |= 1U << x;
      }
    }
    optics.opaque[z] = static_cast<std::uint16_t>(opaque);
    optics.dimming[z] = static_cast<std::uint16_t>(dimming);
  }
}

}  // namespace

Draft::Draft(const Canvas& canvas)
    : column{.min_section = canvas.min().y / 16}, has_sky(canvas.has_sky()), fixtures(canvas.fixtures()) {
  const auto states = canvas.states();
  column.sections.reserve(canvas.biomes().size());
  column.biomes.reserve(canvas.biomes().size());
  for (const Biomes& biomes : canvas.biomes()) {
    const auto cube = states.subspan(column.sections.size() * cells_per_section).first<cells_per_section>();
    column.sections.push_back(all_air(cube) ? empty_section() : std::make_shared<const Section>(cube));
    const bool as_below = !column.biomes.empty() && *column.biomes.back() == biomes;
    column.biomes.push_back(all_alike<Biome>(biomes) ? uniform_biomes(biomes[0])
                            : as_below               ? column.biomes.back()
                                                     : std::make_shared<const Biomes>(biomes));
  }
  std::size_t height = states.size() / Canvas::columns;
  while (height > 0 && all_air(states.subspan((height - 1) * Canvas::columns, Canvas::columns))) {
    --height;
  }
  layers.reserve(height);
  while (layers.size() < height) {
    add_layer(*this, states);
  }
}

}  // namespace orrery::generation
