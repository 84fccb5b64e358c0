#pragma once

#include "tests/worlds/support/play.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"

namespace orrery::testing {

/// Alex regains no health unless a test says so, so that every hurt can be read off.
class Survivor : public Play {
 protected:
  static constexpr Vec3 home{0.5, ground, 0.5};

  Survivor() { set_rule(GameRule::natural_health_regeneration, 0); }

  void set_rule(GameRule rule, int value) {
    edit([=](Tx& tx) { set_game_rule(tx, rule, value); });
  }
  void set_difficulty(Difficulty difficulty) {
    edit([=](Tx& tx) { set_environment(tx, {.difficulty = difficulty}); });
  }
  void set(const auto& component) {
    edit([&](Tx& tx) { tx.set(alex, component); });
  }
  void give(Effect effect, int ticks, int amplifier = 0) {
    edit([=, this](Tx& tx) { add_effect(tx, alex, {effect, ticks, amplifier}); });
  }
  EntityId summon(EntityKind kind, Vec3 at) {
    EntityData entity = make_entity(kind, {at});
    entity.set(Mindless{});
    return spawn(entity);
  }

  /// What one blow takes from a rested Alex.
  float loss_from(const Damage& damage) {
    edit([&](Tx& tx) {
      tx.erase<Condition>(alex);
      tx.set(alex, Health{player_max_health});
      hurt(tx, alex, damage);
    });
    return player_max_health - health();
  }

  float health() const { return health_of(alex); }
  float health_of(EntityId entity) const { return view().get<Health>(entity).points; }
  const Hunger& hunger() const { return view().get<Hunger>(alex); }
  Condition condition() const { return condition_of(view(), alex); }
  int level_of(Effect effect) const { return effect_level(view(), alex, effect); }
  std::string last_words() const { return plain_text(last<events::Died>().at(0).message); }

  static ItemStack enchanted(Item item, const std::string& enchantment, int level) {
    return with_enchantments({item, 1}, {{enchantment, level}});
  }
};

}  // namespace orrery::testing
