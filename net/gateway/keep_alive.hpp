#pragma once

#include <cstdint>
#include <optional>

#include "net/gateway/limits.hpp"

namespace orrery::net {

/// One question at a time, whose id is the time of asking.
class KeepAlive {
 public:
  explicit KeepAlive(std::int64_t now_ms) : asked_ms_(now_ms) {}

  /// The id to send, if it is time to ask.
  std::optional<std::int64_t> ask(std::int64_t now_ms) {
    if (awaited_ || now_ms - asked_ms_ < limits::keep_alive_interval_ms) {
      return std::nullopt;
    }
    awaited_ = true;
    asked_ms_ = now_ms;
    return asked_ms_;
  }

  /// The latency, smoothed as in vanilla. None if this answers no open question.
  std::optional<std::int32_t> answer(std::int64_t id, std::int64_t now_ms) {
    if (!awaited_ || id != asked_ms_) {
      return std::nullopt;
    }
    awaited_ = false;
    const auto round_trip_ms = static_cast<std::int32_t>(now_ms - asked_ms_);
    latency_ms_ = (latency_ms_.value_or(round_trip_ms) * 3 + round_trip_ms) / 4;
    return latency_ms_;
  }

  bool is_awaited() const { return awaited_; }
  bool is_overdue(std::int64_t now_ms) const { return awaited_ && now_ms - asked_ms_ >= limits::keep_alive_timeout_ms; }

 private:
  std::int64_t asked_ms_;
  bool awaited_ = false;
  std::optional<std::int32_t> latency_ms_;
};

}  // namespace orrery::net
