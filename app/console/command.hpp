#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "worlds/commands/runner.hpp"

namespace orrery::app {

/// As long as a client's longest command. A longer line is refused.
inline constexpr std::size_t longest_command_bytes = 32'767;

/// Runs a console command, and calls its second argument exactly once, on any thread.
using RunCommand = std::function<void(std::string, std::function<void(commands::Reply)>)>;

/// The command in a line, without a byte order mark, the spaces around it or a leading slash. Empty if there is none.
std::string command_in(std::string line);

commands::Reply too_long_reply();

/// In plain English and safe for a terminal, each line ended.
std::string reply_text(const commands::Reply& reply);

}  // namespace orrery::app
