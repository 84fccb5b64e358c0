#include "worlds/mobs/animals/breeding.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "worlds/cues/cues.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/animals/horses.hpp"
#include "worlds/mobs/animals/sheep.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t ageing_step_ticks = 20;
constexpr std::int32_t love_ticks = 600;
constexpr std::int32_t courting_ticks = 60;
constexpr std::int32_t rest_ticks = 6000;
/// A meal takes a tenth off what is left of childhood.
constexpr std::int32_t meal_divisor = 10;
constexpr int max_birth_points = 7;

constexpr double kin_range_blocks = 8;
constexpr double mating_blocks = 3;
constexpr double tempting_blocks = 10;
constexpr double begging_blocks = 2.5;
constexpr double near_parent_blocks = 3;
constexpr double lost_parent_blocks = 16;
/// Looking for food and parents is most of what an idle herd costs, so it is done on every other turn.
constexpr std::int32_t look_around_ticks = 2 * turn_ticks;

bool is_in_love(const View& view, EntityId animal) {
  const auto* breeding = view.find<Breeding>(animal);
  const auto* tame = view.find<Tame>(animal);
  return breeding != nullptr && breeding->love_ticks > 0 && is_alive(view, animal) &&
         (tame == nullptr || !tame->sitting);
}

void bear_young(const Mob& mob, EntityId partner) {
  Tx& tx = mob.tx;
  Random random = mob.random("birth");
  EntityData young = make_entity(mob.kind, placement_of(tx.get<Body>(mob.id)));
  young.set(Baby{});
  if (const auto* variant = tx.find<Variant>(random.below(2) == 0 ? mob.id : partner)) {
    young.set(*variant);
  }
  if (const auto* tame = tx.find<Tame>(mob.id)) {
    young.set(Tame{.owner = tame->owner, .collar = tame->collar});
    young.set(Health{.points = max_health_of(tx, mob.id)});
  }
  if (mob.kind == entity_kinds::sheep) {
    young.set(Fleece{lamb_color(fleece_of(tx, mob.id).color, fleece_of(tx, partner).color, random)});
  }
  if (is_horse(mob.kind)) {
    make_foal(tx, young, mob.id, partner, random);
  }
  tx.spawn(young);
}

bool wants_to_mate(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  if (!is_in_love(mob.tx, mob.id)) {
    return false;
  }
  for (const EntityKind kind : {mob.kind, cross_breed_partner_of(mob.kind)}) {
    for (const EntityId other : nearby(mob, kind, kin_range_blocks)) {
      if (is_in_love(mob.tx, other)) {
        mind.subject = other;
        return true;
      }
    }
  }
  return false;
}

bool court(const Mob& mob, const Goal& goal, Mind& mind) {
  if (!is_in_love(mob.tx, mob.id) || !is_in_love(mob.tx, mind.subject)) {
    return false;
  }
  follow(mob, mind.subject, goal.speed);
  if (ticks_pursued(mob, mind) < courting_ticks) {
    return true;
  }
  if (distance_to(mob, mind.subject) < mating_blocks) {
    bear_young(mob, mind.subject);
    for (const EntityId parent : {mob.id, mind.subject}) {
      mob.tx.set(parent, Breeding{.rest_ticks = rest_ticks});
    }
    show_status(mob.tx, mob.id, EntityStatus::in_love);
    if (rule_is_on(mob.tx, GameRule::mob_drops)) {
      spawn_orbs(mob.tx, mob.position(), mob.random("birth points").between(1, max_birth_points));
    }
  }
  return false;
}

bool holds_food(const Mob& mob, EntityId player) {
  return is_food_for(mob.kind, equipped(mob.tx, player, EquipmentSlot::main_hand).item) ||
         is_food_for(mob.kind, equipped(mob.tx, player, EquipmentSlot::off_hand).item);
}

bool smells_food(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  if (!has_turn(mob.tx, mob.id, look_around_ticks)) {
    return false;
  }
  for (const EntityId player : nearby(mob, entity_kinds::player, tempting_blocks)) {
    if (holds_food(mob, player)) {
      mind.subject = player;
      return true;
    }
  }
  return false;
}

bool beg(const Mob& mob, const Goal& goal, Mind& mind) {
  if (!is_alive(mob.tx, mind.subject) || !holds_food(mob, mind.subject) ||
      distance_to(mob, mind.subject) > tempting_blocks) {
    return false;
  }
  if (distance_to(mob, mind.subject) > begging_blocks) {
    follow(mob, mind.subject, goal.speed);
  } else {
    stop_walking(mob);
    look_at(mob, mind.subject);
  }
  return true;
}

bool misses_parent(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  if (!has_turn(mob.tx, mob.id, look_around_ticks) || !is_baby(mob)) {
    return false;
  }
  for (const EntityId other : nearby(mob, mob.kind, kin_range_blocks)) {
    if (mob.tx.find<Baby>(other) == nullptr) {
      mind.subject = other;
      return distance_to(mob, other) > near_parent_blocks;
    }
  }
  return false;
}

bool catch_up(const Mob& mob, const Goal& goal, Mind& mind) {
  if (!is_baby(mob) || !is_alive(mob.tx, mind.subject)) {
    return false;
  }
  follow(mob, mind.subject, goal.speed);
  const double distance = distance_to(mob, mind.subject);
  return distance > near_parent_blocks && distance < lost_parent_blocks;
}

}  // namespace

bool is_food_for(EntityKind kind, Item item) {
  static const auto menus = [] {
    std::array<std::optional<data::Tag>, data::entity_kind_count> tags;
    for (std::size_t index = 0; index < tags.size(); ++index) {
      const auto eater = static_cast<EntityKind>(index);
      const std::string name(data::name_of(eater == entity_kinds::mooshroom ? entity_kinds::cow : eater));
      tags[index] = data::find_tag("item", is_horse(eater) ? "horse_tempt_items" : name + "_food");
    }
    return tags;
  }();
  const auto& menu = menus[static_cast<std::size_t>(kind)];
  return menu && data::contains(*menu, item);
}

bool feed(const Mob& mob, const Offer& offer) {
  const bool is_food = is_food_for(mob.kind, offer.stack.item);
  if (data::spawn_egg_kind(offer.stack.item) == mob.kind) {
    bear_young(mob, mob.id);
  } else if (is_food && is_baby(mob)) {
    shorten_childhood(mob, mob.tx.get<Baby>(mob.id).ticks_left / meal_divisor);
  } else if (is_food && mob.tx.find<Breeding>(mob.id) == nullptr) {
    mob.tx.set(mob.id, Breeding{.love_ticks = love_ticks});
    show_status(mob.tx, mob.id, EntityStatus::in_love);
  } else {
    return false;
  }
  use_up_held(mob.tx, offer.player, offer.hand);
  return true;
}

void shorten_childhood(const Mob& mob, std::int32_t ticks) {
  const auto* baby = mob.tx.find<Baby>(mob.id);
  if (baby != nullptr && baby->ticks_left > ticks) {
    mob.tx.set(mob.id, Baby{baby->ticks_left - ticks});
  } else if (baby != nullptr) {
    mob.tx.erase<Baby>(mob.id);
  }
}

void grow_older(const Mob& mob) {
  shorten_childhood(mob, ageing_step_ticks);
  if (const auto* breeding = mob.tx.find<Breeding>(mob.id)) {
    const Breeding later{std::max(breeding->love_ticks - ageing_step_ticks, 0),
                         std::max(breeding->rest_ticks - ageing_step_ticks, 0)};
    if (later == Breeding{}) {
      mob.tx.erase<Breeding>(mob.id);
    } else {
      mob.tx.set(mob.id, later);
    }
  }
}

Goal goals::mate(double speed) {
  return {.wants = wants_to_mate, .run = court, .speed = speed};
}

Goal goals::tempted(double speed) {
  return {.wants = smells_food, .run = beg, .speed = speed};
}

Goal goals::follow_parent(double speed) {
  return {.wants = misses_parent, .run = catch_up, .speed = speed};
}

void make_breedable(Species& species, double panic_speed, double tempted_speed, double following_speed) {
  species.goals = {goals::panic(panic_speed),
                   goals::mate(),
                   goals::tempted(tempted_speed),
                   goals::follow_parent(following_speed),
                   goals::stroll(),
                   goals::look_at_player(6)};
  species.each_second = grow_older;
  species.interact = feed;
}

}  // namespace orrery
