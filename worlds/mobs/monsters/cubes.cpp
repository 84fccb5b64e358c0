#include "worlds/data/entity_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

// Slimes and magma cubes.
namespace orrery {
namespace {

/// The game's jump, and the gravity that is taken off it before the first move.
constexpr double hop_speed = 0.5;
constexpr double magma_hop_speed_per_size = 0.1;
constexpr double hop_air_grip = 0.02;
constexpr int mean_ticks_between_hops = 20;
constexpr int magma_sloth = 4;
constexpr int chasing_haste = 3;
constexpr int hops_per_heading = 3;
constexpr double cube_sight_height_blocks = 4;
constexpr std::int32_t touch_interval_ticks = 10;
constexpr Vec3 touch_reach{0.3, 0, 0.3};

int size_of(const Mob& mob) {
  return static_cast<int>(mob.tx.scale_of(mob.id));
}

void resize(Tx& tx, EntityId cube, int size) {
  tx.set(cube, CubeSize{size});
  tx.set(cube, Health{.points = max_health_of(tx, cube)});
}

void take_shape_and_touch(const Mob& mob) {
  if (mob.tx.find<CubeSize>(mob.id) == nullptr) {
    resize(mob.tx, mob.id, 1 << mob.random("size").below(3));
  }
  const EntityId target = target_of(mob);
  if (target != EntityId::none && (size_of(mob) > 1 || mob.kind == entity_kinds::magma_cube) &&
      is_ready_to_attack(mob) &&
      occupied_box(mob.tx, mob.id).grown(touch_reach).intersects(occupied_box(mob.tx, target)) &&
      can_see(mob, target)) {
    delay_attack(mob, touch_interval_ticks);
    strike(mob, target);
  }
}

EntityId prey_on_its_level(const Mob& mob) {
  return nearest_visible_on_level(mob, cube_sight_height_blocks);
}

bool always(const Mob& /*mob*/, const Goal& /*goal*/, Mind& /*mind*/) {
  return true;
}

Vec3 ahead_of(const Mob& mob) {
  return direction_of({.yaw = mob.tx.get<Body>(mob.id).rotation.yaw});
}

bool hop(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  const auto speed = [&mob] { return attribute_of(mob.tx, mob.id, attributes::movement_speed); };
  if (!mob.tx.get<Body>(mob.id).on_ground) {
    push(mob.tx, mob.id, ahead_of(mob) * (speed() * hop_air_grip));
    if (!is_in_water(mob)) {
      return true;
    }
  }
  const bool is_magma = mob.kind == entity_kinds::magma_cube;
  const EntityId target = target_of(mob);
  Random random = mob.random("hop");
  if (random.below(mean_ticks_between_hops * (is_magma ? magma_sloth : 1)) >=
      (target != EntityId::none ? chasing_haste : 1)) {
    return true;
  }
  if (target != EntityId::none) {
    look_at(mob, target);
  } else if (random.below(hops_per_heading) == 0) {
    look_at(mob, eye_position(mob.tx, mob.id) + direction_of({.yaw = static_cast<float>(random.below(360))}));
  }
  const double lift = hop_speed + (is_magma ? magma_hop_speed_per_size * size_of(mob) : 0);
  push(mob.tx, mob.id, ahead_of(mob) * (speed() * speed()) + Vec3{0, lift, 0});
  sound_for_all(mob.tx, mob.id, is_magma ? "entity.magma_cube.jump" : "entity.slime.jump",
                0.4F * static_cast<float>(size_of(mob)));
  return true;
}

void split_up(const Mob& mob) {
  const int size = size_of(mob);
  Random random = mob.random("split");
  for (int left = size > 1 ? random.between(2, 4) : 0; left > 0; --left) {
    const Rotation rotation{.yaw = static_cast<float>(random.between(-180, 179))};
    EntityData part = make_entity(mob.kind, {mob.position(), rotation});
    part.set(Body{mob.position(), direction_of(rotation) * (0.05 * size), rotation});
    if (mob.tx.find<Fleeting>(mob.id) != nullptr) {
      part.set(Fleeting{});
    }
    resize(mob.tx, mob.tx.spawn(part), size / 2);
  }
}

}  // namespace

void add_cubes(SpeciesTable& table) {
  for (const EntityKind kind : {entity_kinds::slime, entity_kinds::magma_cube}) {
    Species& species = table[kind];
    species.goals = {{.wants = always, .run = hop}};
    species.traits.retaliates = false;
    species.choose_target = prey_on_its_level;
    species.each_tick = take_shape_and_touch;
    species.leave_remains = split_up;
  }
}

}  // namespace orrery
