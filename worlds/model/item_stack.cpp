#include "worlds/model/item_stack.hpp"

#include "worlds/model/nbt.hpp"

namespace orrery {

bool ItemStack::same_kind(const ItemStack& other) const {
  return item == other.item &&
         (components == other.components || (components && other.components && *components == *other.components));
}

}  // namespace orrery
