#pragma once

#include <cstddef>
#include <string>

#include "runtime/storage/storage.hpp"

// These commit many times, so that memory is bounded. From the first commit to the last the store is marked, and no
// server starts on it. Nothing else may commit meanwhile. They throw std::runtime_error.

namespace orrery::app {

inline constexpr std::size_t restore_commit_bytes = 8 << 20;

/// An interrupted restore must be finished first, since until then the store cannot be backed up. No world is
/// everything.
void require_no_other_restore(Storage& store, const std::string& world);

/// Erases all that `store` holds.
void restore_everything(Storage& backup, Storage& store);

struct WorldToRestore {
  /// In the backup.
  std::string name;
  /// In the store. Under another name it is a copy, whose entities are its own, as a clone's are.
  std::string as = name;
};

struct RestoredWorld {
  std::size_t chunks = 0;
  std::size_t entities = 0;
  /// They have since gone to another world, and stay there.
  std::size_t entities_elsewhere = 0;
  /// They were in the world, and are not in the backup's.
  std::size_t entities_gone = 0;
};

/// Puts the world in the place of any of that name. Other worlds, players and travellers stay as they are. Whatever it
/// refuses, it refuses before it changes anything.
RestoredWorld restore_world(Storage& backup, Storage& store, const WorldToRestore& world,
                            std::size_t commit_bytes = restore_commit_bytes);

/// Reads nothing but the catalog.
bool has_world(Storage& store, const std::string& name);

}  // namespace orrery::app
