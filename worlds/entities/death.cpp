#include "worlds/entities/death.hpp"

#include <algorithm>
#include <utility>

#include "worlds/data/damage_types.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/input/dig.hpp"
#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/scripts/hooks.hpp"
#include "worlds/survival/death_message.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/survival/rest/sleep.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/vehicles/cargo.hpp"

namespace orrery {
namespace {

constexpr std::int32_t dying_ticks = 20;

constexpr std::int32_t points_dropped_per_level = 7;
constexpr std::int32_t max_points_dropped = 100;

void drop_belongings(Tx& tx, EntityId player) {
  Inventory inventory = tx.get<Inventory>(player);
  for (ItemStack& stack : inventory.stacks) {
    stack = enchantment_level(stack, "vanishing_curse") > 0 ? ItemStack{} : stack;
  }
  tx.set(player, std::move(inventory));
  scatter_inventory(tx, player);
  const std::int32_t levels = std::min(experience_level(tx, player), max_points_dropped);
  spawn_orbs(tx, tx.get<Body>(player).position, std::min(levels * points_dropped_per_level, max_points_dropped));
  tx.set(player, Experience{.enchanting_seed = enchanting_seed(tx, player)});
}

void kill_player(Tx& tx, EntityId player, const Text& message) {
  stop_digging(tx, player);
  close_window(tx, player);
  tx.erase<UsingItem>(player);
  if (!is_spectator(tx, player) && !rule_is_on(tx, GameRule::keep_inventory)) {
    drop_belongings(tx, player);
  }
  const bool announced = rule_is_on(tx, GameRule::show_death_messages);
  tx.emit(events::Died{player, announced ? message : Text()});
  if (announced) {
    tx.report(reports::Announced{message, tx.get<Identity>(player).uuid});
  }
}

}  // namespace

void kill(Tx& tx, EntityId entity) {
  if (tx.find<Health>(entity) == nullptr) {
    spill_cargo(tx, entity);
    tx.remove(entity);
  } else if (!is_dead(tx, entity)) {
    die(tx, entity, {damage_types::generic_kill});
  }
}

void die(Tx& tx, EntityId entity, const Damage& cause) {
  wake(tx, entity);
  tx.set(entity, Health{});
  const EntityId killer = killer_of(tx, entity, cause);
  scripts::announce(tx, Hook::death, [&] {
    return Happening{.subject = scripts::uuid_or_zero(tx, entity),
                     .other = scripts::uuid_or_zero(tx, killer),
                     .text = std::string(data::name_of(cause.type))};
  });
  if (is_player(tx, killer)) {
    tx.report(reports::Killed{tx.get<Identity>(entity), tx.get<Identity>(killer).uuid});
  } else if (is_player(tx, entity)) {
    tx.report(reports::Killed{tx.get<Identity>(entity)});
  }
  if (is_player(tx, entity)) {
    kill_player(tx, entity, death_message(tx, entity, cause));
  } else {
    clear_mind(tx, entity);
    if (const Mob mob = mob_of(tx, entity); mob.species.slain != nullptr) {
      mob.species.slain(mob, killer);
    }
    spill_cargo(tx, entity);
    drop_spoils(tx, entity, cause);
    tx.emit(events::Died{.entity = entity});
  }
  tx.erase<Effects>(entity);
  tx.erase<Condition>(entity);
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

}  // namespace orrery
