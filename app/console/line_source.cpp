#include "app/console/line_source.hpp"

#include <algorithm>

#include "app/console/command.hpp"

namespace orrery::app {

std::optional<std::string> StreamLines::next_line(const Interrupt& interrupt) {
  std::size_t end = unread_.find('\n');
  while (end == std::string::npos && !ended_) {
    unread_.resize(std::min(unread_.size(), longest_command_bytes + 1));
    const auto more = interrupt.read_some(descriptor_);
    if (!more) {
      return std::nullopt;
    }
    ended_ = more->empty();
    unread_ += ended_ ? "\n" : *more;
    end = unread_.find('\n');
  }
  if (end == std::string::npos) {
    return std::nullopt;
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

}  // namespace orrery::app
