#include "worlds/entities/mob.hpp"

#include "worlds/entities/death.hpp"
#include "worlds/leads/lead.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/paths/travel.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/contact/exposure.hpp"
#include "worlds/survival/effects.hpp"

namespace orrery {
namespace {

void decay(const Mob& mob) {
  const bool was_gone = mob.tx.find<Expired>(mob.id) != nullptr;
  update_corpse(mob.tx, mob.id);
  if (mob.species.leave_remains != nullptr && !was_gone && mob.tx.find<Expired>(mob.id) != nullptr) {
    mob.species.leave_remains(mob);
  }
}

}  // namespace

void update_mob(Tx& tx, EntityId entity) {
  const Mob mob = mob_of(tx, entity);
  const bool affected = tx.find<Effects>(entity) != nullptr;
  if (affected) {
    update_effects(tx, entity);
  }
  if (tx.find<Leash>(entity) != nullptr) {
    update_leash(tx, entity);
  }
  // As in the game, a mob without a mind does not even fall.
  const bool mindless = tx.find<Mindless>(entity) != nullptr;
  const bool driven = mob.species.obeys != nullptr && driver_of(tx, entity) != EntityId::none;
  const bool carried = driven || tx.find<Riding>(entity) != nullptr;
  Vec3 effort;
  if (is_dead(tx, entity)) {
    decay(mob);
  } else if (driven) {
    clear_mind(tx, entity);
  } else if (!mindless && mob.species.family != Family::still) {
    think(mob);
    if (!carried) {
      effort = steer(mob);
      jostle(mob);
    }
  }
  const bool at_rest = mindless || is_abed(mob) || (!carried && effort == Vec3{} && !affected && is_settled(mob));
  if (!at_rest && !carried) {
    travel(mob, effort);
  }
  feel_surroundings(tx, entity, at_rest && !driven);
}

}  // namespace orrery
