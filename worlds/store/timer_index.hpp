#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "worlds/model/timer.hpp"

namespace orrery {

class ChunkTable;

/// Timers in the order in which they run, chunk by chunk, so that those in chunks that do not tick cost nothing.
class TimerIndex {
 public:
  void move(TimerKey key, const std::optional<Timer>& from, const std::optional<Timer>& to);

  /// The first `limit` of one kind that are due in active chunks.
  std::vector<TimerKey> due(TimerKind kind, std::uint64_t tick, const ChunkTable& chunks, std::size_t limit) const;

  /// Each active chunk whose first timer should have run before `tick`, and by how many ticks.
  std::map<ChunkPos, std::uint64_t> overdue(std::uint64_t tick, const ChunkTable& chunks) const;

 private:
  struct Entry {
    std::uint64_t due_tick;
    std::int8_t priority;
    std::uint64_t order;
    TimerKey key;

    auto operator<=>(const Entry&) const = default;
  };

  std::array<std::map<ChunkPos, std::set<Entry>>, static_cast<std::size_t>(TimerKind::service) + 1> queues_;
};

}  // namespace orrery
