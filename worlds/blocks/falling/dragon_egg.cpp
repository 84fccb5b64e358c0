#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/environment.hpp"

namespace orrery {
namespace {

constexpr int egg_hop_tries = 1000;
constexpr int egg_hop_across_blocks = 16;
constexpr int egg_hop_up_blocks = 8;

void hop_away(Tx& tx, PlacedBlock egg, EntityId /*player*/) {
  Random random = random_at(tx, "dragon egg", egg.at);
  const auto offset = [&random](int limit) {
    const int forth = random.below(limit);
    return forth - random.below(limit);
  };
  for (int tries = 0; tries < egg_hop_tries; ++tries) {
    const BlockPos at =
        egg.at + BlockPos{offset(egg_hop_across_blocks), offset(egg_hop_up_blocks), offset(egg_hop_across_blocks)};
    if (is_in_world(tx, at) && data::is_air(state_at(tx, at)) && !data::is_air(state_at(tx, at.below())) &&
        distance_to_border(tx, at.center()) >= 0) {
      change_block(tx, at, egg.state, changes::quiet);
      remove_block(tx, egg.at);
      return;
    }
  }
}

}  // namespace

void add_dragon_egg(Behaviours& behaviours) {
  const auto use = [](Tx& tx, PlacedBlock egg, const Touch& touch) {
    hop_away(tx, egg, touch.player);
    return true;
  };
  behaviours.blocks("dragon_egg", {.use = use, .attacked = hop_away});
}

}  // namespace orrery
