#include "worlds/entities/death.hpp"

#include "worlds/input/dig.hpp"
#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {
namespace {

constexpr std::int32_t dying_ticks = 20;

void kill_player(Tx& tx, EntityId player, DeathCause cause) {
  stop_digging(tx, player);
  close_window(tx, player);
  if (tx.get<Abilities>(player).mode != GameMode::spectator) {
    scatter_inventory(tx, player);
  }
  const char* key = cause == DeathCause::out_of_world ? "death.attack.outOfWorld" : "death.attack.genericKill";
  const Text message = translate(key, {player_name(tx.get<Player>(player).name)});
  tx.emit(events::Died{player, message});
  tx.report(reports::Announced{message});
}

}  // namespace

void kill(Tx& tx, EntityId entity, DeathCause cause) {
  if (tx.find<Health>(entity) == nullptr) {
    tx.remove(entity);
    return;
  }
  if (is_dead(tx, entity)) {
    return;
  }
  tx.set(entity, Health{});
  if (tx.find<Player>(entity) != nullptr) {
    kill_player(tx, entity, cause);
  } else {
    tx.erase<Stroll>(entity);
    tx.emit(events::Died{.entity = entity});
  }
}

bool is_dead(const View& view, EntityId entity) {
  const auto* health = view.find<Health>(entity);
  return health != nullptr && health->points <= 0;
}

void update_corpse(Tx& tx, EntityId entity) {
  Health health = tx.get<Health>(entity);
  if (health.ticks_dead < dying_ticks) {
    ++health.ticks_dead;
    tx.set(entity, health);
  }
  if (health.ticks_dead >= dying_ticks && tx.find<Player>(entity) == nullptr) {
    tx.set(entity, Expired{});
  }
}

void respawn(Tx& tx, EntityId player) {
  if (!is_dead(tx, player)) {
    return;
  }
  tx.set(player, Health{.points = player_max_health});
  if (tx.find<Leaving>(player) == nullptr) {
    const WorldId home = tx.rules().respawn_world;
    tx.set(player, Leaving{.destination = {.world = home != WorldId::none ? home : tx.info().id}});
  }
}

}  // namespace orrery
