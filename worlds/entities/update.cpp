#include "worlds/entities/update.hpp"

#include "worlds/crafting/recipe_book.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/dropped_item.hpp"
#include "worlds/entities/mob.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/input/dig.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/player.hpp"
#include "worlds/portals/entry.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/player.hpp"

namespace orrery {
namespace {

/// A client that never says that it has loaded the world is taken to have done so after this long.
constexpr std::int32_t loading_limit_ticks = 60;
/// How far under the lowest block anything lasts.
constexpr int void_depth_blocks = 64;
constexpr float void_damage = 4;

bool is_in_void(const View& view, EntityId entity) {
  return view.get<Body>(entity).position.y < view.min_y() - void_depth_blocks;
}

void count_tick_here(Tx& tx, EntityId player) {
  ClientSync sync = tx.get<ClientSync>(player);
  if (!sync.loaded || sync.ticks_here == 0) {
    ++sync.ticks_here;
    sync.loaded = sync.loaded || sync.ticks_here >= loading_limit_ticks;
    tx.set(player, sync);
  }
}

void update_player(Tx& tx, EntityId player) {
  count_tick_here(tx, player);
  // This also spares one who has just respawned, and still lies where they died.
  if (tx.find<Leaving>(player) != nullptr) {
    return;
  }
  if (is_in_void(tx, player)) {
    hurt(tx, player, {damage_types::out_of_world, void_damage});
  }
  if (!is_dead(tx, player)) {
    update_survival(tx, player);
  }
  if (is_dead(tx, player)) {
    update_corpse(tx, player);
    return;
  }
  close_window_if_lost(tx, player);
  study_inventory(tx, player);
  continue_digging(tx, player);
  if (tx.get<Abilities>(player).mode != GameMode::spectator) {
    pick_up_items(tx, player);
  }
}

void update_thing(Tx& tx, EntityId entity, const Thing& thing) {
  const Vec3 from = tx.get<Body>(entity).position;
  thing.update(tx, entity);
  if (thing.seeks_portals) {
    stop_at_portal(tx, entity, from);
  }
}

}  // namespace

void update_entity(Tx& tx, EntityId entity) {
  const auto* identity = tx.find<Identity>(entity);
  if (identity == nullptr) {
    return;
  }
  const EntityKind kind = identity->kind;
  if (kind == entity_kinds::player) {
    update_player(tx, entity);
  } else if (is_in_void(tx, entity) && tx.find<Leaving>(entity) == nullptr) {
    tx.set(entity, Expired{});
  } else if (const Thing& thing = thing_of(kind); thing.update != nullptr) {
    update_thing(tx, entity, thing);
  } else {
    update_mob(tx, entity);
  }
}

}  // namespace orrery
