#include "worlds/entities/update.hpp"

#include <array>

#include "worlds/blasts/lightning.hpp"
#include "worlds/blasts/tnt.hpp"
#include "worlds/blocks/falling/fall.hpp"
#include "worlds/crafting/recipe_book.hpp"
#include "worlds/data/counts.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/dropped_item.hpp"
#include "worlds/entities/mob.hpp"
#include "worlds/input/dig.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/player.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/experience.hpp"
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

using Update = void (*)(Tx&, EntityId);

/// A kind that is not listed falls and floats as a mob does.
constexpr auto updates = [] {
  std::array<Update, data::entity_kind_count> table{};
  table.fill(update_mob);
  const auto list = [&table](EntityKind kind, Update update) { table[static_cast<std::size_t>(kind)] = update; };
  list(entity_kinds::player, update_player);
  list(entity_kinds::falling_block, update_falling_block);
  list(entity_kinds::item, update_dropped_item);
  list(entity_kinds::experience_orb, update_orb);
  list(entity_kinds::tnt, update_primed_tnt);
  list(entity_kinds::lightning_bolt, update_lightning);
  list(entity_kinds::arrow, update_arrow);
  list(entity_kinds::spectral_arrow, update_arrow);
  for (const EntityKind kind :
       {entity_kinds::snowball, entity_kinds::egg, entity_kinds::ender_pearl, entity_kinds::experience_bottle,
        entity_kinds::splash_potion, entity_kinds::small_fireball, entity_kinds::fireball}) {
    list(kind, update_thrown);
  }
  return table;
}();

}  // namespace

void update_entity(Tx& tx, EntityId entity) {
  const auto* identity = tx.find<Identity>(entity);
  if (identity == nullptr) {
    return;
  }
  const EntityKind kind = identity->kind;
  if (kind != entity_kinds::player && is_in_void(tx, entity) && tx.find<Leaving>(entity) == nullptr) {
    tx.set(entity, Expired{});
  } else {
    updates[static_cast<std::size_t>(kind)](tx, entity);
  }
}

}  // namespace orrery
