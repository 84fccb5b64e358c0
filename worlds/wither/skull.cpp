#include <array>

#include "worlds/blasts/explosion.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/wither/wither.hpp"

namespace orrery {
namespace {

constexpr float skull_damage = 8;
constexpr float healing_per_kill = 5;
/// By difficulty.
constexpr std::array withering_ticks{0, 0, 200, 800};

}  // namespace

void update_wither_skull(Tx& tx, EntityId skull) {
  const auto impact = tx.find<Expired>(skull) == nullptr ? fly(tx, skull, {.drag = 1, .water_drag = 1}) : std::nullopt;
  if (!impact) {
    return;
  }
  const EntityId owner = owner_of(tx, skull);
  const bool was_alive = is_alive(tx, impact->entity);
  if (hurt(tx, impact->entity, {damage_types::wither_skull, skull_damage, owner, skull}) && was_alive) {
    add_effect(tx, impact->entity,
               {effects::wither, withering_ticks.at(static_cast<std::size_t>(difficulty_of(tx))), 1});
    heal(tx, owner, is_alive(tx, impact->entity) ? 0 : healing_per_kill);
  }
  explode(tx, {.center = impact->point,
               .radius = 1,
               .source = skull,
               .culprit = owner,
               .drop_decay = GameRule::mob_explosion_drop_decay,
               .breaks_blocks = rule_is_on(tx, GameRule::mob_griefing)});
  tx.set(skull, Expired{});
}

}  // namespace orrery
