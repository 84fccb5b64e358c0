#include <algorithm>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/growth/plant.hpp"

namespace orrery {
namespace {

bool covers(BlockState creeper, Face side) {
  return data::flag(creeper, data::side_property(side));
}

BlockState covering(BlockState creeper, Face side, bool covered = true) {
  return data::with_flag(creeper, data::side_property(side), covered);
}

bool covers_a_wall(BlockState vine) {
  return std::ranges::any_of(horizontal_faces, [&](Face side) { return covers(vine, side); });
}

bool start_vine(Tx& tx, BlockPos at, Face side) {
  return is_empty_at(tx, at) && has_whole_face(tx, at, side) &&
         change_block(tx, at, covering(data::default_state(blocks::vine), side), changes::quiet);
}

/// Into a corner, along its wall, round the wall's end, or seldom onto a ceiling.
void creep_sideways(Tx& tx, PlacedBlock vine, Face toward, Random& random) {
  const BlockPos ahead = vine.at.beside(toward);
  if (!is_empty_at(tx, ahead)) {
    change_block(tx, vine.at, covering(vine.state, toward, has_whole_face(tx, vine.at, toward)), changes::quiet);
    return;
  }
  const std::array walls{clockwise(toward), anticlockwise(toward)};
  const auto along = [&](Face wall) { return covers(vine.state, wall) && start_vine(tx, ahead, wall); };
  const auto round = [&](Face wall) {
    return covers(vine.state, wall) && start_vine(tx, ahead.beside(wall), opposite(toward));
  };
  if (!std::ranges::any_of(walls, along) && !std::ranges::any_of(walls, round) && one_in(random, 20)) {
    start_vine(tx, ahead, Face::up);
  }
}

void creep_up(Tx& tx, PlacedBlock vine, Random& random) {
  BlockState grown = vine.state;
  for (const Face side : horizontal_faces) {
    grown =
        covering(grown, side, covers(grown, side) && one_in(random, 2) && has_whole_face(tx, vine.at.above(), side));
  }
  if (covers_a_wall(grown) && !is_crowded(tx, vine)) {
    change_block(tx, vine.at.above(), grown, changes::quiet);
  }
}

void creep_down(Tx& tx, PlacedBlock vine, Random& random) {
  const BlockState below = state_at(tx, vine.at.below());
  BlockState grown = data::is_air(below) ? data::default_state(blocks::vine) : below;
  if (!is(grown, blocks::vine)) {
    return;
  }
  for (const Face side : horizontal_faces) {
    grown = covers(vine.state, side) && one_in(random, 2) ? covering(grown, side) : grown;
  }
  if (covers_a_wall(grown)) {
    change_block(tx, vine.at.below(), grown, changes::quiet);
  }
}

void spread_vine(Tx& tx, PlacedBlock vine, Random& random) {
  if (!one_in(random, 4) || !rule_is_on(tx, GameRule::spread_vines)) {
    return;
  }
  const Face toward = any_face(random);
  if (!is_vertical(toward) && !covers(vine.state, toward)) {
    if (!is_crowded(tx, vine)) {
      creep_sideways(tx, vine, toward, random);
    }
  } else if (toward == Face::up && has_whole_face(tx, vine.at, Face::up)) {
    change_block(tx, vine.at, covering(vine.state, Face::up), changes::quiet);
  } else if (toward == Face::up && is_empty_at(tx, vine.at.above())) {
    creep_up(tx, vine, random);
  } else {
    creep_down(tx, vine, random);
  }
}

/// What the place would hold with lichen on one more side. None if it cannot take that.
std::optional<PlacedBlock> lichen_on(const View& view, BlockPos at, Face side) {
  const BlockState present = state_at(view, at);
  const bool fresh = is_empty_at(view, at) || is_still_water(present);
  const bool has_room = fresh || (is(present, blocks::glow_lichen) && !covers(present, side));
  if (!has_room || !has_whole_face(view, at, side)) {
    return std::nullopt;
  }
  return PlacedBlock{at,
                     covering(fresh ? soaked(view, {at, data::default_state(blocks::glow_lichen)}) : present, side)};
}

/// From a side that it covers: into a corner, along the same surface, or round its edge.
bool feed_lichen(Tx& tx, PlacedBlock lichen, Random& random) {
  std::vector<PlacedBlock> choices;
  for (const Face from : all_faces) {
    for (const Face toward : all_faces) {
      if (!covers(lichen.state, from) || covers(lichen.state, toward) || same_axis(from, toward)) {
        continue;
      }
      const BlockPos ahead = lichen.at.beside(toward);
      auto spread = lichen_on(tx, lichen.at, toward);
      spread = spread ? spread : lichen_on(tx, ahead, from);
      spread = spread ? spread : lichen_on(tx, ahead.beside(from), opposite(toward));
      if (spread) {
        choices.push_back(*spread);
      }
    }
  }
  if (choices.empty()) {
    return false;
  }
  const PlacedBlock chosen = choices[random.below(static_cast<int>(choices.size()))];
  return change_block(tx, chosen.at, chosen.state, changes::quiet);
}

}  // namespace

void add_vines(Behaviours& behaviours) {
  behaviours.blocks("vine", {.random_tick = spread_vine});
  behaviours.blocks("glow_lichen", {.fertilize = feed_lichen});
}

}  // namespace orrery
