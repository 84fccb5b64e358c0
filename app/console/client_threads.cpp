#include "app/console/client_threads.hpp"

#include <list>

#include <sys/socket.h>

namespace orrery::app {
namespace {

/// Each costs a thread. More wait their turn in the socket's backlog.
constexpr std::size_t most_clients = 32;
/// Out of descriptors or of room, accepting again at once would spin.
constexpr std::chrono::milliseconds accept_retry{100};

}  // namespace

std::future<commands::Reply> future_reply(const RunCommand& run, std::string command) {
  const auto promise = std::make_shared<std::promise<commands::Reply>>();
  auto reply = promise->get_future();
  run(std::move(command), [promise](commands::Reply result) { promise->set_value(std::move(result)); });
  return reply;
}

ClientThreads::ClientThreads(Descriptor listener, Serve serve)
    : listener_(std::move(listener)), serve_(std::move(serve)), thread_(&ClientThreads::accept_clients, this) {}

void ClientThreads::accept_clients() {
  std::list<std::future<void>> clients;
  while (interrupt_.wait_readable(listener_.get())) {
    clients.remove_if(
        [](const auto& client) { return client.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    const bool has_room = clients.size() < most_clients;
    if (Descriptor client{has_room ? accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC) : -1}) {
      const timeval limit{.tv_sec = client_patience_s};
      setsockopt(client.get(), SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
      clients.push_back(std::async(std::launch::async, serve_, std::move(client), std::cref(interrupt_)));
    } else {
      std::this_thread::sleep_for(accept_retry);
    }
  }
  // Those still in the backlog see the end at once.
  listener_ = Descriptor();
}

}  // namespace orrery::app
