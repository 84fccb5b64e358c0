#pragma once

#include <algorithm>
#include <cstdint>

namespace orrery::net {

struct Rate {
  /// How much may come at once after a quiet time.
  std::int64_t burst = 0;
  std::int64_t per_second = 0;
};

/// A token bucket. It starts full.
class Allowance {
 public:
  explicit Allowance(Rate rate) : rate_(rate) {}

  /// False, with nothing spent, if there is not that much left.
  bool spend(std::int64_t amount, std::int64_t now_ms) {
    const std::int64_t regained = (now_ms - updated_ms_) * rate_.per_second;
    spent_thousandths_ = std::max<std::int64_t>(0, spent_thousandths_ - regained);
    updated_ms_ = now_ms;
    if (spent_thousandths_ + amount * 1000 > rate_.burst * 1000) {
      return false;
    }
    spent_thousandths_ += amount * 1000;
    return true;
  }

 private:
  Rate rate_;
  std::int64_t spent_thousandths_ = 0;
  std::int64_t updated_ms_ = 0;
};

}  // namespace orrery::net
