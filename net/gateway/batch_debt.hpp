#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "net/replication/delivery.hpp"

namespace orrery::net {

/// The chunk batches that a client has yet to answer. Flow control spans the connection, but each world knows only its
/// own batches, so a later visit is told when those before it have all been answered.
class BatchDebt {
 public:
  void note(const Recipient& recipient) {
    if (recipient.entrance) {
      from_earlier_visits_ += std::exchange(from_this_visit_, 0);
      waiting_visit_ = recipient.visit > first_visit ? std::optional(recipient.visit) : std::nullopt;
    }
    from_this_visit_ += recipient.chunk_batch ? 1 : 0;
  }

  /// Says whether the answer is for the present visit.
  bool answer(float chunks_per_tick) {
    chunks_per_tick_ = chunks_per_tick;
    if (from_earlier_visits_ > 0) {
      --from_earlier_visits_;
      return false;
    }
    from_this_visit_ = std::max(0, from_this_visit_ - 1);
    return true;
  }

  /// Once for each later visit.
  std::optional<EarlierBatchesAnswered> take_settlement() {
    if (!waiting_visit_ || from_earlier_visits_ > 0) {
      return std::nullopt;
    }
    return EarlierBatchesAnswered{*std::exchange(waiting_visit_, std::nullopt), chunks_per_tick_};
  }

 private:
  int from_this_visit_ = 0;
  int from_earlier_visits_ = 0;
  std::optional<std::uint32_t> waiting_visit_;
  std::optional<float> chunks_per_tick_;
};

}  // namespace orrery::net
