#include "worlds/generation/parts/canvas.hpp"

#include "worlds/data/block_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/generation/parts/noise.hpp"

namespace orrery::generation {

Canvas::Canvas(std::string_view dimension_type, ChunkPos at) {
  const data::DimensionType& dimension = *data::find_dimension_type(dimension_type);
  min_ = {at.x * 16, dimension.min_y, at.z * 16};
  height_ = dimension.height;
  has_sky_ = dimension.has_skylight;
  states_.resize(static_cast<std::size_t>(height_) * columns);
  biomes_.resize(height_ / 16);
}

void paint_bedrock(Canvas& canvas, std::int64_t seed, int y, int step) {
  constexpr int layers = 5;
  Random random = random_for(key_for(seed, "bedrock") + y, canvas.chunk().x, canvas.chunk().z);
  for (int layer = 0; layer < layers; ++layer) {
    for (BlockState& state : canvas.layer(y + layer * step)) {
      state = random.below(layers) >= layer ? data::default_state(blocks::bedrock) : state;
    }
  }
}

void firm_up_overhangs(Canvas& canvas, int top, Block rock) {
  const BlockState gravel = data::default_state(blocks::gravel);
  const BlockState sand = data::default_state(blocks::sand);
  const BlockState red_sand = data::default_state(blocks::red_sand);
  for (int y = canvas.min().y + 1; y <= top; ++y) {
    const auto below = canvas.layer(y - 1);
    const auto layer = canvas.layer(y);
    for (int column = 0; column < Canvas::columns; ++column) {
      BlockState& state = layer[column];
      if ((state == gravel || state == sand || state == red_sand) && !data::is_full_cube(below[column])) {
        state = data::default_state(state == gravel ? rock : state == sand ? blocks::sandstone : blocks::red_sandstone);
      }
    }
  }
}

void paint_stalk(Canvas& canvas, BlockPos root, Face towards, int length, BlockState stem, BlockState tip,
                 BlockState medium) {
  for (BlockPos at = root; length > 0 && canvas.get(at) == medium; at = at.beside(towards), --length) {
    canvas.set(at, length == 1 || canvas.get(at.beside(towards)) != medium ? tip : stem);
  }
}

}  // namespace orrery::generation
