#include "worlds/behaviours/behaviours.hpp"
#include "worlds/data/blocks.hpp"

/// Every folder that gives blocks or items their hooks defines `void add_NAME(Behaviours&)`.
// clang-format off
#define ORRERY_FAMILIES(X) \
  X(hazards)               \
  X(resting_places)        \
  X(building)              \
  X(golem_heads)           \
  X(falling)               \
  X(plants)                \
  X(growth)                \
  X(bone_meal)             \
  X(husbandry)             \
  X(rails)                 \
  X(detector_rail)         \
  X(vehicle_items)         \
  X(containers)            \
  X(command_blocks)        \
  X(spawners)              \
  X(cooking)               \
  X(signs)                 \
  X(books)                 \
  X(portals)               \
  X(crystals)              \
  X(effigies)              \
  X(fire)                  \
  X(workstations)          \
  X(projectiles)           \
  X(fishing_rod)           \
  X(hitching_posts)        \
  X(frames)                \
  X(paintings)             \
  X(armour_stands)         \
  X(tnt)                   \
  X(fluids)                \
  X(redstone)              \
  X(spawn_eggs)
// clang-format on

namespace orrery {

#define ORRERY_DECLARE_FAMILY(name) void add_##name(Behaviours& behaviours);
ORRERY_FAMILIES(ORRERY_DECLARE_FAMILY)

namespace {

Behaviours gather_families() {
  Behaviours behaviours;
#define ORRERY_ADD_FAMILY(name) add_##name(behaviours);
  ORRERY_FAMILIES(ORRERY_ADD_FAMILY)
  return behaviours;
}

const Behaviours& all_behaviours() {
  static const Behaviours behaviours = gather_families();
  return behaviours;
}

}  // namespace

const BlockBehaviour& behaviour_of(BlockState state) {
  return all_behaviours().of(data::block_of(state));
}

const ItemBehaviour& behaviour_of(Item item) {
  return all_behaviours().of(item);
}

}  // namespace orrery
