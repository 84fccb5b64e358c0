#include <cmath>

#include "worlds/dragon/wyrm.hpp"

// What the dragon does on the portal.
namespace orrery {
namespace {

constexpr double scanning_range_blocks = 20;
constexpr double scanning_height_blocks = 10;
constexpr double charging_range_blocks = 150;
constexpr double content_within_degrees = 10;
constexpr double sitting_agility = 0.35;
constexpr std::int32_t sizing_up_ticks = 25;
constexpr std::int32_t scanning_ticks = 100;
constexpr std::int32_t roaring_ticks = 40;
constexpr std::int32_t inhaling_ticks = 10;
constexpr std::int32_t flaming_ticks = 200;
constexpr std::int32_t breaths_per_landing = 4;

void leave_perch(Wyrm& wyrm) {
  const EntityId prey = nearest_prey(wyrm.tx, wyrm.body.position, charging_range_blocks);
  if (prey == EntityId::none) {
    wyrm.enter(DragonPhase::taking_off);
    return;
  }
  wyrm.enter(DragonPhase::charging);
  wyrm.state.goal = wyrm.tx.get<Body>(prey).position;
}

}  // namespace

void scan(Wyrm& wyrm) {
  const EntityId prey = nearest_prey(wyrm.tx, wyrm.body.position, scanning_range_blocks);
  const Vec3 line = prey != EntityId::none ? wyrm.tx.get<Body>(prey).position - wyrm.body.position : Vec3{};
  if (prey == EntityId::none || std::abs(line.y) > scanning_height_blocks) {
    if (wyrm.state.ticks >= scanning_ticks) {
      leave_perch(wyrm);
    }
  } else if (wyrm.state.ticks > sizing_up_ticks) {
    wyrm.enter(DragonPhase::roaring);
  } else if (std::abs(degrees_off(wyrm, line)) > content_within_degrees) {
    turn_towards(wyrm, line, sitting_agility);
  }
}

void roar(Wyrm& wyrm) {
  wyrm.state.turn_degrees = 0;
  if (wyrm.state.ticks >= roaring_ticks) {
    wyrm.enter(DragonPhase::flaming);
  }
}

void flame(Wyrm& wyrm) {
  if (wyrm.state.ticks == inhaling_ticks) {
    breathe(wyrm);
  } else if (wyrm.state.ticks >= flaming_ticks) {
    ++wyrm.state.breaths;
    wyrm.enter(wyrm.state.breaths >= breaths_per_landing ? DragonPhase::taking_off : DragonPhase::scanning);
  }
}

}  // namespace orrery
