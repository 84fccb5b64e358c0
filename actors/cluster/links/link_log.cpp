#include "actors/cluster/links/link_log.hpp"

#include "worlds/format/text_codec.hpp"

namespace orrery::actors {

void LinkLog::write(log::Level level, const std::string& line) {
  const Nanoseconds now = steady_now();
  std::erase_if(warned_, [&](const auto& warning) { return now - warning.second > 30 * second; });
  const std::string shown = printable(line.substr(0, net::limits::logged_line_bytes));
  if (warned_.contains(shown) || !lines_.spend(1, now / millisecond)) {
    return;
  }
  if (level != log::Level::info) {
    warned_[shown] = now;
  }
  log::write(level, shown);
}

}  // namespace orrery::actors
