#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/items/held.hpp"
#include "worlds/spawners/spawner.hpp"

namespace orrery {
namespace {

bool hatch(Tx& tx, Item egg, BlockPos at) {
  if (tx.column(at.chunk()) == nullptr) {
    return false;
  }
  const Rotation rotation{.yaw = static_cast<float>(random_at(tx, "hatch", at).between(-180, 179))};
  tx.spawn(make_entity(data::spawn_egg_kind(egg).value(), {at.corner() + Vec3{0.5, 0, 0.5}, rotation}));
  return true;
}

bool hatch_on_block(Tx& tx, PlacedBlock block, const Touch& touch) {
  const BlockPos at = data::has_collision(block.state) ? block.at.beside(touch.face) : block.at;
  const Item egg = held_by(tx, touch.player, touch.hand).item;
  const bool used = is(block.state, blocks::spawner) ? set_spawner_kind(tx, block, data::spawn_egg_kind(egg).value())
                                                     : hatch(tx, egg, at);
  if (!used) {
    return false;
  }
  use_up_held(tx, touch.player, touch.hand);
  return true;
}

bool hatch_from_dispenser(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& /*extra*/) {
  if (!hatch(tx, stack.item, dispenser.at.beside(data::facing(dispenser.state)))) {
    return false;
  }
  stack = stack.with_count(stack.count - 1);
  return true;
}

}  // namespace

void add_spawn_eggs(Behaviours& behaviours) {
  behaviours.items("*_spawn_egg", {.use_on_block = hatch_on_block, .dispense = hatch_from_dispenser});
}

}  // namespace orrery
