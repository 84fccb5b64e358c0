#include "worlds/commands/feedback.hpp"

#include <fmt/core.h>

#include "worlds/commands/limits.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::commands {

void Feedback::succeed(std::int64_t result) {
  reply_.succeeded = true;
  result_ = static_cast<std::int32_t>(result_.value_or(0) + result);
}

void Feedback::inform(Text message, std::int64_t result) {
  succeed(result);
  if (sender_.echo.to_sender) {
    add(std::move(message));
  }
}

void Feedback::announce(Text message, std::int64_t result) {
  succeed(result);
  if (sender_.echo.to_sender && !add(message)) {
    return;
  }
  Text notice = colored(translate("chat.type.admin", {literal(sender_.name), std::move(message)}), "gray");
  notice.italic = true;
  if (!sender_.replies_are_logged && sender_.echo.to_log) {
    host_->log(notice);
  }
  if (!sender_.echo.to_operators) {
    return;
  }
  for (const OnlinePlayer& player : host_->players()) {
    if (player.uuid != sender_.player && permission_level(host_->shared(), player.uuid, player.name) > 0) {
      host_->tell(player.uuid, notice);
    }
  }
}

void Feedback::fail(Text reason) {
  add(reason.color.empty() ? colored(std::move(reason), "red") : std::move(reason));
}

Reply Feedback::take_reply() {
  if (lines_left_out_ > 0) {
    reply_.lines.push_back(colored(literal("... and " + std::to_string(lines_left_out_) + " more"), "gray"));
  }
  return std::move(reply_);
}

bool Feedback::add(Text line) {
  if (abridged_ && reply_.lines.size() >= limits::branched_reply_lines) {
    ++lines_left_out_;
    return false;
  }
  reply_.lines.push_back(std::move(line));
  return true;
}

Text float_text(float value) {
  const std::string digits = fmt::format("{}", value);
  return literal(digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits);
}

Text join(const std::vector<Text>& items, const Text& separator) {
  Text list;
  for (const Text& item : items) {
    if (!list.children.empty()) {
      list.children.push_back(separator);
    }
    list.children.push_back(item);
  }
  return list;
}

}  // namespace orrery::commands
