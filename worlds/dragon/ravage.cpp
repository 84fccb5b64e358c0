#include <algorithm>
#include <vector>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/dragon/parts.hpp"
#include "worlds/dragon/wyrm.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr float wing_damage = 5;
constexpr float bite_damage = 10;
constexpr double wing_force = 4;
constexpr double wing_lift = 0.2;
constexpr Vec3 wing_sweep{4, 2, 4};

std::vector<EntityId> victims_in(const View& view, const Box& box) {
  std::vector<EntityId> found = view.entities_in(box);
  std::erase_if(found, [&](EntityId other) {
    return !is_alive(view, other) || is_untouchable(view, other) || view.find<Dragon>(other) != nullptr;
  });
  return found;
}

void beat_wing(Tx& tx, EntityId dragon, const Box& wing, Vec3 middle) {
  const bool hurts = !is_sitting(tx.get<Dragon>(dragon).phase);
  for (const EntityId victim : victims_in(tx, wing.grown(wing_sweep).moved({0, -wing_sweep.y, 0}))) {
    Vec3 away = tx.get<Body>(victim).position - middle;
    away.y = 0;
    const bool was_hurt = hurts && hurt(tx, victim, {damage_types::mob_attack, wing_damage, dragon});
    // As in the game, a player feels the gust only with a blow, so one can stand by a sitting dragon.
    if (was_hurt || !is_player(tx, victim)) {
      push(tx, victim, away * (wing_force / std::max(away.length_squared(), 1.0)) + Vec3{0, wing_lift, 0});
    }
  }
}

/// Returns whether any block stood firm.
bool break_through(Tx& tx, const Box& box) {
  const bool griefs = rule_is_on(tx, GameRule::mob_griefing);
  const BlockPos low = block_at(box.min);
  const BlockPos high = block_at(box.max);
  bool held = false;
  bool broke = false;
  for (BlockPos at = low; at.x <= high.x; ++at.x) {
    for (at.z = low.z; at.z <= high.z; ++at.z) {
      for (at.y = low.y; at.y <= high.y; ++at.y) {
        const BlockState state = state_at(tx, at);
        if (data::is_air(state) || is_in<"dragon_transparent">(state)) {
          continue;
        }
        const bool yields = griefs && !is_in<"dragon_immune">(state);
        held |= !yields;
        broke |= yields && remove_block(tx, at);
      }
    }
  }
  if (broke) {
    show_spectacle(tx, Spectacle::block_burst, block_at((box.min + box.max) * 0.5));
  }
  return held;
}

}  // namespace

void ravage(Tx& tx, EntityId dragon) {
  using enum DragonPart;
  const DragonParts parts = parts_of(tx, dragon);
  // It flinches for as long as a blow spares it the next.
  if (condition_of(tx, dragon).immune_ticks == 0) {
    for (const DragonPart wing : {left_wing, right_wing}) {
      beat_wing(tx, dragon, parts[wing], foot_of(parts[body]));
    }
    for (const DragonPart jaws : {head, neck}) {
      for (const EntityId victim : victims_in(tx, parts[jaws].grown({1, 1, 1}))) {
        hurt(tx, victim, {damage_types::mob_attack, bite_damage, dragon});
      }
    }
  }
  bool in_wall = false;
  for (const DragonPart part : {head, neck, body}) {
    in_wall |= break_through(tx, parts[part]);
  }
  Dragon state = tx.get<Dragon>(dragon);
  state.in_wall = in_wall;
  tx.set(dragon, state);
}

}  // namespace orrery
