#include "net/gateway/throttled_log.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "worlds/format/text_codec.hpp"

namespace orrery::net {

void ThrottledLog::write(std::string_view line, std::int64_t now_ms) {
  if (lines_.spend(1, now_ms)) {
    spdlog::info("{}", printable(line.substr(0, limits::logged_line_bytes)));
  } else {
    ++left_out_;
  }
}

void ThrottledLog::catch_up(std::int64_t now_ms) {
  if (is_behind() && lines_.spend(1, now_ms)) {
    spdlog::warn("Left out {} more lines about ended connections", std::exchange(left_out_, 0));
  }
}

}  // namespace orrery::net
