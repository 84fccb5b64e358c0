#pragma once

#include <algorithm>
#include <cmath>

namespace orrery::net {

/// The game's flow control for one client's chunks: batches that it answers with the rate that it can take.
class ChunkFlow {
 public:
  /// How many chunks this tick's batch may hold. Call it once in each tick that has chunks to send.
  int allowance() {
    if (unanswered_ >= max_unanswered_) {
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
    // An answer may be left over from an earlier world, or made up.
    unanswered_ = std::max(0, unanswered_ - 1);
    chunks_per_tick_ = std::isnan(chunks_per_tick) ? min_rate : std::clamp(chunks_per_tick, min_rate, max_rate);
    max_unanswered_ = max_unanswered_batches;
  }

 private:
  static constexpr float min_rate = 0.01F;
  static constexpr float first_rate = 9;
  static constexpr float max_rate = 64;
  static constexpr int max_unanswered_batches = 10;

  float chunks_per_tick_ = first_rate;
  float quota_ = 0;
  int unanswered_ = 0;
  int max_unanswered_ = 1;
};

}  // namespace orrery::net
