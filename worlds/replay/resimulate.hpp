#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/result.hpp"
#include "worlds/replay/trace_source.hpp"
#include "worlds/tick/failure.hpp"

namespace orrery::replay {

/// The rest are only counted, so that a trace of any length replays in the memory of its world.
inline constexpr std::size_t failures_listed = 20;

struct FailureAtTick {
  std::uint64_t tick = 0;
  Failure failure;
};

struct Difference {
  std::uint64_t tick = 0;
  /// "table body (recorded 01ab..., replayed 77c0...)".
  std::string what;
};

struct Outcome {
  /// Empty if the world slept throughout.
  std::string world;
  std::uint64_t ticks = 0;
  std::uint64_t last_tick = 0;
  std::uint64_t last_digest = 0;
  std::uint64_t failure_count = 0;
  std::vector<FailureAtTick> failures;
  /// The first one. The replay stops there.
  std::optional<Difference> difference;
  /// Completes "the recording ended because ...".
  std::string end_reason;
};

/// Simulates a trace again, comparing each table's digest at each tick. The error says why the trace is refused.
Result<Outcome> resimulate(TraceSource source);

}  // namespace orrery::replay
