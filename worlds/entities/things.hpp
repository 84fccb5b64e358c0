#pragma once

#include <vector>

#include "worlds/model/entity_data.hpp"
#include "worlds/store/tx.hpp"

// What is not a mob or a player, such as a boat or an arrow, is a row of hooks.
namespace orrery {

struct Damage;
struct Offer;

/// Any hook may be null. None may remove the entity: set `Expired`.
struct Thing {
  /// Without one, it falls and floats as a mob does.
  void (*update)(Tx&, EntityId) = nullptr;
  /// Gives a new one the components of its kind.
  void (*furnish)(EntityData&) = nullptr;
  /// Takes the place of the rules of damage, and makes it a target for blows and projectiles. False if it did not
  /// count.
  bool (*suffer)(Tx&, EntityId, const Damage&) = nullptr;
  /// A player's right click. Returns whether it used the offered stack.
  bool (*interact)(Tx&, EntityId, const Offer&) = nullptr;
  /// For one that uses portals, though its update does not feel the blocks that it passes.
  bool seeks_portals = false;
};

/// The files that things.cpp lists fill in their own kinds.
class ThingTable {
 public:
  ThingTable();

  Thing& operator[](EntityKind kind) { return rows_[static_cast<std::size_t>(kind)]; }
  const Thing& operator[](EntityKind kind) const { return rows_[static_cast<std::size_t>(kind)]; }

 private:
  std::vector<Thing> rows_;
};

/// A mob's has no hooks, but for the dragon's and the shulker's.
const Thing& thing_of(EntityKind kind);

/// Whether blows, clicks and projectiles stop at it. False for what is gone.
bool can_be_hit(const View& view, EntityId entity);

}  // namespace orrery
