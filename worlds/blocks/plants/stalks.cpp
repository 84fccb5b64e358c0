#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/support.hpp"

namespace orrery {
namespace {

bool cane_stands(const View& view, PlacedBlock cane) {
  const auto waters = [&](Face side) {
    const BlockState beside = state_at(view, cane.at.below().beside(side));
    return data::is_water(beside) || is_in<"supports_sugar_cane_adjacently">(beside);
  };
  const BlockState below = state_at(view, cane.at.below());
  return is(below, blocks::sugar_cane) ||
         (is_in<"supports_sugar_cane">(below) && std::any_of(horizontal_faces.begin(), horizontal_faces.end(), waters));
}

bool cactus_stands(const View& view, PlacedBlock cactus) {
  const auto crowds = [&](Face side) {
    const BlockState beside = state_at(view, cactus.at.beside(side));
    return is_solid(beside) || data::is_lava(beside);
  };
  const BlockState below = state_at(view, cactus.at.below());
  const BlockState above = state_at(view, cactus.at.above());
  return (is(below, blocks::cactus) || is_in<"supports_cactus">(below)) && !is(above, blocks::water) &&
         !is(above, blocks::lava) && std::none_of(horizontal_faces.begin(), horizontal_faces.end(), crowds);
}

/// It is as thick as the stalk that it joins, and a shoot where there is none.
std::optional<BlockState> place_bamboo(const View& view, const Placing& placing, BlockState usual) {
  if (data::has_fluid(state_at(view, placing.at))) {
    return std::nullopt;
  }
  const BlockState below = state_at(view, placing.at.below());
  if (is(below, blocks::bamboo_sapling)) {
    return usual;
  }
  const BlockState stalk = is(below, blocks::bamboo) ? below : state_at(view, placing.at.above());
  return is(stalk, blocks::bamboo) ? data::with_number(usual, Property::age, data::number(stalk, Property::age))
                                   : data::default_state(blocks::bamboo_sapling);
}

BlockState shape_bamboo(Tx& /*tx*/, PlacedBlock bamboo, Face side, BlockState neighbour) {
  if (side != Face::up || !is(neighbour, blocks::bamboo)) {
    return bamboo.state;
  }
  const int age = std::max(data::number(bamboo.state, Property::age), data::number(neighbour, Property::age));
  return is(bamboo.state, blocks::bamboo) ? data::with_number(bamboo.state, Property::age, age)
                                          : data::default_state(blocks::bamboo);
}

bool is_big_dripleaf(BlockState state) {
  return is(state, blocks::big_dripleaf) || is(state, blocks::big_dripleaf_stem);
}

bool dripleaf_stands(const View& view, PlacedBlock leaf) {
  const BlockState below = state_at(view, leaf.at.below());
  return is_big_dripleaf(below) || is_in<"supports_big_dripleaf">(below);
}

bool dripleaf_stem_stands(const View& view, PlacedBlock stem) {
  return dripleaf_stands(view, stem) && is_big_dripleaf(state_at(view, stem.at.above()));
}

std::optional<BlockState> place_dripleaf(const View& view, const Placing& placing, BlockState usual) {
  const BlockState below = state_at(view, placing.at.below());
  return is_big_dripleaf(below) ? data::with_facing(usual, data::facing(below)) : usual;
}

BlockState shape_dripleaf(Tx& /*tx*/, PlacedBlock leaf, Face side, BlockState neighbour) {
  return side == Face::up && is(neighbour, blocks::big_dripleaf)
             ? data::with_properties_of(blocks::big_dripleaf_stem, leaf.state)
             : leaf.state;
}

bool bears_chorus(BlockState state) {
  return is(state, blocks::chorus_plant) || is_in<"supports_chorus_plant">(state);
}

/// A branch hangs on a stalk beside it, and cannot have something both over and under it.
bool chorus_plant_stands(const View& view, PlacedBlock plant) {
  const BlockState below = state_at(view, plant.at.below());
  const bool boxed_in = !data::is_air(below) && !data::is_air(state_at(view, plant.at.above()));
  for (const Face side : horizontal_faces) {
    const BlockPos beside = plant.at.beside(side);
    if (is(state_at(view, beside), blocks::chorus_plant) &&
        (boxed_in || bears_chorus(state_at(view, beside.below())))) {
      return !boxed_in;
    }
  }
  return bears_chorus(below);
}

bool chorus_flower_stands(const View& view, PlacedBlock flower) {
  const BlockState below = state_at(view, flower.at.below());
  int stalks = 0;
  int others = 0;
  for (const Face side : horizontal_faces) {
    const BlockState beside = state_at(view, flower.at.beside(side));
    (is(beside, blocks::chorus_plant) ? stalks : others) += data::is_air(beside) ? 0 : 1;
  }
  return is(below, blocks::chorus_plant) || is_in<"supports_chorus_flower">(below) ||
         (data::is_air(below) && stalks == 1 && others == 0);
}

BlockState shape_chorus_plant(const View& /*view*/, PlacedBlock plant, Face side, BlockState neighbour) {
  const bool joins = is(neighbour, blocks::chorus_flower) ||
                     (side == Face::down ? bears_chorus(neighbour) : is(neighbour, blocks::chorus_plant));
  return data::with_flag(plant.state, data::side_property(side), joins);
}

}  // namespace

void add_stalks(Behaviours& behaviours) {
  behaviours.blocks("sugar_cane", {.stands = cane_stands, .topples = true});
  behaviours.blocks("cactus", {.stands = cactus_stands, .topples = true});
  behaviours.blocks("bamboo", {.place = place_bamboo, .topples = true});
  behaviours.blocks("bamboo bamboo_sapling", {.stands = stands_on<"supports_bamboo">, .reshape = shape_bamboo});
  behaviours.blocks("big_dripleaf", {.place = place_dripleaf, .stands = dripleaf_stands, .reshape = shape_dripleaf});
  behaviours.blocks("big_dripleaf_stem", {.stands = dripleaf_stem_stands, .topples = true});
  behaviours.blocks("chorus_plant", shaped_by<shape_chorus_plant>());
  behaviours.blocks("chorus_plant", {.stands = chorus_plant_stands, .topples = true});
  behaviours.blocks("chorus_flower", {.stands = chorus_flower_stands, .topples = true});
}

}  // namespace orrery
