#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/time.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery::actors {

/// Walks the square of chunks around a world's spawn, and counts what has come of them.
class Pregeneration {
 public:
  Pregeneration(std::shared_ptr<const WorldInfo> info, std::int32_t radius_chunks, Nanoseconds now);

  const std::shared_ptr<const WorldInfo>& info() const { return info_; }
  bool has_more() const { return !ending_ && handed_out_ < total(); }
  std::vector<ChunkPos> take(std::size_t count);

  /// These chunks are durable, or were there before.
  void count(std::size_t made, std::size_t skipped, Nanoseconds now);
  /// No more chunks are handed out. The word is for `progress`.
  void end(std::string word) { ending_ = std::move(word); }
  bool running() const { return !ending_ && made_ + skipped_ < total(); }

  std::string progress() const;
  /// True once in each period, and at the end.
  bool take_report_due();

 private:
  std::int64_t total() const { return side_ * side_; }

  std::shared_ptr<const WorldInfo> info_;
  ChunkPos corner_;
  std::int64_t side_;
  std::int64_t handed_out_ = 0;
  std::int64_t made_ = 0;
  std::int64_t skipped_ = 0;
  std::optional<std::string> ending_;
  Nanoseconds started_;
  Nanoseconds counted_;
  Nanoseconds reported_;
};

}  // namespace orrery::actors
