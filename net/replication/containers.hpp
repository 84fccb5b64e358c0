#pragma once

#include <map>
#include <set>

#include "worlds/model/block_entity.hpp"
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

 private:
  std::map<BlockPos, BlockEntity> containers_;
  std::set<BlockPos> changed_;
};

struct Menu {
  /// In the registry of that name.
  std::int32_t id = 0;
  Text title;
};

/// The screen for `slot_count` slots in containers of one kind.
Menu menu_of(BlockEntityKind kind, std::size_t slot_count);

}  // namespace orrery::net
