#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/mobs/illagers/illagers.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/model/raids.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

// Counted from the blow on the shield. Clients keep the same times.
constexpr std::int32_t stun_ticks = 40;
constexpr std::int32_t roar_ticks = 50;
constexpr std::int32_t recovery_ticks = 60;
constexpr Vec3 roar_reach{4, 4, 4};
constexpr float roar_damage = 6;
constexpr double ravager_shove = 1;
constexpr int roar_particles = 40;
constexpr std::uint64_t trampling_turn_ticks = 4;
/// A little more than the game's, since its paths keep clear of leaves.
constexpr Vec3 trampling_reach{0.6, 0, 0.6};

void shove(const Mob& mob, EntityId victim) {
  knock_back(mob.tx, victim, ravager_shove, mob.tx.get<Body>(victim).position - mob.position());
}

void toss_head(const Mob& mob, EntityId /*victim*/) {
  show_status(mob.tx, mob.id, EntityStatus::attacked);
  sound_for_all(mob.tx, mob.id, "entity.ravager.attack");
}

void reel_or_shove(const Mob& mob, EntityId player) {
  if (mob.random("stun").below(2) == 0) {
    mob.tx.set(mob.id, Stunned{});
    show_status(mob.tx, mob.id, EntityStatus::stunned);
    sound_for_all(mob.tx, mob.id, "entity.ravager.stunned");
  } else {
    toss_head(mob, player);
    shove(mob, player);
  }
}

void roar(const Mob& mob) {
  const Box box = occupied_box(mob.tx, mob.id);
  show_particles(mob.tx, "poof", (box.min + box.max) * 0.5, roar_particles, {}, 0.2F);
  for (const EntityId other : mob.tx.entities_in(box.grown(roar_reach))) {
    if (is_fair_game(mob.tx, other) && mob.tx.get<Identity>(other).kind != mob.kind) {
      if (!has_kind_tag(mob.tx, other, "illager")) {
        hurt(mob.tx, other, {damage_types::mob_attack, roar_damage, mob.id});
      }
      shove(mob, other);
    }
  }
}

bool is_stunned(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  return mob.tx.find<Stunned>(mob.id) != nullptr;
}

bool reel_and_roar(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  const std::int32_t ticks = ticks_pursued(mob, mind);
  if (ticks == stun_ticks) {
    sound_for_all(mob.tx, mob.id, "entity.ravager.roar");
  } else if (ticks == roar_ticks) {
    roar(mob);
  }
  return ticks < recovery_ticks;
}

void recover(const Mob& mob) {
  mob.tx.erase<Stunned>(mob.id);
}

void trample(const Mob& mob) {
  if (!has_turn(mob.tx, mob.id, trampling_turn_ticks) || (!is_walking(mob) && target_of(mob) == EntityId::none) ||
      !mob.tx.surrounded(chunk_at(mob.position())) || !rule_is_on(mob.tx, GameRule::mob_griefing)) {
    return;
  }
  const Box box = occupied_box(mob.tx, mob.id).grown(trampling_reach);
  const BlockPos low = block_at(box.min);
  const BlockPos high = block_at(box.max);
  for (int x = low.x; x <= high.x; ++x) {
    for (int y = low.y; y <= high.y; ++y) {
      for (int z = low.z; z <= high.z; ++z) {
        if (const BlockState state = state_at(mob.tx, {x, y, z}); data::is_leaves(state) || is_in<"crops">(state)) {
          destroy_block(mob.tx, {x, y, z});
        }
      }
    }
  }
}

}  // namespace

void add_ravager(SpeciesTable& table) {
  Species& ravager = table[entity_kinds::ravager];
  make_raider(ravager, {{.wants = is_stunned, .run = reel_and_roar, .stop = recover}, goals::melee(1.15)}, 1);
  ravager.struck = toss_head;
  ravager.parried = reel_or_shove;
  ravager.each_tick = trample;
}

}  // namespace orrery
