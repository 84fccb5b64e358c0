#include "actors/tracing/trace_queues.hpp"

#include <utility>

#include "actors/tracing/limits.hpp"
#include "worlds/replay/trace_writer.hpp"

namespace orrery::actors {

std::uint64_t TraceQueues::recording_of(WorldId world) const {
  const std::lock_guard lock(mutex_);
  const auto found = queues_.find(world);
  return found != queues_.end() ? found->second.recording : 0;
}

bool TraceQueues::add(WorldId world, std::uint64_t recording, replay::TraceEntry entry) {
  const std::lock_guard lock(mutex_);
  const auto found = queues_.find(world);
  if (found == queues_.end() || found->second.recording != recording || found->second.batch.overflowed) {
    return false;
  }
  Queue& queue = found->second;
  auto& entries = queue.batch.entries;
  const auto* tick = std::get_if<replay::TracedTick>(&entry);
  queue.weight += tick != nullptr ? replay::weight_of(tick->inputs) : 0;
  entries.push_back(std::move(entry));
  queue.batch.overflowed =
      entries.size() >= limits::trace_entries_waiting || queue.weight >= limits::trace_weight_waiting;

  const bool due = tick == nullptr || entries.size() >= limits::trace_entries_per_write ||
                   queue.weight >= limits::trace_weight_waiting / 10;
  return due && !std::exchange(queue.tracer_told, true);
}

void TraceQueues::open(WorldId world) {
  const std::lock_guard lock(mutex_);
  queues_[world] = {++last_recording_};
}

TraceQueues::Batch TraceQueues::take(WorldId world) {
  const std::lock_guard lock(mutex_);
  Queue& queue = queues_.at(world);
  // Once it has overflowed, it takes nothing more: a trace must have no gap.
  return std::exchange(queue, {queue.recording, {.overflowed = queue.batch.overflowed}}).batch;
}

void TraceQueues::close(WorldId world) {
  const std::lock_guard lock(mutex_);
  queues_.erase(world);
}

}  // namespace orrery::actors
