#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "worlds/replay/trace_block.hpp"
#include "worlds/replay/trace_source.hpp"
#include "worlds/replay/traced_tick.hpp"

namespace orrery::replay {

/// Gives back what a TraceWriter was given, holding one block or one image at a time.
class TraceReader {
 public:
  explicit TraceReader(TraceSource source) : source_(std::move(source)) {}

  /// None at the trace's proper end. Throws MalformedData, with a message that starts "it is" or "it has".
  std::optional<TraceEntry> next();
  /// Once `next` has given none.
  const std::string& end_reason() const { return end_reason_; }

 private:
  Bytes read_up_to(std::size_t size);
  Bytes read(std::size_t size);
  void read_header();
  void read_block();
  std::shared_ptr<const WorldImage> image_from(parts::Start start, std::vector<PlacedColumn> chunks);
  Digest digest_from(const std::vector<std::uint64_t>& sums) const;
  [[noreturn]] void refuse_as_damaged(std::string_view cause) const;

  TraceSource source_;
  std::uint64_t bytes_read_ = 0;
  std::uint64_t block_start_ = 0;
  std::uint64_t blocks_read_ = 0;
  std::deque<Part> parts_;
  /// For each table of the last Start, its place in a Digest.
  std::optional<std::vector<std::size_t>> table_places_;
  std::string end_reason_;
};

}  // namespace orrery::replay
