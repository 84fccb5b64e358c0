#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/base/time.hpp"
#include "runtime/telemetry/status.hpp"

namespace orrery {

/// What time is spent on. The texts are static.
struct TimedWork {
  Phase phase{};
  /// Of work: "entity", "block tick".
  std::string_view unit;
  /// Of entity or block: "cow", "hopper". Empty if the unit has none.
  std::string_view kind;

  auto operator<=>(const TimedWork&) const = default;

  ORRERY_FIELDS(phase, unit, kind)
};

struct ChunkPlace {
  std::int32_t x = 0;
  std::int32_t z = 0;

  auto operator<=>(const ChunkPlace&) const = default;

  ORRERY_FIELDS(x, z)
};

struct NamedLimit {
  std::string_view name;
  std::size_t limit = 0;
};

/// About a second of one world's ticks.
struct CostProfile {
  struct Estimate {
    TimedWork work;
    std::optional<ChunkPlace> chunk;
    Nanoseconds time = 0;
  };

  struct Peak {
    std::uint32_t used = 0;
    std::uint32_t waiting = 0;
  };

  std::size_t ticks = 0;
  /// Measured whole, unlike the estimates.
  ByPhase<Nanoseconds> phases{};
  std::vector<Estimate> estimates;
  /// Static. There is a peak for each.
  std::span<const NamedLimit> limits;
  std::vector<Peak> peaks;
};

using CostProfiles = std::vector<std::shared_ptr<const CostProfile>>;

struct WorkCost {
  TimedWork work;
  double ms = 0;

  ORRERY_FIELDS(work, ms)
};

struct ChunkCost {
  ChunkPlace at;
  double ms = 0;
  WorkCost costliest;

  ORRERY_FIELDS(at, ms, costliest)
};

/// In milliseconds a tick, the costliest first.
struct TickCosts {
  /// The whole tick, which the kinds add up to.
  double tick_ms = 0;
  std::vector<WorkCost> kinds;
  std::vector<ChunkCost> chunks;

  ORRERY_FIELDS(tick_ms, kinds, chunks)
};

/// Stands for the part of a phase that lies in no unit.
inline constexpr std::string_view rest_of_phase = "other work";

TickCosts costs_of(const CostProfiles& profiles);
std::vector<LimitLoad> backlog_of(const CostProfiles& profiles);

}  // namespace orrery
