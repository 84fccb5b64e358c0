#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "worlds/replay/trace_block.hpp"
#include "worlds/replay/traced_tick.hpp"

namespace orrery::replay {

/// Turns entries into the bytes of a trace. Until `end`, what it has written is a trace that is cut short.
/// If a call throws, the entries that were not yet written are lost, and only `end` may follow.
class TraceWriter {
 public:
  /// It takes all of the bytes, or throws and keeps none of them.
  using Sink = std::function<void(ByteSpan)>;

  explicit TraceWriter(Sink sink) : sink_(std::move(sink)) {}

  void add(TraceEntry entry);
  /// Writes the entries that wait for their block to fill.
  void flush();
  /// `reason` completes "the recording ended because ...".
  void end(std::string reason);

  /// Of those that the sink has taken.
  std::uint64_t ticks_written() const { return ticks_written_; }

 private:
  void add_image(const WorldImage& image);
  void add_tick(TracedTick tick);

  Sink sink_;
  std::vector<Part> waiting_;
  std::size_t weight_ = 0;
  std::uint64_t blocks_written_ = 0;
  std::uint64_t ticks_written_ = 0;
};

/// How many inputs and chunks it holds: a measure of its memory, and of the work of writing it.
std::size_t weight_of(const TickInputs& inputs);

}  // namespace orrery::replay
