#include "worlds/replay/trace_writer.hpp"

#include <algorithm>
#include <utility>

namespace orrery::replay {
namespace {

/// A block is closed once it holds this many chunks, inputs and ticks, so that a reader needs little memory.
constexpr std::size_t block_weight = 512;

std::vector<std::uint64_t> sums_of(const Digest& digest) {
  return {digest.sums.begin(), digest.sums.end()};
}

}  // namespace

std::size_t weight_of(const TickInputs& inputs) {
  std::size_t weight = inputs.inputs.size();
  for (const IoResult& result : inputs.results) {
    if (const auto* loaded = std::get_if<results::ChunksLoaded>(&result)) {
      weight += loaded->chunks.size();
    }
  }
  return weight;
}

void TraceWriter::add(TraceEntry entry) {
  if (auto* tick = std::get_if<TracedTick>(&entry)) {
    add_tick(std::move(*tick));
  } else {
    add_image(*std::get<std::shared_ptr<const WorldImage>>(entry));
  }
}

void TraceWriter::add_image(const WorldImage& image) {
  parts::Start start{image.store, image.carryover, {table_names.begin(), table_names.end()}, sums_of(image.digest)};
  const std::vector<PlacedColumn> chunks = std::exchange(start.store.chunks, {});
  for (std::size_t first = 0; first < chunks.size(); first += block_weight) {
    const std::size_t last = std::min(first + block_weight, chunks.size());
    waiting_.emplace_back(parts::Terrain{{chunks.begin() + first, chunks.begin() + last}});
    flush();
  }
  waiting_.emplace_back(std::move(start));
  flush();
}

void TraceWriter::add_tick(TracedTick tick) {
  weight_ += 1 + weight_of(tick.inputs);
  waiting_.emplace_back(
      parts::Tick{std::move(tick.inputs), std::move(tick.unloaded), tick.failures, sums_of(tick.digest)});
  if (weight_ >= block_weight) {
    flush();
  }
}

void TraceWriter::flush() {
  if (waiting_.empty()) {
    return;
  }
  const auto ticks = std::count_if(waiting_.begin(), waiting_.end(),
                                   [](const Part& part) { return std::holds_alternative<parts::Tick>(part); });
  weight_ = 0;
  const Bytes record = encode_block(blocks_written_, std::exchange(waiting_, {}));

  Bytes bytes;
  ByteWriter out(bytes);
  if (blocks_written_ == 0) {
    out.raw(bytes_of(trace_magic));
    out.put<std::uint16_t>(trace_version);
  }
  // The second copy tells a damaged length from a trace that is cut short.
  const auto length = static_cast<std::uint32_t>(record.size());
  out.put<std::uint32_t>(length);
  out.put<std::uint32_t>(~length);
  out.raw(record);
  sink_(bytes);
  ++blocks_written_;
  ticks_written_ += ticks;
}

void TraceWriter::end(std::string reason) {
  waiting_.emplace_back(parts::End{std::move(reason)});
  flush();
}

}  // namespace orrery::replay
