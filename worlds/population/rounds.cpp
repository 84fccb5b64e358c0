#include "worlds/population/rounds.hpp"

#include "worlds/environment/game_rules.hpp"
#include "worlds/model/animals.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/monsters.hpp"
#include "worlds/population/crowd.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double company_blocks = 32;
constexpr std::int32_t patience_ticks = 600;
/// Of leaving on any one tick, once a mob's patience is over.
constexpr int odds_against_leaving = 800;

}  // namespace

void dismiss_far_from(Tx& tx, const Crowd& watchers) {
  for (const EntityId mob : tx.entities_with<Fleeting>()) {
    const Vec3 at = tx.get<Body>(mob).position;
    const std::int32_t alone_ticks = tx.get<Fleeting>(mob).alone_ticks;
    if (watchers.any_within(at, company_blocks) || tx.find<CarriedBlock>(mob) != nullptr) {
      tx.set(mob, Fleeting{});
    } else if (!watchers.any_within(at, range_of(data::category_of(tx.get<Identity>(mob).kind))) ||
               (alone_ticks >= patience_ticks &&
                random_for(tx, "despawn", mob).below(odds_against_leaving) < population_round_ticks)) {
      tx.set(mob, Expired{});
    } else if (alone_ticks < patience_ticks) {
      tx.set(mob, Fleeting{alone_ticks + population_round_ticks});
    }
  }
}

void renew_population(Tx& tx) {
  const bool spawns = rule_is_on(tx, GameRule::spawn_mobs);
  if (!spawns && tx.entities_with<Fleeting>().empty()) {
    return;
  }
  const Crowd watchers = watchers_in(tx);
  if (watchers.places().empty()) {
    return;
  }
  if (spawns) {
    spawn_near(tx, watchers);
  }
  dismiss_far_from(tx, watchers);
}

}  // namespace orrery
