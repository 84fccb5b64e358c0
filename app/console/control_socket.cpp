#include "app/console/control_socket.hpp"

#include <cerrno>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "app/console/command.hpp"

namespace orrery::app {
namespace {

constexpr std::string_view socket_name = "control.sock";

/// A new socket on which `bind` or `connect` has succeeded. Otherwise none, with the cause in errno.
Descriptor attach(const std::string& data_folder, int (*operation)(int, const sockaddr*, socklen_t)) {
  sockaddr_un address{.sun_family = AF_UNIX};
  const Descriptor folder(open(data_folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
  if (!folder) {
    return Descriptor();
  }
  std::string path = control_socket_path(data_folder);
  if (path.size() >= sizeof address.sun_path) {
    path = control_socket_path(fmt::format("/proc/self/fd/{}", folder.get()));
  }
  path.copy(address.sun_path, path.size());
  Descriptor attached(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  if (!attached || operation(attached.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    return Descriptor();
  }
  return attached;
}

std::string read_to_end(int descriptor) {
  const Interrupt never;
  std::string text;
  for (auto more = never.read_some(descriptor); more && !more->empty(); more = never.read_some(descriptor)) {
    text += *more;
  }
  return text;
}

}  // namespace

std::string control_socket_path(const std::string& data_folder) {
  return fmt::format("{}/{}", data_folder, socket_name);
}

Result<Descriptor> listen_for_control(const std::string& data_folder) {
  const std::string path = control_socket_path(data_folder);
  unlink(path.c_str());
  Descriptor listener = attach(data_folder, bind);
  // Nobody can connect before `listen`, so the socket is never open to others.
  if (!listener || chmod(path.c_str(), S_IRUSR | S_IWUSR) != 0 || listen(listener.get(), SOMAXCONN) != 0) {
    return last_system_error("cannot create " + path);
  }
  return listener;
}

Result<Descriptor> start_command(const std::string& data_folder, const std::string& command) {
  Descriptor server = attach(data_folder, connect);
  if (!server && (errno == ENOENT || errno == ECONNREFUSED)) {
    return Error{fmt::format("no server is running on the data folder {}", data_folder)};
  }
  if (!server) {
    return last_system_error("cannot reach " + control_socket_path(data_folder));
  }
  const std::string request = command + '\n';
  send(server.get(), request.data(), request.size(), MSG_NOSIGNAL);
  return server;
}

Result<ControlReply> reply_in(const std::string& received) {
  for (const std::string_view status : {control_succeeded, control_failed}) {
    if (received.starts_with(status)) {
      return ControlReply{status == control_succeeded, received.substr(status.size())};
    }
  }
  return Error{"the server stopped before it replied"};
}

Result<ControlReply> send_command(const std::string& data_folder, const std::string& line) {
  const std::string command = command_in(line);
  if (command.empty() || command.find('\n') != std::string::npos) {
    return Error{"ctl takes one command, on one line"};
  }
  if (command.size() > longest_command_bytes) {
    return ControlReply{.text = reply_text(too_long_reply())};
  }
  const auto server = start_command(data_folder, command);
  return server ? reply_in(read_to_end(server->get())) : server.error();
}

}  // namespace orrery::app
