#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "net/replication/delivery.hpp"

namespace orrery::net {

/// The game's flow control for one client's chunks: batches that it answers with the rate that it can take.
class ChunkFlow {
 public:
  ChunkFlow() = default;
  explicit ChunkFlow(std::uint32_t visit) : visit_(visit), waits_for_earlier_visits_(visit > first_visit) {}

  /// How many chunks this tick's batch may hold. Call it once in each tick that has chunks to send.
  int allowance() {
    if (waits_for_earlier_visits_ || unanswered_ >= max_unanswered_) {
      return 0;
    }
    quota_ = std::min(quota_ + chunks_per_tick_, std::max(1.0F, chunks_per_tick_));
    return static_cast<int>(quota_);
  }

  void sent_batch(int chunk_count) {
    ++unanswered_;
    quota_ -= static_cast<float>(chunk_count);
  }

  void answered(float chunks_per_tick) {
    // An answer may be made up.
    unanswered_ = std::max(0, unanswered_ - 1);
    chunks_per_tick_ = std::isnan(chunks_per_tick) ? min_rate : std::clamp(chunks_per_tick, min_rate, max_rate);
    max_unanswered_ = max_unanswered_batches;
  }

  void answered(const EarlierBatchesAnswered& earlier) {
    if (earlier.visit == visit_ && std::exchange(waits_for_earlier_visits_, false) && earlier.chunks_per_tick) {
      answered(*earlier.chunks_per_tick);
    }
  }

  /// For one that was decoded.
  bool is_sound() const {
    return chunks_per_tick_ >= min_rate && chunks_per_tick_ <= max_rate && quota_ >= 0 && quota_ <= max_rate &&
           unanswered_ >= 0 && unanswered_ <= max_unanswered_batches && max_unanswered_ <= max_unanswered_batches;
  }

  ORRERY_FIELDS(visit_, waits_for_earlier_visits_, chunks_per_tick_, quota_, unanswered_, max_unanswered_)

 private:
  static constexpr float min_rate = 0.01F;
  static constexpr float first_rate = 9;
  static constexpr float max_rate = 64;
  static constexpr int max_unanswered_batches = 10;

  std::uint32_t visit_ = first_visit;
  bool waits_for_earlier_visits_ = false;
  float chunks_per_tick_ = first_rate;
  float quota_ = 0;
  int unanswered_ = 0;
  int max_unanswered_ = 1;
};

}  // namespace orrery::net
