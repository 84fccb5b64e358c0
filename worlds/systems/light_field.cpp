#include "worlds/systems/light_field.hpp"

#include "worlds/model/uniform.hpp"

namespace orrery {

LightField::Cube* LightField::cube_at(SectionPos at) {
  if (const auto found = by_position_.find(at); found != by_position_.end()) {
    return found->second;
  }
  const Column* column = (*find_column_)(at.chunk());
  if (column == nullptr) {
    return nullptr;
  }
  const int index = at.y - column->min_section;
  const auto count = static_cast<int>(column->sections.size());
  if (index < -1 || index > count) {
    return nullptr;
  }
  Cube& cube = *cubes_.emplace_back(std::make_unique_for_overwrite<Cube>());
  cube.at = at;
  cube.index = static_cast<std::uint32_t>(cubes_.size() - 1);
  cube.blocks = (index >= 0 && index < count ? column->sections[index] : empty_section()).get();
  cube.before = column->light_of(layer_, at.y).get();
  cube.nibbles = cube.before->nibbles();
  by_position_.emplace(at, &cube);
  return &cube;
}

void LightField::link(Cube& cube, Face face) {
  const BlockPos step = BlockPos{}.beside(face);
  const auto side = static_cast<unsigned>(face);
  cube.neighbours[side] = cube_at({.x = cube.at.x + step.x, .z = cube.at.z + step.z, .y = cube.at.y + step.y});
  cube.known_faces |= 1U << side;
}

void LightField::collect_changes(std::vector<RelitSection>& changes) const {
  for (const auto& [at, cube] : by_position_) {
    if (cube->nibbles != cube->before->nibbles()) {
      changes.push_back({at, layer_, Light::of(cube->nibbles)});
    }
  }
}

}  // namespace orrery
