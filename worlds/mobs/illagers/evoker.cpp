#include <array>
#include <iterator>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/mobs/illagers/illagers.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t spell_warmup_ticks = 20;
constexpr std::int32_t casting_ticks = 40;
constexpr std::int32_t spell_interval_ticks = 100;

constexpr std::uint64_t vex_interval_ticks = 340;
constexpr int vexes_per_spell = 3;
/// It is the less likely to call more, the nearer it is to having this many around.
constexpr int most_vexes = 8;
constexpr double vex_counting_blocks = 16;
constexpr int vex_scatter_blocks = 2;
constexpr std::int32_t shortest_vex_life_ticks = 600;
constexpr std::int32_t longest_vex_life_ticks = 2380;

/// Against a target this near, the fangs rise in rings and not in a line.
constexpr double fang_ring_range_blocks = 3;
constexpr int fangs_in_line = 16;
constexpr double fang_spacing_blocks = 1.25;
constexpr int fang_rise_blocks = 4;

struct FangRing {
  int count;
  double radius_blocks;
  std::int32_t delay_ticks;
};
constexpr std::array fang_rings{FangRing{5, 1.5, 0}, FangRing{8, 2.5, 3}};

Casting casting_of(const Mob& mob) {
  const auto* casting = mob.tx.find<Casting>(mob.id);
  return casting != nullptr ? *casting : Casting{};
}

EntityId conjure(const Mob& mob, EntityKind kind, Placement placement, std::int32_t ticks) {
  const EntityId conjured = mob.tx.spawn(make_entity(kind, placement));
  mob.tx.set(conjured, Conjured{mob.tx.get<Identity>(mob.id).uuid, ticks});
  return conjured;
}

void raise_fangs_at(const Mob& mob, float yaw, double distance, std::int32_t delay_ticks) {
  const Vec3 near = mob.position() + direction_of({.yaw = yaw}) * distance;
  for (int rise = fang_rise_blocks / 2; rise >= -fang_rise_blocks; --rise) {
    const BlockPos at = block_at(near).above(rise);
    if (data::is_sturdy(state_at(mob.tx, at.below()), Face::up) && !data::is_full_cube(state_at(mob.tx, at))) {
      conjure(mob, entity_kinds::evoker_fangs, {{near.x, at.corner().y, near.z}, {.yaw = yaw}}, delay_ticks);
      return;
    }
  }
}

void raise_fangs(const Mob& mob, EntityId target) {
  const float yaw = mob.tx.get<Body>(mob.id).rotation.yaw;
  if (const Vec3 line = mob.tx.get<Body>(target).position - mob.position();
      distance_to(mob, target) >= fang_ring_range_blocks) {
    for (int index = 0; index < fangs_in_line; ++index) {
      raise_fangs_at(mob, rotation_along(line).yaw, fang_spacing_blocks * (index + 1), index);
    }
    return;
  }
  for (const FangRing& ring : fang_rings) {
    for (int index = 0; index < ring.count; ++index) {
      raise_fangs_at(mob, static_cast<float>(wrap_degrees(yaw + 360.0 * index / ring.count)), ring.radius_blocks,
                     ring.delay_ticks);
    }
  }
}

void call_vexes(const Mob& mob, EntityId target) {
  Random random = mob.random("vexes");
  const auto scatter = [&random] { return random.between(-vex_scatter_blocks, vex_scatter_blocks); };
  for (int index = 0; index < vexes_per_spell; ++index) {
    const BlockPos at = block_at(mob.position()) + BlockPos{scatter(), 1, scatter()};
    if (is_in_world(mob.tx, at)) {
      const std::int32_t life_ticks = random.between(shortest_vex_life_ticks, longest_vex_life_ticks);
      provoke(mob.tx, conjure(mob, entity_kinds::vex, {at.center()}, life_ticks), target);
    }
  }
}

void begin_spell(const Mob& mob) {
  Casting casting = casting_of(mob);
  const bool calls =
      mob.tx.tick() >= casting.next_vexes_tick &&
      std::ssize(nearby(mob, entity_kinds::vex, vex_counting_blocks)) <= mob.random("spell").below(most_vexes);
  casting.spell = calls ? Incantation::vexes : Incantation::fangs;
  casting.next_vexes_tick = calls ? mob.tx.tick() + vex_interval_ticks : casting.next_vexes_tick;
  mob.tx.set(mob.id, casting);
  delay_attack(mob, spell_interval_ticks);
  sound_for_all(mob.tx, mob.id, calls ? "entity.evoker.prepare_summon" : "entity.evoker.prepare_attack");
}

bool wants_to_cast(const Mob& mob, const Goal& goal, Mind& mind) {
  return goals::has_target(mob, goal, mind) && is_ready_to_attack(mob);
}

bool cast_spell(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  const EntityId target = target_of(mob);
  if (target == EntityId::none) {
    return false;
  }
  look_at(mob, target);
  const std::int32_t ticks = ticks_pursued(mob, mind);
  if (ticks == 0) {
    begin_spell(mob);
  } else if (ticks == spell_warmup_ticks) {
    (casting_of(mob).spell == Incantation::vexes ? call_vexes : raise_fangs)(mob, target);
    sound_for_all(mob.tx, mob.id, "entity.evoker.cast_spell");
  }
  return ticks < casting_ticks;
}

void end_spell(const Mob& mob) {
  mob.tx.set(mob.id, Casting{.next_vexes_tick = casting_of(mob).next_vexes_tick});
}

}  // namespace

void add_evoker(SpeciesTable& table) {
  make_raider(table[entity_kinds::evoker],
              {{.wants = wants_to_cast, .run = cast_spell, .stop = end_spell},
               goals::flee(entity_kinds::player, 8, 0.6),
               {.wants = goals::has_target, .run = goals::has_target}},
              0.7);
}

}  // namespace orrery
