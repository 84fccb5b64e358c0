#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <vector>

#include "worlds/replay/traced_tick.hpp"

namespace orrery::actors {

/// What the worlds have traced and the tracer has not yet taken. Any thread may call, and no call waits for the disk.
/// A recording is known here and not to its world, so it outlives the world's sleep or crash, and can be stopped while
/// the world hangs.
class TraceQueues {
 public:
  struct Batch {
    std::vector<replay::TraceEntry> entries;
    /// The queue was full, so what came after these entries is lost.
    bool overflowed = false;
  };

  // For the worlds.
  /// No two recordings have the same number. 0 if the world is not being recorded.
  std::uint64_t recording_of(WorldId world) const;
  /// Drops the entry if that recording has ended. True if the tracer should now be told to take the queue.
  bool add(WorldId world, std::uint64_t recording, replay::TraceEntry entry);

  // For the tracer.
  void open(WorldId world);
  Batch take(WorldId world);
  void close(WorldId world);

  /// The traces of failures that are in the tracer's mailbox.
  std::atomic<int> failures_waiting = 0;

 private:
  struct Queue {
    std::uint64_t recording = 0;
    Batch batch;
    std::size_t weight = 0;
    bool tracer_told = false;
  };

  mutable std::mutex mutex_;
  std::map<WorldId, Queue> queues_;
  std::uint64_t last_recording_ = 0;
};

}  // namespace orrery::actors
