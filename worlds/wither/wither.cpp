#include "worlds/wither/wither.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "worlds/blasts/explosion.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/name.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/ranged.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/model/boss_bar.hpp"
#include "worlds/model/wither.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr float birth_blast_radius = 7;
constexpr std::int32_t forming_heal_interval_ticks = 10;
constexpr float forming_heal_points = 10;
constexpr float wither_volume = 32;
constexpr double wither_bar_blocks = 160;
constexpr double hunting_range_blocks = 20;
constexpr std::size_t prey_sampled_per_cell = 2;
constexpr double looming_height_blocks = 5;
constexpr double looming_distance_blocks = 3;
constexpr double wither_thrust = 0.04;
constexpr std::int32_t skull_interval_ticks = 40;
constexpr double skull_speed = 0.9;

bool is_forming(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  return mob.tx.find<Forming>(mob.id) != nullptr;
}

bool is_armoured(const Mob& mob) {
  return mob.tx.get<Health>(mob.id).points <= max_health_of(mob.tx, mob.id) / 2;
}

void take_form(const Mob& mob, Forming forming) {
  if (forming.ticks_left > 1) {
    --forming.ticks_left;
    mob.tx.set(mob.id, forming);
    heal(mob.tx, mob.id, forming.ticks_left % forming_heal_interval_ticks == 0 ? forming_heal_points : 0);
  } else if (has_room_to_explode(mob.tx, mob.position())) {
    mob.tx.erase<Forming>(mob.id);
    explode(mob.tx, {.center = eye_position(mob.tx, mob.id),
                     .radius = birth_blast_radius,
                     .source = mob.id,
                     .culprit = mob.id,
                     .drop_decay = GameRule::mob_explosion_drop_decay,
                     .breaks_blocks = rule_is_on(mob.tx, GameRule::mob_griefing)});
    sound_for_all(mob.tx, mob.id, "entity.wither.spawn", wither_volume);
  }
}

void loom(const Mob& mob) {
  if (const auto* forming = mob.tx.find<Forming>(mob.id)) {
    take_form(mob, *forming);
  }
  const float progress = std::min(mob.tx.get<Health>(mob.id).points / max_health_of(mob.tx, mob.id), 1.0F);
  mob.tx.put_row(mob.tx.get<Identity>(mob.id).uuid, LocalBar{{.title = display_name(mob.tx, mob.id),
                                                              .progress = progress,
                                                              .color = BossColor::purple,
                                                              .darkens_sky = true},
                                                             mob.position(),
                                                             wither_bar_blocks});
}

void smash_surroundings(const Mob& mob) {
  const BlockPos feet = block_at(mob.position());
  bool broke = false;
  for (int y = 0; y <= 3; ++y) {
    for (int x = -1; x <= 1; ++x) {
      for (int z = -1; z <= 1; ++z) {
        const BlockPos at = feet + BlockPos{x, y, z};
        broke |= !is_in<"wither_immune">(state_at(mob.tx, at)) && destroy_block(mob.tx, at);
      }
    }
  }
  if (broke) {
    sound_for_all(mob.tx, mob.id, "entity.wither.break_block", 2);
  }
}

void recover(const Mob& mob) {
  heal(mob.tx, mob.id, 1);
  const Condition condition = condition_of(mob.tx, mob.id);
  if ((condition.immune_ticks > 0 || condition.credit_ticks > 0) && rule_is_on(mob.tx, GameRule::mob_griefing)) {
    smash_surroundings(mob);
  }
}

/// A player, or else anything alive that is not undead.
EntityId wither_prey(const Mob& mob) {
  if (const EntityId player = nearest_visible_player(mob); player != EntityId::none) {
    return player;
  }
  Random random = mob.random("prey");
  const Box range = Box{mob.position(), mob.position()}.grown({hunting_range_blocks, 0, hunting_range_blocks});
  std::vector<EntityId> others = mob.tx.sample_near(range, prey_sampled_per_cell, random.next());
  std::erase_if(others, [&](EntityId other) {
    return !is_fair_game(mob.tx, other) || distance_to(mob, other) > hunting_range_blocks ||
           has_kind_tag(mob.tx, other, "wither_friends");
  });
  const EntityId chosen = others.empty() ? EntityId::none : others.at(random.below(static_cast<int>(others.size())));
  return chosen != EntityId::none && can_see(mob, chosen) ? chosen : EntityId::none;
}

/// From above, until its armour brings it down to its target's level.
bool bombard(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  const EntityId target = target_of(mob);
  if (target == EntityId::none) {
    return false;
  }
  const Vec3 line =
      mob.tx.get<Body>(target).position + Vec3{0, is_armoured(mob) ? 0 : looming_height_blocks, 0} - mob.position();
  const double distance = std::sqrt(line.length_squared());
  const Vec3 pull =
      distance > looming_distance_blocks ? line * (1 / distance) : Vec3{0, line.y / looming_distance_blocks, 0};
  push(mob.tx, mob.id, pull * wither_thrust);
  look_at(mob, target);
  if (sees_target(mob) && is_ready_to_attack(mob)) {
    shoot_at(mob, target, {.kind = entity_kinds::wither_skull, .speed = skull_speed});
    sound_for_all(mob.tx, mob.id, "entity.wither.shoot", 2);
    delay_attack(mob, skull_interval_ticks);
  }
  return true;
}

bool wither_shrugs(const Mob& mob, const Damage& damage) {
  const bool by_friend =
      mob.tx.find<Identity>(damage.attacker) != nullptr && has_kind_tag(mob.tx, damage.attacker, "wither_friends");
  const bool by_arrow = damage.type == damage_types::arrow || damage.type == damage_types::trident;
  return by_friend || data::has_tag(damage.type, data::DamageTag::wither_immune_to) || (by_arrow && is_armoured(mob));
}

}  // namespace

void retire_wither_bars(Tx& tx) {
  std::vector<Uuid> orphans;
  for (const auto& [owner, bar] : tx.rows<LocalBar>()) {
    if (bar.looks.darkens_sky && !is_alive(tx, tx.entity_with(owner))) {
      orphans.push_back(owner);
    }
  }
  for (const Uuid owner : orphans) {
    tx.erase_row<LocalBar>(owner);
  }
}

void add_wither(SpeciesTable& table) {
  Species& wither = table[entity_kinds::wither];
  wither.goals = {
      {.wants = is_forming, .run = is_forming}, {.wants = goals::has_target, .run = bombard}, goals::stroll()};
  wither.traits.retaliates = true;
  wither.choose_target = wither_prey;
  wither.dodges = wither_shrugs;
  wither.each_tick = loom;
  wither.each_second = recover;
}

}  // namespace orrery
