#include "worlds/blocks/building/doors.hpp"

#include <string>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/halves.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

/// `kind` is "door", "trapdoor" or "fence_gate".
std::string swing_sound(BlockState state, std::string_view kind) {
  constexpr std::array<std::array<std::string_view, 2>, 6> materials{{{"iron", "iron_"},
                                                                      {"copper", "copper_"},
                                                                      {"bamboo", "bamboo_wood_"},
                                                                      {"cherry", "cherry_wood_"},
                                                                      {"crimson", "nether_wood_"},
                                                                      {"warped", "nether_wood_"}}};
  std::string_view material = kind == "fence_gate" ? "" : "wooden_";
  for (const auto& [in_name, in_sound] : materials) {
    material = data::name_of(data::block_of(state)).find(in_name) != std::string_view::npos ? in_sound : material;
  }
  return std::string("block.").append(material).append(kind) + (data::flag(state, Property::open) ? ".open" : ".close");
}

void swing(Tx& tx, PlacedBlock block, bool open, EntityId player) {
  const BlockState state = data::with_flag(block.state, Property::open, open);
  change_block(tx, block.at, state, changes::quiet);
  if (state != block.state) {
    const std::string_view hinged = is_in<"doors">(state) ? "door" : "trapdoor";
    play_sound(tx, swing_sound(state, is_in<"fence_gates">(state) ? "fence_gate" : hinged), block.at.center(),
               {.pitch = 0.9F, .pitch_spread = 0.1F, .unheard_by = player});
  }
}

bool swing_by_hand(Tx& tx, PlacedBlock block, const Touch& touch) {
  swing(tx, block, !data::flag(block.state, Property::open), touch.player);
  return true;
}

/// A gate opens away from the player.
bool swing_gate_by_hand(Tx& tx, PlacedBlock gate, const Touch& touch) {
  const Face heading = heading_of(tx.get<Body>(touch.player).rotation);
  if (!data::flag(gate.state, Property::open) && data::facing(gate.state) == opposite(heading)) {
    gate.state = data::with_facing(gate.state, heading);
  }
  return swing_by_hand(tx, gate, touch);
}

bool either_half_is_powered(const View& view, PlacedBlock block) {
  const auto other = other_half(block);
  return is_powered(view, block.at) || (other && is_powered(view, other->at));
}

void swing_by_power(Tx& tx, PlacedBlock block, Block source) {
  const bool from_own_half = is_in<"doors">(block.state) && is(block.state, source);
  const bool powered = either_half_is_powered(tx, block);
  if (!from_own_half && powered != data::flag(block.state, Property::powered)) {
    swing(tx, {block.at, data::with_flag(block.state, Property::powered, powered)}, powered, EntityId::none);
  }
}

BlockState opened_if_powered(const View& view, PlacedBlock block) {
  const bool powered = either_half_is_powered(view, block);
  return data::with_flag(data::with_flag(block.state, Property::powered, powered), Property::open, powered);
}

/// A door pairs with one beside it, or else hangs on the side with more wall, or else on the side that was clicked.
bool hinges_right(const View& view, const Placing& placing, Face facing) {
  const auto walls = [&](Face side) {
    const BlockPos at = placing.at.beside(side);
    return (data::is_full_cube(state_at(view, at)) ? 1 : 0) + (data::is_full_cube(state_at(view, at.above())) ? 1 : 0);
  };
  const auto has_door = [&](Face side) {
    const BlockState state = state_at(view, placing.at.beside(side));
    return is_in<"doors">(state) && data::word(state, Property::half) == Word::lower;
  };
  const Face right = clockwise(facing);
  const Face left = anticlockwise(facing);
  if ((has_door(left) && !has_door(right)) || walls(right) > walls(left)) {
    return true;
  }
  if ((has_door(right) && !has_door(left)) || walls(left) > walls(right)) {
    return false;
  }
  const Vec3 rightward = BlockPos{}.beside(right).corner();
  return (placing.hit.x - 0.5) * rightward.x + (placing.hit.z - 0.5) * rightward.z > 0;
}

std::optional<BlockState> place_door(const View& view, const Placing& placing, BlockState usual) {
  const Word hinge = hinges_right(view, placing, data::facing(usual)) ? Word::right : Word::left;
  return opened_if_powered(view, {placing.at, data::with_word(usual, Property::hinge, hinge)});
}

bool door_stands(const View& view, PlacedBlock door) {
  return data::word(door.state, Property::half) == Word::upper || stands_on_sturdy_face(view, door);
}

/// Each half copies the other, even its kind, as copper weathers.
BlockState shape_door(Tx& /*tx*/, PlacedBlock door, Face side, BlockState neighbour) {
  const Word half = data::word(door.state, Property::half);
  if (side != (half == Word::lower ? Face::up : Face::down)) {
    return door.state;
  }
  const bool is_other_half = is_in<"doors">(neighbour) && data::word(neighbour, Property::half) != half;
  return is_other_half ? data::with_word(neighbour, Property::half, half) : BlockState::air;
}

std::optional<BlockState> place_trapdoor(const View& view, const Placing& placing, BlockState usual) {
  const bool on_wall = !placing.in_place && !is_vertical(placing.face);
  const BlockState state =
      on_wall ? data::with_facing(usual, placing.face)
              : data::with_word(usual, Property::half, placing.face == Face::up ? Word::bottom : Word::top);
  return opened_if_powered(view, {placing.at, state});
}

BlockState shape_gate(const View& view, PlacedBlock gate, Face side, BlockState neighbour) {
  if (!same_axis(side, clockwise(data::facing(gate.state)))) {
    return gate.state;
  }
  const bool in_wall = is_in<"walls">(neighbour) || is_in<"walls">(state_at(view, gate.at.beside(opposite(side))));
  return data::with_flag(gate.state, Property::in_wall, in_wall);
}

std::optional<BlockState> place_gate(const View& view, const Placing& placing, BlockState usual) {
  return opened_if_powered(view, {placing.at, shaped_on_all_sides(view, {placing.at, usual}, shape_gate)});
}

}  // namespace

void swing_door(Tx& tx, PlacedBlock door, bool open) {
  swing(tx, door, open, EntityId::none);
}

void add_doors(Behaviours& behaviours) {
  behaviours.blocks("#doors", {.place = place_door, .stands = door_stands, .reshape = shape_door});
  behaviours.blocks("#trapdoors", {.place = place_trapdoor});
  behaviours.blocks("#fence_gates",
                    {.place = place_gate, .reshape = reshape_by<shape_gate>, .use = swing_gate_by_hand});
  behaviours.blocks("#doors #trapdoors -iron_door -iron_trapdoor", {.use = swing_by_hand});
  behaviours.blocks("#doors #trapdoors #fence_gates", {.notified = swing_by_power});
}

}  // namespace orrery
