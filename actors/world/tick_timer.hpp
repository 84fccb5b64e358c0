#pragma once

#include "actors/system/actor.hpp"
#include "actors/world/profiler.hpp"
#include "runtime/telemetry/world_meter.hpp"

namespace orrery::actors {

/// Times one tick's phases, and shows the watchdog and the profiler where it is.
class TickTimer : public TickObserver {
 public:
  TickTimer(const Clock& clock, WorldMeter& meter, Profiler& profiler, TickObserver* also)
      : clock_(clock),
        meter_(meter),
        profiler_(profiler),
        also_(also),
        timing_{clock.now()},
        phase_began_(timing_.began) {
    meter_.tick_began(timing_.began);
    meter_.phase_began(Phase::input);
    meter_.unit_began("", 0);
    profiler_.phase_began(Phase::input);
  }

  void phase_began(Phase phase) override {
    end_phase();
    phase_ = phase;
    meter_.phase_began(phase);
    profiler_.phase_began(phase);
    if (also_ != nullptr) {
      also_->phase_began(phase);
    }
  }

  void unit_began(const char* kind, std::uint64_t subject) override {
    meter_.unit_began(kind, subject);
    if (also_ != nullptr) {
      also_->unit_began(kind, subject);
    }
  }

  const TickTiming& finish() {
    end_phase();
    return timing_;
  }

 private:
  void end_phase() {
    const Nanoseconds now = clock_.now();
    timing_.phases[static_cast<std::size_t>(phase_)] += now - phase_began_;
    profiler_.phase_ended(now - phase_began_);
    phase_began_ = now;
  }

  const Clock& clock_;
  WorldMeter& meter_;
  Profiler& profiler_;
  TickObserver* also_;
  TickTiming timing_;
  Phase phase_ = Phase::input;
  Nanoseconds phase_began_;
};

}  // namespace orrery::actors
