#include "worlds/store/bulk.hpp"

#include "worlds/format/nbt_codec.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/minds.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/model/vehicles.hpp"

namespace orrery {

std::size_t bulk_of(const ItemStack& stack) {
  return stack.components ? nbt::most_encoded_bytes(*stack.components) : 0;
}

std::size_t bulk_of(std::span<const ItemStack> stacks) {
  std::size_t bytes = 0;
  for (const ItemStack& stack : stacks) {
    bytes += bulk_of(stack);
  }
  return bytes;
}

std::size_t bulk_of(const BlockEntity& row) {
  return bulk_of(row.stacks) + (row.data ? nbt::most_encoded_bytes(*row.data) : 0);
}

std::size_t bulk_of(const Cargo& cargo) {
  return bulk_of(cargo.stacks);
}

std::size_t bulk_of(const DroppedItem& dropped) {
  return bulk_of(dropped.stack);
}

std::size_t bulk_of(const Gear& gear) {
  return bulk_of(gear.stacks);
}

std::size_t bulk_of(const Hanging& hanging) {
  return bulk_of(hanging.stack);
}

std::size_t bulk_of(const Projectile& projectile) {
  return bulk_of(projectile.stack) + bulk_of(projectile.weapon);
}

}  // namespace orrery
