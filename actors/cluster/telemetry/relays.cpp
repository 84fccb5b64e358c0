#include "actors/cluster/telemetry/relays.hpp"

#include "actors/cluster/telemetry/limits.hpp"

namespace orrery::actors::telemetry {

std::shared_ptr<const RelaysOut::Call> RelaysOut::open(NodeId to) {
  const std::lock_guard lock(mutex_);
  std::erase_if(calls_, [](const auto& entry) { return entry.second.expired(); });
  auto call = std::make_shared<Call>();
  call->number = ++opened_;
  calls_[{to, call->number}] = call;
  return call;
}

void RelaysOut::answered(NodeId from, Relayed answer) {
  const std::lock_guard lock(mutex_);
  const auto entry = calls_.extract({from, answer.number});
  if (const std::shared_ptr<Call> call = entry ? entry.mapped().lock() : nullptr) {
    call->answer = std::move(answer);
    call->done = true;
  }
}

void RelaysIn::add(NodeId from, std::uint64_t number, net::AdminResponse response, Nanoseconds now) {
  waiting_.push_back({from, number, std::move(response), now + relayed_patience});
}

std::vector<std::pair<NodeId, Relayed>> RelaysIn::take_finished(Nanoseconds now) {
  std::vector<std::pair<NodeId, Relayed>> finished;
  for (Waiting& waiting : std::exchange(waiting_, {})) {
    net::AdminResponse& response = waiting.response;
    if (auto answer = response.awaited ? response.awaited() : std::nullopt) {
      response = std::move(*answer);
    }
    if (response.awaited && now < waiting.deadline) {
      waiting_.push_back(std::move(waiting));
    } else {
      finished.emplace_back(waiting.from, Relayed{waiting.number, false, response.status, std::move(response.body)});
    }
  }
  return finished;
}

}  // namespace orrery::actors::telemetry
