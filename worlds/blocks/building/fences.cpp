#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/support.hpp"

namespace orrery {
namespace {

/// Whether the neighbour on `side` has a face that fences, walls and panes all reach for.
bool offers_face(BlockState neighbour, Face side) {
  const bool shunned = data::is_leaves(neighbour) || is_in<"shulker_boxes">(neighbour) ||
                       is(neighbour, blocks::barrier) || is(neighbour, blocks::melon) ||
                       is(neighbour, blocks::pumpkin) || is(neighbour, blocks::carved_pumpkin) ||
                       is(neighbour, blocks::jack_o_lantern);
  return data::is_sturdy(neighbour, opposite(side)) && !shunned;
}

bool is_gate_in_line(BlockState neighbour, Face side) {
  return is_in<"fence_gates">(neighbour) && !same_axis(data::facing(neighbour), side);
}

bool joins_panes(BlockState neighbour, Face side) {
  return offers_face(neighbour, side) || is_in<"walls">(neighbour) || is_in<"bars">(neighbour) ||
         data::name_of(data::block_of(neighbour)).ends_with("glass_pane");
}

BlockState shape_fence(const View& /*view*/, PlacedBlock fence, Face side, BlockState neighbour) {
  const bool akin =
      is_in<"fences">(neighbour) && is_in<"wooden_fences">(neighbour) == is_in<"wooden_fences">(fence.state);
  const bool joins = akin || offers_face(neighbour, side) || is_gate_in_line(neighbour, side);
  return data::with_flag(fence.state, data::side_property(side), joins);
}

BlockState shape_pane(const View& /*view*/, PlacedBlock pane, Face side, BlockState neighbour) {
  return data::with_flag(pane.state, data::side_property(side), joins_panes(neighbour, side));
}

/// Whether the underside covers the strip, two sixteenths wide, from the middle to the edge on `side`. For a vertical
/// side, the strip is only the middle.
bool covers_strip(BlockState above, Face side) {
  constexpr double sixteenth = 1.0 / 16;
  const auto boxes = data::collision_boxes(above);
  const auto covers = [&](Vec3 point) {
    return std::any_of(boxes.begin(), boxes.end(), [&](const Box& box) {
      return box.min.y <= 0 && box.intersects({{point.x, -1, point.z}, {point.x, 1, point.z}});
    });
  };
  const Vec3 step = BlockPos{}.beside(side).corner() * sixteenth;
  for (int steps = 0; steps < (is_vertical(side) ? 1 : 8); ++steps) {
    for (const Vec3 cell : {Vec3{7.5, 0, 7.5}, Vec3{7.5, 0, 8.5}, Vec3{8.5, 0, 7.5}, Vec3{8.5, 0, 8.5}}) {
      if (!covers(cell * sixteenth + step * steps)) {
        return false;
      }
    }
  }
  return true;
}

bool needs_post(BlockState wall, BlockState above) {
  const auto has = [&](Property arm) { return data::word(wall, arm) != Word::none; };
  const auto tall = [&](Property arm) { return data::word(wall, arm) == Word::tall; };
  const bool runs_through = has(Property::north) == has(Property::south) &&
                            has(Property::west) == has(Property::east) && (has(Property::north) || has(Property::west));
  if (!runs_through || (is_in<"walls">(above) && data::flag(above, Property::up))) {
    return true;
  }
  const bool tall_run =
      (tall(Property::north) && tall(Property::south)) || (tall(Property::west) && tall(Property::east));
  return !tall_run && (is_in<"wall_post_override">(above) || covers_strip(above, Face::up));
}

BlockState shape_wall(const View& view, PlacedBlock wall, Face side, BlockState neighbour) {
  if (side == Face::down) {
    return wall.state;
  }
  const BlockState above = state_at(view, wall.at.above());
  BlockState state = wall.state;
  for (const Face arm : horizontal_faces) {
    const Property property = data::side_property(arm);
    const bool joins = arm == side ? joins_panes(neighbour, side) || is_gate_in_line(neighbour, side)
                                   : data::word(state, property) != Word::none;
    const Word height = joins && covers_strip(above, arm) ? Word::tall : Word::low;
    state = data::with_word(state, property, joins ? height : Word::none);
  }
  return data::with_flag(state, Property::up, needs_post(state, above));
}

}  // namespace

void add_fences(Behaviours& behaviours) {
  behaviours.blocks("#fences", shaped_by<shape_fence>());
  behaviours.blocks("#bars *glass_pane", shaped_by<shape_pane>());
  behaviours.blocks("#walls", shaped_by<shape_wall>());
}

}  // namespace orrery
