#include "worlds/mobs/monsters/ranged.hpp"

#include <cmath>

#include "worlds/entities/pose.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/survival/equipment.hpp"

namespace orrery {

bool close_to_range(const Mob& mob, const Goal& goal, EntityId target) {
  if (!sees_target(mob) || distance_to(mob, target) > goal.range_blocks) {
    follow(mob, target, goal.speed);
    return false;
  }
  stop_walking(mob);
  look_at(mob, target);
  return true;
}

void shoot_at(const Mob& mob, EntityId target, const Shot& shot) {
  Launch aim = aim_of(mob.tx, mob.id, shot.kind, shot.speed);
  const Box box = occupied_box(mob.tx, target);
  Vec3 line = mob.tx.get<Body>(target).position - aim.from;
  line.y += (box.max.y - box.min.y) * shot.aim_height + std::sqrt(line.x * line.x + line.z * line.z) * shot.loft;
  aim.direction = line.length_squared() > 0 ? line : aim.direction;
  aim.inaccuracy = shot.inaccuracy;
  launch(mob.tx, aim,
         {shot.stack, equipped(mob.tx, mob.id, EquipmentSlot::main_hand), mob.tx.get<Identity>(mob.id).uuid});
}

}  // namespace orrery
