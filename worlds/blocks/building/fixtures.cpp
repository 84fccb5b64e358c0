#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

BlockState backing_of(const View& view, PlacedBlock block) {
  return state_at(view, block.at.beside(opposite(data::facing(block.state))));
}

bool has_solid_backing(const View& view, PlacedBlock block) {
  return is_solid(backing_of(view, block));
}

bool lantern_stands(const View& view, PlacedBlock lantern) {
  return has_firm_middle(view, lantern.at, data::flag(lantern.state, Property::hanging) ? Face::up : Face::down);
}

bool carpet_stands(const View& view, PlacedBlock carpet) {
  return !data::is_air(state_at(view, carpet.at.below()));
}

/// Whether the click was on the front of another such block.
bool is_against_own_front(const View& view, const Placing& placing, Block block) {
  const BlockState clicked = state_at(view, placing.at.beside(opposite(placing.face)));
  return is(clicked, block) && data::facing(clicked) == placing.face;
}

std::optional<BlockState> place_ladder(const View& view, const Placing& placing, BlockState usual) {
  return !placing.in_place && is_against_own_front(view, placing, blocks::ladder) ? std::nullopt : std::optional{usual};
}

std::optional<BlockState> place_end_rod(const View& view, const Placing& placing, BlockState usual) {
  return is_against_own_front(view, placing, blocks::end_rod) ? data::with_facing(usual, opposite(placing.face))
                                                              : usual;
}

/// A head needs a wall to be put on, but not to stay.
std::optional<BlockState> place_head(const View& view, const Placing& placing, BlockState usual) {
  if (data::has(usual, Property::facing) && data::is_replaceable(backing_of(view, {placing.at, usual}))) {
    return std::nullopt;
  }
  return data::with_flag(usual, Property::powered, is_powered(view, placing.at));
}

void animate_head(Tx& tx, PlacedBlock head, Block /*source*/) {
  change_block(tx, head.at, data::with_flag(head.state, Property::powered, is_powered(tx, head.at)), changes::quiet);
}

constexpr int sixteenths_per_quarter = 4;
constexpr std::array facings_by_quarter{Face::south, Face::west, Face::north, Face::east};

bool is_sign_along(BlockState state, Face facing) {
  const int rotation = data::number(state, Property::rotation);
  if (is_in<"ceiling_hanging_signs">(state)) {
    return rotation % sixteenths_per_quarter == 0 &&
           same_axis(facings_by_quarter[rotation / sixteenths_per_quarter], facing);
  }
  return is_in<"wall_hanging_signs">(state) && same_axis(data::facing(state), facing);
}

/// It hangs square from two chains where there is room for both, and else at any angle from one.
std::optional<BlockState> place_ceiling_sign(const View& view, const Placing& placing, BlockState usual) {
  const Face heading = heading_of(placing.look);
  const BlockState above = state_at(view, placing.at.above());
  const bool has_room =
      is_in<"all_hanging_signs">(above) ? is_sign_along(above, heading) : has_whole_face(view, placing.at, Face::up);
  if (placing.sneaking || !has_room) {
    return data::with_flag(usual, Property::attached, true);
  }
  int quarter = 0;
  while (facings_by_quarter[quarter] != opposite(heading)) {
    ++quarter;
  }
  return data::with_number(usual, Property::rotation, quarter * sixteenths_per_quarter);
}

bool ceiling_sign_stands(const View& view, PlacedBlock sign) {
  return data::holds_middle(state_at(view, sign.at.above()), Face::down);
}

/// Its bar needs a hold at one end to be put up, but not to stay.
std::optional<BlockState> place_bracket_sign(const View& view, const Placing& placing, BlockState usual) {
  const Face facing = data::facing(usual);
  const auto holds = [&](Face side) {
    const BlockState holder = state_at(view, placing.at.beside(side));
    return is_in<"wall_hanging_signs">(holder) ? is_sign_along(holder, facing)
                                               : has_sturdy_face(view, placing.at, side);
  };
  const bool fits = !same_axis(facing, placing.face) && (holds(clockwise(facing)) || holds(anticlockwise(facing)));
  return fits ? std::optional{usual} : std::nullopt;
}

}  // namespace

void add_fixtures(Behaviours& behaviours) {
  behaviours.blocks("torch soul_torch copper_torch", {.stands = stands_on_firm_middle});
  behaviours.blocks("wall_torch soul_wall_torch copper_wall_torch ladder *_amethyst_bud amethyst_cluster",
                    {.stands = has_sturdy_backing});
  behaviours.blocks("#standing_signs #banners -*_wall_banner", {.stands = stands_on_solid});
  behaviours.blocks("#wall_signs *_wall_banner", {.stands = has_solid_backing});
  behaviours.blocks("#ceiling_hanging_signs", {.place = place_ceiling_sign, .stands = ceiling_sign_stands});
  behaviours.blocks("#wall_hanging_signs", {.place = place_bracket_sign});
  behaviours.blocks("#lanterns", {.stands = lantern_stands});
  behaviours.blocks("#wool_carpets moss_carpet", {.stands = carpet_stands});
  behaviours.blocks("ladder", {.place = place_ladder});
  behaviours.blocks("end_rod", {.place = place_end_rod});
  behaviours.blocks("*_skull *_head -piston_head", {.place = place_head, .notified = animate_head});
}

}  // namespace orrery
