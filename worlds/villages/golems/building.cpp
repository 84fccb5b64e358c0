#include <algorithm>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"

namespace orrery {
namespace {

bool are_all(const View& view, const std::vector<BlockPos>& places, Block block) {
  return std::ranges::all_of(places, [&](BlockPos at) { return is(state_at(view, at), block); });
}

/// The last of `body` is where it stands.
void bring_to_life(Tx& tx, EntityKind kind, BlockPos head, std::vector<BlockPos> body) {
  EntityData golem = make_entity(kind, {body.back().corner() + Vec3{0.5, 0.05, 0.5}});
  golem.set(Golem{.built = true});
  body.push_back(head);
  for (const BlockPos at : body) {
    show_spectacle(tx, Spectacle::block_broken, at, static_cast<std::int32_t>(state_at(tx, at)));
    remove_block(tx, at);
  }
  tx.spawn(golem);
}

/// A T of iron, with nothing in its corners.
bool build_iron_golem(Tx& tx, BlockPos head, Face down, Face arm) {
  const BlockPos chest = head.beside(down);
  const BlockPos legs = head.beside(down, 2);
  const std::vector body{chest, chest.beside(arm), chest.beside(opposite(arm)), legs};
  const std::vector corners{head.beside(arm), head.beside(opposite(arm)), legs.beside(arm), legs.beside(opposite(arm))};
  if (!are_all(tx, body, blocks::iron_block) ||
      !std::ranges::all_of(corners, [&](BlockPos at) { return data::is_air(state_at(tx, at)); })) {
    return false;
  }
  bring_to_life(tx, entity_kinds::iron_golem, head, body);
  return true;
}

/// As in the game, a golem may be built lying down or on its head.
void crown_golem(Tx& tx, PlacedBlock pumpkin, BlockState /*before*/, bool /*by_piston*/) {
  for (const Face down : all_faces) {
    if (const std::vector body{pumpkin.at.beside(down), pumpkin.at.beside(down, 2)};
        are_all(tx, body, blocks::snow_block)) {
      bring_to_life(tx, entity_kinds::snow_golem, pumpkin.at, body);
      return;
    }
    for (const Face arm : {Face::east, Face::south, Face::up}) {
      if (arm != down && arm != opposite(down) && build_iron_golem(tx, pumpkin.at, down, arm)) {
        return;
      }
    }
  }
}

}  // namespace

void add_golem_heads(Behaviours& behaviours) {
  behaviours.blocks("carved_pumpkin jack_o_lantern", {.appeared = crown_golem});
}

}  // namespace orrery
