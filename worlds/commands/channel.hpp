#pragma once

#include <functional>
#include <map>
#include <utility>
#include <variant>

#include "worlds/commands/host.hpp"
#include "worlds/commands/job.hpp"

namespace orrery::commands {

/// The host keeps the order of the requests for one world, or for one player, and of no others (the first case).
using Lane = std::variant<std::monostate, WorldId, Uuid>;

/// One sender's requests to the host. Only one of the sender's jobs runs at a time, but it may end with requests still
/// under way, and the next may follow them down the same lane without waiting.
class Channel {
 public:
  explicit Channel(CommandHost& host) : host_(&host) {}

  CommandHost& host() const { return *host_; }
  bool idle() const { return in_flight_.empty(); }

  /// Waits until requests down `lane` cannot overtake any that are under way.
  Job<> enter(Lane lane);
  /// Waits until every request has been answered.
  Job<> settle() { return enter({}); }
  /// Waits only for room.
  Job<> send(Request request, std::function<void(Answer)> on_answer);

  /// False if the request is not one of this channel's.
  bool answer(RequestId request, Answer& answer);

 private:
  struct NextAnswer : std::suspend_always {
    Channel* channel;
    void await_suspend(std::coroutine_handle<> job) const { channel->waiter_ = job; }
  };

  CommandHost* host_;
  Lane lane_;
  std::map<RequestId, std::function<void(Answer)>> in_flight_;
  std::coroutine_handle<> waiter_;
};

}  // namespace orrery::commands
