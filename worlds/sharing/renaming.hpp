#pragma once

#include <functional>

#include "runtime/base/uuid.hpp"
#include "worlds/model/ids.hpp"

namespace orrery {

struct ChunkContents;
struct WorldRecord;

/// Takes out of a template's record what its clones do not get: travellers, players and the quarantine.
void forget_for_clone(WorldRecord& record);

/// Gives the entities that one world has saved the UUIDs that they have in a clone of it. Renaming from A to B and then
/// from B to C is the same as from A to C, so it does not matter which of a clone's forebears wrote a record.
struct Renaming {
  WorldId writer{};
  WorldId reader{};
  /// Players are not cloned, so references to them stay.
  std::function<bool(Uuid)> is_player;

  Uuid of(Uuid uuid) const;
  void apply(ChunkContents& contents) const;
  void apply(WorldRecord& record) const;
};

}  // namespace orrery
