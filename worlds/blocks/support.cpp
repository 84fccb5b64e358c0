#include "worlds/blocks/support.hpp"

#include "worlds/fluids/fluid.hpp"

namespace orrery {

bool can_stand(const View& view, PlacedBlock block) {
  const auto stands = behaviour_of(block.state).stands;
  return stands == nullptr || stands(view, block);
}

BlockState soaked(const View& view, PlacedBlock block) {
  const Fluid fluid = fluid_of(state_at(view, block.at));
  return data::with_flag(block.state, Property::waterlogged, fluid.kind == blocks::water && fluid.is_source());
}

bool is_solid(BlockState state) {
  return data::blocks_motion(state) || is(state, blocks::cobweb) || is(state, blocks::bamboo_sapling);
}

bool has_sturdy_face(const View& view, BlockPos at, Face side) {
  return data::is_sturdy(state_at(view, at.beside(side)), opposite(side));
}

bool has_firm_middle(const View& view, BlockPos at, Face side) {
  const BlockState holder = state_at(view, at.beside(side));
  return data::holds_middle(holder, opposite(side)) && (side != Face::up || !is_in<"unstable_bottom_center">(holder));
}

bool has_whole_face(const View& view, BlockPos at, Face side) {
  const BlockState holder = state_at(view, at.beside(side));
  return data::is_sturdy(holder, opposite(side)) || data::is_full_cube(holder);
}

bool stands_on_sturdy_face(const View& view, PlacedBlock block) {
  return has_sturdy_face(view, block.at, Face::down);
}

bool stands_on_firm_middle(const View& view, PlacedBlock block) {
  return has_firm_middle(view, block.at, Face::down);
}

bool stands_on_solid(const View& view, PlacedBlock block) {
  return is_solid(state_at(view, block.at.below()));
}

bool has_sturdy_backing(const View& view, PlacedBlock block) {
  return has_sturdy_face(view, block.at, opposite(data::facing(block.state)));
}

BlockState shaped_on_all_sides(const View& view, PlacedBlock block, ShapeRule rule) {
  for (const Face side : all_faces) {
    block.state = rule(view, block, side, state_at(view, block.at.beside(side)));
  }
  return block.state;
}

}  // namespace orrery
