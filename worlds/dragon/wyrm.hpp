#pragma once

#include "worlds/model/dragon.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/store/tx.hpp"

// What the dragon's own files share.
namespace orrery {

struct Damage;

/// A dragon while it acts: changes go to the copies, and `store` writes them.
struct Wyrm {
  Wyrm(Tx& within, EntityId dragon);

  void store() const;
  /// Ends the phase that it is in, and its breath with it.
  void enter(DragonPhase phase);
  double distance_to_goal() const;

  Tx& tx;
  EntityId id;
  Dragon state;
  Body body;
  Random random;
};

/// One tick of its phase, which sets its goal.
void decide(Wyrm& wyrm);
/// The same for the phases in which it sits on the portal.
void scan(Wyrm& wyrm);
void roar(Wyrm& wyrm);
void flame(Wyrm& wyrm);

/// Sets it on a player, if it is just circling.
void provoke_dragon(Tx& tx, EntityId dragon, EntityId player);

/// One tick towards its goal. It never enters a chunk that does not tick.
void fly_to_goal(Wyrm& wyrm);
/// Adds to its turn, for a line that need not be level.
void turn_towards(Wyrm& wyrm, Vec3 line, double agility);
/// Between its heading and a line, seen from above.
double degrees_off(const Wyrm& wyrm, Vec3 line);

/// Its wings and head strike what they touch, and it breaks through blocks.
void ravage(Tx& tx, EntityId dragon);

/// The nearest whom it may attack, or none.
EntityId nearest_prey(const View& view, Vec3 to, double range_blocks);

void spit_fireball(const Wyrm& wyrm, EntityId prey);
/// Lays a cloud on the ground before its head.
void breathe(Wyrm& wyrm);
void update_dragon_fireball(Tx& tx, EntityId fireball);

void update_crystal(Tx& tx, EntityId crystal);
bool break_crystal(Tx& tx, EntityId crystal, const Damage& damage);
bool wound_dragon(Tx& tx, EntityId dragon, const Damage& damage);

}  // namespace orrery
