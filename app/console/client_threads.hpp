#pragma once

#include <functional>
#include <future>
#include <thread>

#include "app/console/command.hpp"
#include "app/system/descriptor.hpp"

namespace orrery::app {

/// A client that sends nothing when it should, or takes none of its reply, for this long is dropped.
inline constexpr int client_patience_s = 5;

/// Starts a command, for a thread that will wait for it.
std::future<commands::Reply> future_reply(const RunCommand& run, std::string command);

/// Accepts the clients of a listening socket, and serves each on a thread of its own. SIGPIPE must be ignored.
class ClientThreads {
 public:
  /// Its waits must end when the Interrupt is raised.
  using Serve = std::function<void(Descriptor client, const Interrupt&)>;

  ClientThreads(Descriptor listener, Serve serve);
  /// Interrupts, and waits for the threads.
  ~ClientThreads() { interrupt(); }

  void interrupt() const { interrupt_.raise(); }

 private:
  void accept_clients();

  Descriptor listener_;
  Serve serve_;
  Interrupt interrupt_;
  std::jthread thread_;
};

}  // namespace orrery::app
