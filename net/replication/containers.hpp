#pragma once

#include <map>
#include <set>
#include <vector>

#include "worlds/model/block_entity.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/text.hpp"

namespace orrery {
struct SealedTick;
}

namespace orrery::net {

/// The replica of the block entities and vehicles that hold items.
class Containers {
 public:
  void apply(const SealedTick& tick);

  const BlockEntity* find(BlockPos at) const;
  /// In the tick last applied.
  bool changed(BlockPos at) const { return changed_.contains(at); }
  /// None for an entity without cargo.
  std::vector<ItemStack> cargo_of(EntityId holder) const;
  bool changed(EntityId holder) const { return changed_holds_.contains(holder); }
  Text title_of(const Window& window) const;

 private:
  struct Hold {
    std::vector<ItemStack> stacks;
    Text title;
  };

  void apply_cargo(const SealedTick& tick);

  std::map<BlockPos, BlockEntity> containers_;
  std::set<BlockPos> changed_;
  std::map<EntityId, Hold> holds_;
  std::set<EntityId> changed_holds_;
};

}  // namespace orrery::net
