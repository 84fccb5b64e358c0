#pragma once

#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/store/digest.hpp"
#include "worlds/tick/save_and_restore.hpp"

namespace orrery::testing {

/// What the first world, woken from the store, holds around the spawn.
inline Digest digest_of_stored(Storage& storage) {
  const WorldInfo info = world_info(1);
  World world(info, {}, {});
  const SavedWorld saved = read_world(storage, info.id);
  world.edit([&](Tx& tx) {
    for (int index = 0; index < 25; ++index) {
      const results::LoadedChunk chunk = read_chunk(storage, info, {index % 5 - 2, index / 5 - 2});
      restore_chunk(tx, chunk);
    }
    restore_world(tx, saved);
  });
  return world.digest();
}

}  // namespace orrery::testing
