#pragma once

#include <string>
#include <vector>

#include "actors/tracing/trace_queues.hpp"
#include "actors/tracing/tracer.hpp"
#include "worlds/tick/world.hpp"

namespace orrery::actors {

/// The part of tracing that runs on one awake world's tick. It only copies; the tracer does the rest.
class TickTracer {
 public:
  explicit TickTracer(Staff& staff)
      : settings_(staff.settings.traces), queues_(staff.trace_queues), tracer_(staff.tracer) {}

  void before_tick(const World& world, const TickInputs& inputs);
  /// Also logs `failure_lines`, each with the path of a trace that reproduces it, within the limits on those.
  void after_tick(const World& world, const TickOutputs& outputs, std::vector<std::string> failure_lines,
                  Nanoseconds now);

 private:
  void record(WorldId world, replay::TraceEntry entry);
  void report(const World& world, const TickOutputs& outputs, std::vector<std::string> lines);
  bool take_failure_allowance();

  const TraceSettings& settings_;
  TraceQueues& queues_;
  Ref<Tracer> tracer_;
  std::uint64_t recording_ = 0;

  /// Of the tick under way.
  TickInputs inputs_;
  Carryover carryover_;

  Nanoseconds span_ends_ = 0;
  int failures_traced_ = 0;
  /// What the last trace of this span reproduces, and where it is.
  std::vector<Failure> last_failures_;
  std::string last_path_;
};

}  // namespace orrery::actors
