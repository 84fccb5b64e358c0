#include "worlds/blocks/queries.hpp"

#include <algorithm>

#include "worlds/model/column.hpp"

namespace orrery {
namespace {

int stored_light(const View& view, BlockPos at, LightLayer layer) {
  const Column* column = view.column(at.chunk());
  at.y = std::clamp(at.y, view.min_y() - 16, view.max_y() + 15);
  return column != nullptr ? column->light_of(layer, at.y >> 4)->get(at.cell()) : 0;
}

}  // namespace

data::Tag block_tag(std::string_view name) {
  return data::find_tag("block", name).value();
}

bool is_in_world(const View& view, BlockPos at) {
  return at.y >= view.min_y() && at.y < view.max_y() && view.column(at.chunk()) != nullptr;
}

int sky_light_at(const View& view, BlockPos at) {
  return stored_light(view, at, LightLayer::sky);
}

int block_light_at(const View& view, BlockPos at) {
  return stored_light(view, at, LightLayer::block);
}

int light_at(const View& view, BlockPos at, int sky_darkening) {
  return std::max(sky_light_at(view, at) - sky_darkening, block_light_at(view, at));
}

int surface_height(const View& view, int x, int z) {
  const Column& column = *view.column({x >> 4, z >> 4});
  const int floor = view.min_y();
  int y = view.max_y() - 1;
  while (y >= floor) {
    const Section& section = *column.sections[(y >> 4) - column.min_section];
    if (section.non_air_count() == 0) {
      y -= 16;
      continue;
    }
    const BlockState state = section.get(BlockPos{x, y, z}.cell());
    if (data::blocks_motion(state) || data::has_fluid(state)) {
      break;
    }
    --y;
  }
  return y + 1;
}

}  // namespace orrery
