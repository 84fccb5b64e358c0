#include "actors/tracing/tick_tracer.hpp"

#include <algorithm>

#include "actors/tracing/failed_tick.hpp"
#include "actors/tracing/limits.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::actors {
namespace {

bool same_fault(const Failure& left, const Failure& right) {
  return left.phase == right.phase && left.unit == right.unit && left.what == right.what;
}

}  // namespace

void TickTracer::before_tick(const World& world, const TickInputs& inputs) {
  if (settings_.folder.empty()) {
    return;
  }
  inputs_ = inputs;
  carryover_ = world.carryover();
  const std::uint64_t recording = queues_.recording_of(inputs.world.id);
  if (std::exchange(recording_, recording) != recording && recording != 0) {
    record(inputs.world.id, std::make_shared<const WorldImage>(world.image()));
  }
}

void TickTracer::after_tick(const World& world, const TickOutputs& outputs, std::vector<std::string> failure_lines,
                            Nanoseconds now) {
  if (now >= span_ends_) {
    span_ends_ = now + limits::failure_trace_span;
    failures_traced_ = 0;
    last_failures_.clear();
  }
  if (!failure_lines.empty()) {
    report(world, outputs, std::move(failure_lines));
  }
  TickInputs inputs = std::move(inputs_);
  if (recording_ != 0) {
    const WorldId id = inputs.world.id;
    record(id, replay::trace_tick(std::move(inputs), outputs, world.digest()));
  }
}

void TickTracer::record(WorldId world, replay::TraceEntry entry) {
  if (queues_.add(world, recording_, std::move(entry))) {
    tracer_.send(&Tracer::write_queue, world);
  }
}

void TickTracer::report(const World& world, const TickOutputs& outputs, std::vector<std::string> lines) {
  const bool traced_before = std::ranges::equal(outputs.failures, last_failures_, same_fault);
  if (traced_before || !take_failure_allowance()) {
    for (const std::string& line : lines) {
      log::error("{}{}", line, traced_before ? "; as in trace: " + printable(last_path_) : "");
    }
    return;
  }
  last_failures_ = outputs.failures;
  last_path_ = fmt::format("{}/{}-{}-{:016x}.trace", settings_.failures_folder(), inputs_.world.name,
                           outputs.figures.tick, outputs.figures.digest);
  tracer_.send(&Tracer::write_failure,
               std::make_shared<const FailedTick>(FailedTick{last_path_, std::move(lines), carryover_,
                                                             replay::trace_tick(inputs_, outputs, world.digest()),
                                                             outputs.sealed, world.image()}));
}

bool TickTracer::take_failure_allowance() {
  if (settings_.folder.empty() || failures_traced_ >= limits::failure_traces) {
    return false;
  }
  if (++queues_.failures_waiting > limits::failure_traces_waiting) {
    --queues_.failures_waiting;
    return false;
  }
  ++failures_traced_;
  return true;
}

}  // namespace orrery::actors
