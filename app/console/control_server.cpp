#include "app/console/control_server.hpp"

#include <future>
#include <list>
#include <mutex>
#include <thread>
#include <utility>

#include <sys/socket.h>
#include <unistd.h>

#include "app/console/control_socket.hpp"

namespace orrery::app {
namespace {

/// Each costs a thread. More wait their turn in the socket's backlog.
constexpr std::size_t most_clients = 32;
/// A client that sends nothing, or takes none of its reply, for this long is dropped.
constexpr int client_patience_s = 5;
/// Out of descriptors or of room, accepting again at once would spin.
constexpr std::chrono::milliseconds accept_retry{100};

void send_reply(const Descriptor& client, const commands::Reply& reply) {
  const timeval limit{.tv_sec = client_patience_s};
  setsockopt(client.get(), SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
  write_all(client.get(), std::string(reply.succeeded ? control_succeeded : control_failed) + reply_text(reply));
}

}  // namespace

struct ControlServer::Parts {
  void accept_clients() {
    std::list<std::future<void>> clients;
    while (interrupt.wait_readable(listener.get())) {
      clients.remove_if(
          [](const auto& client) { return client.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
      const bool has_room = clients.size() < most_clients;
      if (Descriptor client{has_room ? accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC) : -1}) {
        clients.push_back(std::async(std::launch::async, &Parts::serve, this, std::move(client)));
      } else {
        std::this_thread::sleep_for(accept_retry);
      }
    }
    // Those still in the backlog see the end at once.
    listener = Descriptor();
  }

  /// None unless the line is whole: half of a command may be another command.
  std::optional<std::string> read_command(const Descriptor& client) const {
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

  void serve(Descriptor client) {
    const auto command = read_command(client);
    std::unique_lock lock(mutex);
    if (!command || closed) {
      return;
    }
    const auto promise = std::make_shared<std::promise<commands::Reply>>();
    auto reply = promise->get_future();
    run(*command, [promise](commands::Reply result) { promise->set_value(std::move(result)); });
    if (*command == "stop") {
      stoppers.emplace_back(std::move(client), std::move(reply));
      return;
    }
    lock.unlock();
    send_reply(client, reply.get());
  }

  std::string path;
  Descriptor listener;
  RunCommand run;
  Interrupt interrupt;
  /// Guards the next two, and is held during `run`.
  std::mutex mutex;
  bool closed = false;
  std::vector<std::pair<Descriptor, std::future<commands::Reply>>> stoppers;
  std::jthread thread;
};

Result<std::unique_ptr<ControlServer>> ControlServer::open(const std::string& data_folder, RunCommand run) {
  auto listener = listen_for_control(data_folder);
  if (!listener) {
    return listener.error();
  }
  std::unique_ptr<Parts> parts(new Parts{control_socket_path(data_folder), std::move(*listener), std::move(run)});
  parts->thread = std::jthread(&Parts::accept_clients, parts.get());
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
    parts_->interrupt.raise();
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
