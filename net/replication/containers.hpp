#pragma once

#include <map>
#include <set>

#include "worlds/model/block_entity.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/text.hpp"

namespace orrery {
struct SealedTick;
}

namespace orrery::net {

/// The replica of the block entities that hold items.
class Containers {
 public:
  void apply(const SealedTick& tick);

  const BlockEntity* find(BlockPos at) const;
  /// In the tick last applied.
  bool changed(BlockPos at) const { return changed_.contains(at); }
  Text title_of(const Window& window) const;

 private:
  std::map<BlockPos, BlockEntity> containers_;
  std::set<BlockPos> changed_;
};

}  // namespace orrery::net
