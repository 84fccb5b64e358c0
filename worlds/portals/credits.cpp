#include "worlds/portals/credits.hpp"

#include "worlds/dragon/arena.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/events.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double exit_portal_reach_blocks = 4;

}  // namespace

bool stays_for_credits(Tx& tx, EntityId entity) {
  const double distance_squared = (tx.get<Body>(entity).position - podium.center()).length_squared();
  if (!is_player(tx, entity) || !is_end(tx) || distance_squared > exit_portal_reach_blocks * exit_portal_reach_blocks) {
    tx.erase<WatchingCredits>(entity);
    return false;
  }
  if (tx.find<SeenCredits>(entity) == nullptr) {
    tx.set(entity, SeenCredits{});
    tx.set(entity, WatchingCredits{});
    tx.emit(events::WonGame{entity});
  }
  return tx.find<WatchingCredits>(entity) != nullptr;
}

}  // namespace orrery
