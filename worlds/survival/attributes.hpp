#pragma once

#include "worlds/data/attribute_names.hpp"
#include "worlds/store/view.hpp"

// An attribute is never stored: it follows from the kind, the equipment and the effects.
namespace orrery {

struct Cargo;
struct Effects;
struct Gear;
struct Horse;
struct Inventory;

/// All that attributes depend on. The pointers may be null.
struct Loadout {
  EntityKind kind{};
  const Inventory* inventory = nullptr;
  const Effects* effects = nullptr;
  bool creative = false;
  const Gear* gear = nullptr;
  /// Of a slime or a magma cube; otherwise 0.
  int cube_size = 0;
  bool tame = false;
  const Horse* horse = nullptr;
  /// A horse's.
  const Cargo* tack = nullptr;
};

double attribute_of(const Loadout& loadout, Attribute attribute);
double attribute_of(const View& view, EntityId entity, Attribute attribute);

inline float max_health_of(const View& view, EntityId entity) {
  return static_cast<float>(attribute_of(view, entity, attributes::max_health));
}

}  // namespace orrery
