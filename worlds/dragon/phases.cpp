#include <algorithm>
#include <array>
#include <cmath>

#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/dragon/arena.hpp"
#include "worlds/dragon/parts.hpp"
#include "worlds/dragon/wyrm.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/survival/damage.hpp"

// What the dragon does in the air.
namespace orrery {
namespace {

/// It circles outside the pillars while any has its crystal, and then among them.
struct Ring {
  double radius_blocks = 0;
  int posts = 0;
  int clearance_blocks = 0;
};
constexpr Ring outer_ring{60, 12, 5};
constexpr Ring inner_ring{40, 8, 15};
constexpr int lowest_post_y = 73;
constexpr double post_height_spread_blocks = 20;
constexpr double goal_reached_blocks = 10;
constexpr double dragon_range_blocks = 150;
constexpr double firing_range_blocks = 64;
constexpr double firing_cone_degrees = 10;
constexpr std::int32_t aim_ticks = 5;
constexpr std::int32_t charge_follow_through_ticks = 10;
/// It gives up on a goal that it has not reached by then.
constexpr std::int32_t patience_ticks = 600;
constexpr int turnabout_odds = 8;

/// The post of a ring that is `steps` on from the one nearest to `near`.
Vec3 ring_post(Wyrm& wyrm, const Ring& ring, Vec3 near, int steps) {
  const double spacing = 360.0 / ring.posts;
  const double bearing = near.x != 0 || near.z != 0 ? rotation_along(near).yaw : 0;
  const double yaw = wrap_degrees((std::floor(bearing / spacing + 0.5) + steps) * spacing);
  const BlockPos at = block_at(direction_of({.yaw = static_cast<float>(yaw)}) * ring.radius_blocks);
  const int ground = wyrm.tx.column(at.chunk()) != nullptr ? surface_height(wyrm.tx, at.x, at.z) : 0;
  const int y = std::max(lowest_post_y, ground + ring.clearance_blocks);
  return BlockPos{at.x, y, at.z}.corner() + Vec3{0, wyrm.random.fraction() * post_height_spread_blocks, 0};
}

bool has_arrived(const Wyrm& wyrm) {
  return wyrm.distance_to_goal() < goal_reached_blocks || wyrm.state.ticks > patience_ticks;
}

void start_strafing(Wyrm& wyrm, EntityId prey) {
  wyrm.enter(DragonPhase::strafing);
  wyrm.state.prey = wyrm.tx.get<Identity>(prey).uuid;
}

/// The fewer the crystals, the likelier it is to come down or to attack.
bool break_off_circling(Wyrm& wyrm, int crystals) {
  if (wyrm.random.below(crystals + 3) == 0) {
    wyrm.enter(DragonPhase::approaching);
    return true;
  }
  const Vec3 perch = perch_of(wyrm.tx);
  const EntityId prey = nearest_prey(wyrm.tx, perch, dragon_range_blocks);
  if (prey == EntityId::none) {
    return false;
  }
  const auto remoteness = static_cast<int>((wyrm.tx.get<Body>(prey).position - perch).length_squared() / 512);
  if (wyrm.random.below(remoteness + 2) != 0 && wyrm.random.below(crystals + 2) != 0) {
    return false;
  }
  start_strafing(wyrm, prey);
  return true;
}

void circle(Wyrm& wyrm) {
  if (!has_arrived(wyrm)) {
    return;
  }
  const int crystals = count_pillar_crystals(wyrm.tx);
  if (wyrm.state.goal && break_off_circling(wyrm, crystals)) {
    return;
  }
  const Ring& ring = crystals > 0 ? outer_ring : inner_ring;
  const bool turns_about = wyrm.random.below(turnabout_odds) == 0;
  wyrm.state.clockwise = wyrm.state.clockwise != turns_about;
  const int steps = (turns_about ? ring.posts / 2 : 0) + (wyrm.state.clockwise ? 1 : -1);
  wyrm.state.goal = ring_post(wyrm, ring, wyrm.body.position, steps);
  wyrm.state.ticks = 0;
}

void strafe(Wyrm& wyrm) {
  const EntityId prey = wyrm.tx.entity_with(wyrm.state.prey);
  const Vec3 line = is_fair_game(wyrm.tx, prey) ? wyrm.tx.get<Body>(prey).position - wyrm.body.position : Vec3{};
  const double distance = std::sqrt(line.length_squared());
  if (distance == 0 || distance > dragon_range_blocks || wyrm.state.ticks > patience_ticks) {
    wyrm.enter(DragonPhase::circling);
    return;
  }
  // It sinks as it comes closer.
  wyrm.state.goal = wyrm.body.position + line + Vec3{0, distance / 80 - 0.6, 0};
  if (distance > firing_range_blocks ||
      cast_ray(wyrm.tx, eye_position(wyrm.tx, wyrm.id), eye_position(wyrm.tx, prey))) {
    wyrm.state.aiming_ticks = std::max(wyrm.state.aiming_ticks - 1, 0);
    return;
  }
  ++wyrm.state.aiming_ticks;
  if (wyrm.state.aiming_ticks >= aim_ticks && std::abs(degrees_off(wyrm, line)) < firing_cone_degrees) {
    spit_fireball(wyrm, prey);
    wyrm.enter(DragonPhase::circling);
  }
}

/// From the side that is opposite the nearest player.
void approach(Wyrm& wyrm) {
  if (!wyrm.state.goal) {
    const EntityId prey = nearest_prey(wyrm.tx, perch_of(wyrm.tx), dragon_range_blocks);
    const Vec3 near = prey != EntityId::none ? wyrm.tx.get<Body>(prey).position * -1 : wyrm.body.position;
    wyrm.state.goal = ring_post(wyrm, inner_ring, near, 0);
  } else if (has_arrived(wyrm)) {
    wyrm.enter(DragonPhase::landing);
  }
}

void land(Wyrm& wyrm) {
  if (!wyrm.state.goal) {
    wyrm.state.goal = perch_of(wyrm.tx);
  }
  if (wyrm.distance_to_goal() < 1) {
    wyrm.state.breaths = 0;
    wyrm.enter(DragonPhase::scanning);
  }
}

void take_off(Wyrm& wyrm) {
  if (!wyrm.state.goal) {
    wyrm.state.goal = ring_post(wyrm, inner_ring, dragon_heading(wyrm.body.rotation.yaw), 0);
  } else if ((wyrm.body.position - perch_of(wyrm.tx)).length_squared() > goal_reached_blocks * goal_reached_blocks) {
    wyrm.enter(DragonPhase::circling);
  }
}

void charge_on(Wyrm& wyrm) {
  if (wyrm.state.aiming_ticks > 0 || has_arrived(wyrm)) {
    ++wyrm.state.aiming_ticks;
  }
  if (wyrm.state.aiming_ticks > charge_follow_through_ticks) {
    wyrm.enter(DragonPhase::circling);
  }
}

void fly_home_to_die(Wyrm& wyrm) {
  if (!wyrm.state.goal && fight_of(wyrm.tx, wyrm.id) != nullptr) {
    wyrm.state.goal = perch_of(wyrm.tx);
  }
  if (has_arrived(wyrm) || wyrm.distance_to_goal() > dragon_range_blocks) {
    wyrm.enter(DragonPhase::dying);
    wyrm.body.velocity = {};
    die(wyrm.tx, wyrm.id, {damage_types::generic});
  }
}

}  // namespace

void decide(Wyrm& wyrm) {
  using enum DragonPhase;
  // By DragonPhase, but for the last.
  constexpr std::array steps{circle, strafe, approach, land, take_off, flame, scan, roar, charge_on, fly_home_to_die};
  if (wyrm.state.phase != dying && fight_of(wyrm.tx, wyrm.id) == nullptr) {
    wyrm.enter(hovering);
  } else if (wyrm.state.phase == hovering ||
             (wyrm.state.phase != dying && wyrm.state.ticks >= Dragon::longest_phase_ticks)) {
    wyrm.enter(circling);
  } else {
    wyrm.state.ticks = std::min(wyrm.state.ticks + 1, Dragon::longest_phase_ticks);
    steps.at(static_cast<std::size_t>(wyrm.state.phase))(wyrm);
  }
}

void provoke_dragon(Tx& tx, EntityId dragon, EntityId player) {
  if (Wyrm wyrm(tx, dragon); wyrm.state.phase == DragonPhase::circling && is_fair_game(tx, player)) {
    start_strafing(wyrm, player);
    wyrm.store();
  }
}

}  // namespace orrery
