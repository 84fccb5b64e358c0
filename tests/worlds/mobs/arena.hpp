#pragma once

#include <algorithm>
#include <cmath>

#include "tests/worlds/support/play.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery::testing {

/// Alex, by day and on normal difficulty, with room for mobs.
class Arena : public Play {
 protected:
  Arena() { set_difficulty(Difficulty::normal); }

  void set_difficulty(Difficulty difficulty) {
    edit([&](Tx& tx) {
      Environment environment = environment_of(tx);
      environment.difficulty = difficulty;
      set_environment(tx, environment);
    });
  }

  /// In the middle of a block.
  EntityId summon(EntityKind kind, int x, int z, int height = 0) {
    return spawn(make_entity(kind, {{x + 0.5, static_cast<double>(ground + height), z + 0.5}}));
  }

  void punch(EntityId mob) {
    edit([&](Tx& tx) { hurt(tx, mob, {damage_types::player_attack, 1, alex}); });
  }

  template <class Component>
  bool has(EntityId entity) const {
    return view().find<Component>(entity) != nullptr;
  }
  float health(EntityId entity) const { return view().get<Health>(entity).points; }
  double gap(EntityId first, EntityId second) const {
    return std::sqrt((position(first) - position(second)).length_squared());
  }
  std::vector<EntityId> all(EntityKind kind) const {
    return view().entities_in(Box{{-99, -99, -99}, {99, 99, 99}}, kind);
  }

  /// Ticks until it holds, and returns whether it did.
  bool soon(const auto& holds, int most_ticks = 400) {
    for (; most_ticks > 0 && !holds(); --most_ticks) {
      tick();
    }
    return holds();
  }

  /// The health that Alex loses to the next blow; 0 if none comes.
  float next_blow(int most_ticks = 400) {
    float before = health(alex);
    const auto is_hurt = [&] {
      before = std::max(before, health(alex));
      return health(alex) < before;
    };
    return soon(is_hurt, most_ticks) ? before - health(alex) : 0;
  }
};

}  // namespace orrery::testing
