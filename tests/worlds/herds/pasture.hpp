#pragma once

#include <cmath>
#include <vector>

#include "tests/worlds/support/play.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/session.hpp"

namespace orrery::testing {

inline std::vector<EntityId> all_of_kind(const View& view, EntityKind kind) {
  std::vector<EntityId> found = view.entities_with<Identity>();
  std::erase_if(found, [&](EntityId entity) { return view.get<Identity>(entity).kind != kind; });
  return found;
}

class Pasture : public Play {
 protected:
  static constexpr Vec3 within_reach{0.5, ground, 2.5};

  template <class... Components>
  EntityId add(EntityKind kind, Vec3 at = within_reach, const Components&... components) {
    EntityData mob = make_entity(kind, {at});
    (mob.set(components), ...);
    return spawn(mob);
  }

  void click(EntityId target) { perform(actions::UseOnEntity{wire_id_of(target), Hand::main}); }
  void set_rule(GameRule rule, bool on) {
    edit([&](Tx& tx) { set_game_rule(tx, rule, on ? 1 : 0); });
  }

  template <class Component>
  bool has(EntityId entity) const {
    return view().find<Component>(entity) != nullptr;
  }
  double apart(EntityId first, EntityId second) const {
    return std::sqrt((position(first) - position(second)).length_squared());
  }
  /// In orbs and in Alex.
  int experience() const {
    int points = view().get<Experience>(alex).total;
    for (const EntityId orb : view().entities_with<ExperienceOrb>()) {
      points += view().get<ExperienceOrb>(orb).points * view().get<ExperienceOrb>(orb).count;
    }
    return points;
  }

  bool within(int ticks, const auto& holds) {
    for (; ticks > 0 && !holds(); --ticks) {
      tick();
    }
    return holds();
  }
};

}  // namespace orrery::testing
