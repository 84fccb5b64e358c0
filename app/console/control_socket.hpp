#pragma once

#include <string>
#include <string_view>

#include "app/system/descriptor.hpp"

// The channel of `orrery ctl`: a Unix socket in the data folder. A client sends one command and a newline. The server
// sends one of the two status lines and the reply's text, and closes.

namespace orrery::app {

inline constexpr std::string_view control_succeeded = "succeeded\n";
inline constexpr std::string_view control_failed = "failed\n";

std::string control_socket_path(const std::string& data_folder);

/// Replaces a socket that is already there, so the caller must hold the folder. Only the owner can connect.
Result<Descriptor> listen_for_control(const std::string& data_folder);

struct ControlReply {
  bool succeeded = false;
  std::string text;
};

/// Runs a command on the server of this folder, and waits for its effect. An error means that there was no reply.
Result<ControlReply> send_command(const std::string& data_folder, const std::string& line);

/// Its two halves, for a caller who cannot wait: the socket to read to its end, and the meaning of what came.
Result<Descriptor> start_command(const std::string& data_folder, const std::string& command);
Result<ControlReply> reply_in(const std::string& received);

}  // namespace orrery::app
