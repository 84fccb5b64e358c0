#include "app/console/command.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>

#include "worlds/format/text_codec.hpp"

namespace orrery::app {

std::string command_in(std::string line) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (line.starts_with(byte_order_mark)) {
    line.erase(0, byte_order_mark.size());
  }
  boost::trim(line);
  return line.starts_with('/') ? line.substr(1) : line;
}

commands::Reply too_long_reply() {
  return {.lines = {literal(fmt::format("A command is at most {} bytes long", longest_command_bytes))}};
}

std::string reply_text(const commands::Reply& reply) {
  std::string text;
  for (const Text& line : reply.lines) {
    text += printable(plain_text(line)) + '\n';
  }
  return text;
}

}  // namespace orrery::app
