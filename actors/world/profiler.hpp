#pragma once

#include <cstddef>
#include <optional>

#include <boost/unordered/unordered_flat_map.hpp>

#include "actors/system/actor.hpp"
#include "runtime/base/random.hpp"
#include "runtime/telemetry/world_meter.hpp"
#include "worlds/tick/probe.hpp"

namespace orrery::actors {

/// Estimates what one world's ticks spend on each chunk and kind. In each phase it times every Nth unit from a random
/// start, and counts that time N times. N follows the phase's recent ticks, so that the clock is read about as often
/// for a phase of many cheap units as for one of a few dear ones. Plugins' handlers are all timed.
class Profiler final : public TickProbe {
 public:
  /// A pick costs about a thousandth of this.
  static constexpr Nanoseconds time_per_pick = millisecond / 10;

  explicit Profiler(const Clock& clock) : clock_(clock) {}

  void phase_began(Phase phase);
  void phase_ended(Nanoseconds took);
  /// For time in the present phase that is spent outside the world.
  void charge(const char* work, Nanoseconds time);
  /// Gives the meter a profile once a second.
  void tick_ended(const TickTiming& timing, WorldMeter& meter);

  /// Since the last call, by lasting names.
  std::map<std::string_view, Nanoseconds> take_plugin_times() { return std::exchange(plugin_times_, {}); }

  void pick_began(const char* work, UnitSite site) override;
  void pick_ended() override;
  void plugin_began() override;
  void plugin_ended(std::string_view plugin) override;

 private:
  struct Source {
    TimedWork work;
    std::optional<ChunkPlace> chunk;

    bool operator==(const Source&) const = default;
  };

  struct SourceHash {
    std::size_t operator()(const Source& source) const;
  };

  /// Sums in which older ticks fade.
  struct Pace {
    double units = 0;
    double time = 0;
  };

  std::string_view lasting_name(std::string_view name);

  const Clock& clock_;
  Random random_{0};
  ByPhase<Pace> paces_{};
  Phase phase_{};
  int stride_ = 1;
  Source picked_;
  Nanoseconds picked_at_ = 0;

  Nanoseconds plugin_began_at_ = 0;
  std::vector<std::string_view> names_;
  std::map<std::string_view, Nanoseconds> plugin_times_;
  CostProfile profile_;
  Nanoseconds profile_began_ = 0;
  boost::unordered_flat_map<Source, Nanoseconds, SourceHash> estimates_;
};

}  // namespace orrery::actors
