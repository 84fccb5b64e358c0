#include "worlds/survival/burning.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/data/attributes.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr int burn_interval_ticks = 20;
/// The most that the game can save.
constexpr double max_fire_ticks = INT16_MAX;

}  // namespace

bool is_burning(const View& view, EntityId entity) {
  return condition_of(view, entity).fire_ticks > 0;
}

void set_on_fire(Tx& tx, EntityId entity, int ticks) {
  const auto* identity = tx.find<Identity>(entity);
  if (identity == nullptr || data::is_fire_immune(identity->kind) || is_untouchable(tx, entity)) {
    return;
  }
  const double scaled = std::ceil(ticks * attribute_of(tx, entity, attributes::burning_time));
  Condition condition = condition_of(tx, entity);
  condition.fire_ticks = std::max(condition.fire_ticks, static_cast<int>(std::clamp(scaled, 0.0, max_fire_ticks)));
  condition.frozen_ticks = 0;
  set_condition(tx, entity, condition);
}

bool extinguish(Tx& tx, EntityId entity) {
  if (!is_burning(tx, entity)) {
    return false;
  }
  set_condition(tx, entity, &Condition::fire_ticks, 0);
  sound_for_all(tx, entity, "entity.generic.extinguish_fire", 0.7F, 1.6F);
  return true;
}

void update_burning(Tx& tx, EntityId entity, bool in_lava) {
  const int ticks = condition_of(tx, entity).fire_ticks;
  if (ticks <= 0) {
    return;
  }
  set_condition(tx, entity, &Condition::fire_ticks, is_untouchable(tx, entity) ? 0 : ticks - 1);
  if (ticks % burn_interval_ticks == 0 && !in_lava) {
    hurt(tx, entity, {damage_types::on_fire, 1});
  }
}

}  // namespace orrery
