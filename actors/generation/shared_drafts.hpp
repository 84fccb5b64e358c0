#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

#include "worlds/generation/generator.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery::actors {

/// Keeps each draft until the nine chunks that need it are lit, so that it is made only once. Any thread may call.
class SharedDrafts {
 public:
  /// Waits if another thread is making it.
  std::shared_ptr<const generation::Draft> take(const WorldInfo& world, ChunkPos at);
  void clear();

 private:
  using Key = std::pair<WorldId, ChunkPos>;

  struct Slot {
    std::mutex making;
    std::shared_ptr<const generation::Draft> draft;
    int takers = 0;
    std::uint64_t last_taken = 0;
  };

  std::shared_ptr<Slot> slot_for(Key key);

  std::mutex mutex_;
  std::map<Key, std::shared_ptr<Slot>> slots_;
  std::map<std::uint64_t, Key> by_last_taken_;
  std::uint64_t taken_ = 0;
};

}  // namespace orrery::actors
