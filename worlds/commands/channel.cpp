#include "worlds/commands/channel.hpp"

#include "worlds/commands/limits.hpp"

namespace orrery::commands {

Job<> Channel::enter(Lane lane) {
  while (!idle() && (lane != lane_ || lane == Lane{})) {
    co_await NextAnswer{.channel = this};
  }
  lane_ = lane;
  co_return Done{};
}

Job<> Channel::send(Request request, std::function<void(Answer)> on_answer) {
  while (in_flight_.size() >= limits::requests_in_flight) {
    co_await NextAnswer{.channel = this};
  }
  in_flight_.emplace(host_->request(std::move(request)), std::move(on_answer));
  co_return Done{};
}

bool Channel::answer(RequestId request, Answer& answer) {
  auto entry = in_flight_.extract(request);
  if (entry.empty()) {
    return false;
  }
  entry.mapped()(std::move(answer));
  if (waiter_) {
    std::exchange(waiter_, {}).resume();
  }
  return true;
}

}  // namespace orrery::commands
