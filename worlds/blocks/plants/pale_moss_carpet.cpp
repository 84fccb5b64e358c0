#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/entities/make.hpp"

namespace orrery {
// The carpet creeps up the walls beside it, and may go on in the block above, which has sides but no bottom.
namespace {

bool is_carpet_base(BlockState state) {
  return is(state, blocks::pale_moss_carpet) && data::flag(state, Property::bottom);
}

bool has_moss_on(BlockState state, Face side) {
  return is(state, blocks::pale_moss_carpet) && data::word(state, data::side_property(side)) != Word::none;
}

bool pale_carpet_stands(const View& view, PlacedBlock carpet) {
  const BlockState below = state_at(view, carpet.at.below());
  return is_carpet_base(carpet.state) ? !data::is_air(below) : is_carpet_base(below);
}

Word moss_height(const View& view, PlacedBlock carpet, Face side) {
  if (!has_whole_face(view, carpet.at, side)) {
    return Word::none;
  }
  if (!is_carpet_base(carpet.state)) {
    const bool carried = has_moss_on(carpet.state, side) && has_moss_on(state_at(view, carpet.at.below()), side);
    return carried ? Word::low : Word::none;
  }
  const BlockState above = state_at(view, carpet.at.above());
  return has_moss_on(above, side) && !is_carpet_base(above) ? Word::tall : Word::low;
}

BlockState shape_pale_carpet(const View& view, PlacedBlock carpet, Face /*side*/, BlockState /*neighbour*/) {
  bool anything = is_carpet_base(carpet.state);
  for (const Face side : horizontal_faces) {
    carpet.state = data::with_word(carpet.state, data::side_property(side), moss_height(view, carpet, side));
    anything = anything || has_moss_on(carpet.state, side);
  }
  return anything ? carpet.state : BlockState::air;
}

void creep_upward(Tx& tx, PlacedBlock carpet, const Placing& /*placing*/) {
  Random random = random_at(tx, "pale moss", carpet.at);
  PlacedBlock top{carpet.at.above(), data::with_flag(carpet.state, Property::bottom, false)};
  for (const Face side : horizontal_faces) {
    top.state = data::with_word(top.state, data::side_property(side), random.below(2) == 0 ? Word::low : Word::none);
  }
  top.state = shape_pale_carpet(tx, top, Face::down, carpet.state);
  if (!data::is_air(top.state) && data::is_replaceable(state_at(tx, top.at))) {
    change_block(tx, top.at, top.state);
  }
}

}  // namespace

void add_pale_moss_carpet(Behaviours& behaviours) {
  behaviours.blocks("pale_moss_carpet", shaped_by<shape_pale_carpet>());
  behaviours.blocks("pale_moss_carpet", {.placed = creep_upward, .stands = pale_carpet_stands});
}

}  // namespace orrery
