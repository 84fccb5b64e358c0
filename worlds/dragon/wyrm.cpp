#include "worlds/dragon/wyrm.hpp"

#include <cmath>

#include "worlds/mobs/mind/targets.hpp"
#include "worlds/model/cloud.hpp"
#include "worlds/model/player.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {

Wyrm::Wyrm(Tx& within, EntityId dragon)
    : tx(within),
      id(dragon),
      state(within.get<Dragon>(dragon)),
      body(within.get<Body>(dragon)),
      random(random_for(within, "dragon", dragon)) {}

void Wyrm::store() const {
  tx.set(id, state);
  tx.set(id, body);
}

void Wyrm::enter(DragonPhase phase) {
  if (const EntityId breath = tx.entity_with(state.breath); tx.find<Cloud>(breath) != nullptr) {
    tx.set(breath, Expired{});
  }
  state.phase = phase;
  state.ticks = 0;
  state.goal.reset();
  state.prey = {};
  state.aiming_ticks = 0;
  state.breath = {};
}

double Wyrm::distance_to_goal() const {
  return state.goal ? std::sqrt((*state.goal - body.position).length_squared()) : 0;
}

EntityId nearest_prey(const View& view, Vec3 to, double range_blocks) {
  EntityId nearest = EntityId::none;
  double least = range_blocks * range_blocks;
  for (const EntityId player : view.entities_with<Player>()) {
    const double distance = (view.get<Body>(player).position - to).length_squared();
    if (distance < least && is_fair_game(view, player)) {
      least = distance;
      nearest = player;
    }
  }
  return nearest;
}

}  // namespace orrery
