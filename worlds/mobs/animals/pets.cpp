#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/animals/animals.hpp"
#include "worlds/mobs/animals/breeding.hpp"
#include "worlds/mobs/animals/sheep.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr int odds_against_taming = 3;
constexpr double left_behind_blocks = 10;
constexpr double too_far_to_walk_blocks = 12;
constexpr int landing_range_blocks = 3;
constexpr double hunting_blocks = 16;
constexpr std::int32_t mean_ticks_between_hunts = 100;
/// Around the owner, for whom they have struck.
constexpr double quarrel_blocks = 8;
constexpr std::size_t quarrels_per_cell = 8;

bool is_sitting(const View& view, EntityId pet) {
  const auto* tame = view.find<Tame>(pet);
  return tame != nullptr && tame->sitting;
}

/// None unless they are alive in this world, and no spectator.
EntityId owner_of(const Mob& mob) {
  const auto* tame = mob.tx.find<Tame>(mob.id);
  const EntityId owner = tame != nullptr ? mob.tx.entity_with(tame->owner) : EntityId::none;
  return is_alive(mob.tx, owner) && !is_spectator(mob.tx, owner) ? owner : EntityId::none;
}

void set_sitting(const Mob& mob, bool sitting) {
  Tame tame = mob.tx.get<Tame>(mob.id);
  tame.sitting = sitting;
  mob.tx.set(mob.id, tame);
}

bool wants_to_sit(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  return is_sitting(mob.tx, mob.id);
}

bool stay(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  if (is_sitting(mob.tx, mob.id) && condition_of(mob.tx, mob.id).immune_ticks > 0) {
    set_sitting(mob, false);
  }
  return is_sitting(mob.tx, mob.id);
}

bool misses_owner(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  mind.subject = owner_of(mob);
  return mind.subject != EntityId::none && distance_to(mob, mind.subject) > left_behind_blocks;
}

bool heel(const Mob& mob, const Goal& goal, Mind& mind) {
  if (owner_of(mob) != mind.subject || distance_to(mob, mind.subject) <= goal.range_blocks) {
    return false;
  }
  if (distance_to(mob, mind.subject) < too_far_to_walk_blocks) {
    follow(mob, mind.subject, goal.speed);
  } else if (has_turn(mob.tx, mob.id, turn_ticks)) {
    if (const auto place = random_place(mob, mob.tx.get<Body>(mind.subject).position, landing_range_blocks)) {
      teleport_within(mob.tx, mob.id, {*place, mob.tx.get<Body>(mob.id).rotation});
      return false;
    }
  }
  return true;
}

bool shies_away(const Mob& mob, const Goal& goal, Mind& mind) {
  return mob.tx.find<Tame>(mob.id) == nullptr && goals::flee(goal.other, 0, 0).wants(mob, goal, mind);
}

bool may_attack_for(const Mob& mob, EntityId owner, EntityId enemy) {
  if (!is_fair_game(mob.tx, enemy) || enemy == owner || mob.tx.find<Tame>(enemy) != nullptr) {
    return false;
  }
  const EntityKind kind = mob.tx.get<Identity>(enemy).kind;
  return kind != entity_kinds::creeper && kind != entity_kinds::ghast && kind != entity_kinds::armor_stand &&
         (kind != entity_kinds::player || rule_is_on(mob.tx, GameRule::pvp));
}

/// Whoever has lately hurt the owner, or been hurt by them.
EntityId enemy_of_owner(const Mob& mob, EntityId owner) {
  if (const EntityId attacker = last_attacker(mob_of(mob.tx, owner)); may_attack_for(mob, owner, attacker)) {
    return attacker;
  }
  const Vec3 at = mob.tx.get<Body>(owner).position;
  const Box around = Box{at, at}.grown({quarrel_blocks, quarrel_blocks, quarrel_blocks});
  for (const EntityId other : mob.tx.sample_near(around, quarrels_per_cell, mob.random("quarrel").next())) {
    if (last_attacker(mob_of(mob.tx, other)) == owner && may_attack_for(mob, owner, other)) {
      return other;
    }
  }
  return EntityId::none;
}

EntityId choose_wolfs_target(const Mob& mob) {
  if (mob.tx.find<Tame>(mob.id) != nullptr) {
    const EntityId owner = is_sitting(mob.tx, mob.id) ? EntityId::none : owner_of(mob);
    return owner != EntityId::none ? enemy_of_owner(mob, owner) : EntityId::none;
  }
  if (feels_like(mob, "hunt", mean_ticks_between_hunts)) {
    for (const EntityKind kind : {entity_kinds::skeleton, entity_kinds::sheep, entity_kinds::rabbit}) {
      if (const EntityId prey = nearest_visible(mob, kind, hunting_blocks); prey != EntityId::none) {
        return prey;
      }
    }
  }
  return EntityId::none;
}

void try_taming(const Mob& mob, const Offer& offer) {
  // The count differs from one try to the next, even within a tick.
  Random random(combine(mob.random("taming").next(), offer.stack.count));
  use_up_held(mob.tx, offer.player, offer.hand);
  if (random.below(odds_against_taming) != 0) {
    show_status(mob.tx, mob.id, EntityStatus::taming_failed);
    return;
  }
  const float wild_health = max_health_of(mob.tx, mob.id);
  clear_mind(mob.tx, mob.id);
  mob.tx.erase<Fleeting>(mob.id);
  mob.tx.set(mob.id, Tame{.owner = mob.tx.get<Identity>(offer.player).uuid, .sitting = true});
  heal(mob.tx, mob.id, max_health_of(mob.tx, mob.id) - wild_health);
  show_status(mob.tx, mob.id, EntityStatus::tamed);
}

bool nurse(const Mob& mob, const Offer& offer) {
  if (!is_food_for(mob.kind, offer.stack.item) || mob.tx.get<Health>(mob.id).points >= max_health_of(mob.tx, mob.id)) {
    return false;
  }
  const data::FoodFacts* food = data::food_of(offer.stack.item);
  const int points = (food != nullptr ? food->nutrition : 1) * (mob.kind == entity_kinds::wolf ? 2 : 1);
  heal(mob.tx, mob.id, static_cast<float>(points));
  use_up_held(mob.tx, offer.player, offer.hand);
  return true;
}

bool tend_pet(const Mob& mob, const Offer& offer) {
  if (mob.tx.find<Tame>(mob.id) == nullptr) {
    const Item item = offer.stack.item;
    if (mob.kind == entity_kinds::wolf ? item == items::bone && target_of(mob) == EntityId::none
                                       : is_food_for(mob.kind, item)) {
      try_taming(mob, offer);
      return true;
    }
    return !is_food_for(mob.kind, item) && feed(mob, offer);
  }
  if (nurse(mob, offer) || feed(mob, offer)) {
    return true;
  }
  if (owner_of(mob) != offer.player) {
    return false;
  }
  Tame tame = mob.tx.get<Tame>(mob.id);
  if (const auto dye = dye_of(offer.stack.item); dye && *dye != tame.collar) {
    tame.collar = *dye;
    mob.tx.set(mob.id, tame);
    use_up_held(mob.tx, offer.player, offer.hand);
    return true;
  }
  // A client that foresees nothing clicks with both hands.
  if (offer.hand == Hand::main) {
    clear_mind(mob.tx, mob.id);
    set_sitting(mob, !tame.sitting);
  }
  return false;
}

}  // namespace

void add_pets(SpeciesTable& table) {
  const Goal sit{.wants = wants_to_sit, .run = stay};
  const auto follow_owner = [](double close_blocks) {
    return Goal{.wants = misses_owner, .run = heel, .range_blocks = close_blocks};
  };

  Species& wolf = table[entity_kinds::wolf];
  wolf.goals = {sit,           goals::leap(),   goals::melee(),          follow_owner(2),
                goals::mate(), goals::stroll(), goals::look_at_player(8)};
  wolf.traits.retaliates = true;
  wolf.traits.calls_for_help = true;
  wolf.choose_target = choose_wolfs_target;

  Goal shy = goals::flee(entity_kinds::player, 16, 1.33);
  shy.wants = shies_away;
  Species& cat = table[entity_kinds::cat];
  cat.goals = {sit, goals::panic(1.5),  goals::mate(0.8),         goals::tempted(0.6), follow_owner(5),
               shy, goals::stroll(0.8), goals::look_at_player(10)};

  for (Species* pet : {&wolf, &cat}) {
    pet->each_second = grow_older;
    pet->interact = tend_pet;
  }
}

}  // namespace orrery
