#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "net/gateway/limits.hpp"

namespace orrery::net {

/// A log that clients can cause lines in, but cannot flood or forge.
class ThrottledLog {
 public:
  /// Any bytes may be in `line`.
  void write(std::string_view line, std::int64_t now_ms);
  /// Says how many lines were left out, once there is room.
  void catch_up(std::int64_t now_ms);
  bool is_behind() const { return left_out_ > 0; }

 private:
  Allowance lines_{limits::log_lines};
  std::size_t left_out_ = 0;
};

}  // namespace orrery::net
