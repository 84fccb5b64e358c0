#include "app/console/control_server.hpp"

#include <future>
#include <mutex>
#include <utility>

#include <unistd.h>

#include "app/console/client_threads.hpp"
#include "app/console/control_socket.hpp"

namespace orrery::app {
namespace {

void send_reply(const Descriptor& client, const commands::Reply& reply) {
  write_all(client.get(), std::string(reply.succeeded ? control_succeeded : control_failed) + reply_text(reply));
}

}  // namespace

struct ControlServer::Parts {
  /// None unless the line is whole: half of a command may be another command.
  static std::optional<std::string> read_command(const Descriptor& client, const Interrupt& interrupt) {
    std::string request;
    while (request.find('\n') == std::string::npos) {
      const auto more = interrupt.read_some(client.get(), client_patience_s * 1000);
      if (!more || more->empty() || request.size() > longest_command_bytes) {
        return std::nullopt;
      }
      request += *more;
    }
    return request.substr(0, request.find('\n'));
  }

  void serve(Descriptor client, const Interrupt& interrupt) {
    const auto command = read_command(client, interrupt);
    std::unique_lock lock(mutex);
    if (!command || closed) {
      return;
    }
    auto reply = future_reply(run, *command);
    if (*command == "stop") {
      stoppers.emplace_back(std::move(client), std::move(reply));
      return;
    }
    lock.unlock();
    send_reply(client, reply.get());
  }

  std::string path;
  RunCommand run;
  /// Guards the next two, and is held during `run`.
  std::mutex mutex;
  bool closed = false;
  std::vector<std::pair<Descriptor, std::future<commands::Reply>>> stoppers;
  std::optional<ClientThreads> threads;
};

Result<std::unique_ptr<ControlServer>> ControlServer::open(const std::string& data_folder, RunCommand run) {
  auto listener = listen_for_control(data_folder);
  if (!listener) {
    return listener.error();
  }
  std::unique_ptr<Parts> parts(new Parts{control_socket_path(data_folder), std::move(run)});
  parts->threads.emplace(std::move(*listener), std::bind_front(&Parts::serve, parts.get()));
  return std::unique_ptr<ControlServer>(new ControlServer(std::move(parts)));
}

ControlServer::ControlServer(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

ControlServer::~ControlServer() {
  close();
}

void ControlServer::close() {
  const std::lock_guard lock(parts_->mutex);
  if (!std::exchange(parts_->closed, true)) {
    unlink(parts_->path.c_str());
    parts_->threads->interrupt();
  }
}

void ControlServer::report_stopped(const std::optional<Error>& failure) {
  const std::lock_guard lock(parts_->mutex);
  for (auto& [client, pending] : std::exchange(parts_->stoppers, {})) {
    // A server that could not stop may never answer.
    const bool answered = !failure || pending.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    commands::Reply reply = answered ? pending.get() : commands::Reply{};
    if (failure) {
      reply.succeeded = false;
      reply.lines.push_back(literal(failure->message));
    }
    send_reply(client, reply);
  }
}

}  // namespace orrery::app
