#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "worlds/model/geometry.hpp"

namespace orrery {

/// The limits on a tick's work. The first five are in the order of TimerKind.
enum class Limit : std::uint8_t {
  put_off_updates,
  block_ticks,
  fluid_ticks,
  block_events,
  services,
  block_updates,
  random_ticks,
  inputs,
  commands,
  arrivals,
  departures,
  unacknowledged_departures,
  entity_updates,
  despawns,
  blast_rays,
  path_nodes,
  portals_built,
  plugin_steps,
  chunk_loads,
  chunk_unloads,
  replication_lag
};

inline constexpr std::size_t limit_count = static_cast<std::size_t>(Limit::replication_lag) + 1;

/// What a unit works on, as far as it has one thing.
struct UnitSite {
  /// The name of a kind of entity or block, from the game's tables.
  std::string_view kind;
  std::optional<ChunkPos> chunk;
};

/// Lets the host time some of a tick's units, and see how near the tick comes to its limits. The simulation only tells
/// it things, so it cannot change an outcome. By itself it picks no unit.
class TickProbe {
 public:
  struct Load {
    std::size_t used = 0;
    std::size_t waiting = 0;
  };

  virtual ~TickProbe() = default;

  /// Asked before each unit, and all that one costs if it is not picked.
  bool picks_unit() { return ++units_ == next_pick_; }
  /// `work` is a string literal.
  virtual void pick_began(const char* /*work*/, UnitSite /*site*/) {}
  virtual void pick_ended() {}
  /// Around each of a plugin's handlers, which may run inside a unit that is picked.
  virtual void plugin_began() {}
  virtual void plugin_ended(std::string_view /*plugin*/) {}

  void note(Limit limit, std::size_t used, std::size_t waiting = 0) {
    Load& peak = peaks_[static_cast<std::size_t>(limit)];
    peak = {std::max(peak.used, used), std::max(peak.waiting, waiting)};
  }

  /// For a queue of which a tick takes `most`.
  void note_queue(Limit limit, std::size_t length, std::size_t most) {
    note(limit, std::min(length, most), length - std::min(length, most));
  }

 protected:
  std::uint64_t units_ = 0;
  std::uint64_t next_pick_ = 0;
  std::array<Load, limit_count> peaks_{};
};

}  // namespace orrery
