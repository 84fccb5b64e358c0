#include "worlds/survival/hunger.hpp"

#include <algorithm>

#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/living.hpp"
#include "worlds/model/player.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr float exhaustion_per_point = 4;
constexpr float max_exhaustion = 40;
constexpr float exhaustion_per_health = 6;
constexpr int food_to_regain_health = 18;
constexpr int sated_interval_ticks = 10;
constexpr int slow_interval_ticks = 80;
constexpr int peaceful_food_interval_ticks = 10;
constexpr int peaceful_health_interval_ticks = 20;
/// How often a player who seems well is asked for their greatest health, which equipment may have changed.
constexpr int check_up_interval_ticks = 20;

/// By Difficulty: starving stops at this much health.
constexpr std::array<float, 4> starved_health{10, 10, 1, 0};

void digest(const View& view, Hunger& hunger) {
  if (hunger.exhaustion <= exhaustion_per_point) {
    return;
  }
  hunger.exhaustion -= exhaustion_per_point;
  if (hunger.saturation > 0) {
    hunger.saturation = std::max(hunger.saturation - 1, 0.0F);
  } else if (difficulty_of(view) != Difficulty::peaceful) {
    hunger.food = std::max(hunger.food - 1, 0);
  }
}

/// Counts a tick, and starts again once `interval_ticks` have passed.
bool has_waited(Hunger& hunger, int interval_ticks) {
  hunger.ticks = hunger.ticks + 1 < interval_ticks ? hunger.ticks + 1 : 0;
  return hunger.ticks == 0;
}

/// Returns the change in health that is due.
float metabolise(Hunger& hunger, bool regains) {
  if (regains && hunger.food >= food_to_regain_health) {
    const bool sated = hunger.food >= full_food && hunger.saturation > 0;
    if (!has_waited(hunger, sated ? sated_interval_ticks : slow_interval_ticks)) {
      return 0;
    }
    const float spent = sated ? std::min(hunger.saturation, exhaustion_per_health) : exhaustion_per_health;
    hunger.exhaustion = std::min(hunger.exhaustion + spent, max_exhaustion);
    return spent / exhaustion_per_health;
  }
  if (hunger.food <= 0) {
    return has_waited(hunger, slow_interval_ticks) ? -1 : 0;
  }
  hunger.ticks = 0;
  return 0;
}

void recover_in_peace(Tx& tx, EntityId player) {
  if (!has_turn(tx, player, peaceful_food_interval_ticks) || difficulty_of(tx) != Difficulty::peaceful ||
      !rule_is_on(tx, GameRule::natural_health_regeneration)) {
    return;
  }
  const bool heals = has_turn(tx, player, peaceful_health_interval_ticks);
  feed(tx, player, 1, heals ? 1 : 0);
  heal(tx, player, heals ? 1 : 0);
}

}  // namespace

void exhaust(Tx& tx, EntityId entity, float exhaustion) {
  if (const auto* before = tx.find<Hunger>(entity); before != nullptr && !is_untouchable(tx, entity)) {
    Hunger hunger = *before;
    hunger.exhaustion = std::min(hunger.exhaustion + exhaustion, max_exhaustion);
    tx.set(entity, hunger);
  }
}

void feed(Tx& tx, EntityId entity, int food, float saturation) {
  if (const auto* before = tx.find<Hunger>(entity)) {
    Hunger hunger = *before;
    hunger.food = std::clamp(hunger.food + std::min(food, full_food), 0, full_food);
    hunger.saturation = std::clamp(hunger.saturation + saturation, 0.0F, static_cast<float>(hunger.food));
    tx.set(entity, hunger);
  }
}

void update_hunger(Tx& tx, EntityId player) {
  recover_in_peace(tx, player);
  Hunger hunger = tx.get<Hunger>(player);
  const float health = tx.get<Health>(player).points;
  const bool seems_well =
      health == player_max_health && hunger.ticks == 0 && hunger.food > 0 && hunger.exhaustion <= exhaustion_per_point;
  if (seems_well && !has_turn(tx, player, check_up_interval_ticks)) {
    return;
  }
  digest(tx, hunger);
  const float most = max_health_of(tx, player);
  const float change = metabolise(hunger, health < most && rule_is_on(tx, GameRule::natural_health_regeneration));
  tx.set(player, hunger);
  if (health > most) {
    limit_health(tx, player);
  } else if (change > 0) {
    heal(tx, player, change);
  } else if (change < 0 && health > starved_health.at(static_cast<std::size_t>(difficulty_of(tx)))) {
    hurt(tx, player, {damage_types::starve, -change});
  }
}

}  // namespace orrery
