#include "actors/directory/tempo_keeper.hpp"

#include <fmt/core.h>

#include "actors/limits.hpp"
#include "net/protocol/environment_packets.hpp"

namespace orrery::actors {

to_node::Beat TempoKeeper::begin_cycle(Nanoseconds now, bool any_awake, Nanoseconds save_interval) {
  if (!any_awake) {
    tempo_.steps_left = tempo_.sprint_left = 0;
  }
  tell_clients(now);
  count_sprint(now);
  if (tempo_.sprint_left > 0) {
    --tempo_.sprint_left;
    return {};
  }
  const bool steps = tempo_.steps_left > 0;
  told_.steps_left = tempo_.steps_left -= steps ? 1 : 0;
  const auto period = static_cast<Nanoseconds>(second / static_cast<double>(tempo_.ticks_per_second));
  const bool saves = period > limits::tick_period && now + period >= saved_at_ + save_interval * 9 / 10;
  saved_at_ = saves ? now : saved_at_;
  return {.frozen = tempo_.frozen && !steps, .period = period, .saves = saves};
}

void TempoKeeper::tell_clients(Nanoseconds now) {
  const commands::Tempo shown{tempo_.ticks_per_second, tempo_.frozen && tempo_.sprint_left == 0, tempo_.steps_left};
  // A client forgets it with each change of world, so an unusual one is said again and again.
  if (shown == told_ && (shown == commands::Tempo{} || now < told_at_ + second)) {
    return;
  }
  told_ = shown;
  told_at_ = now;
  std::vector<ConnectionId> connections;
  for (const auto& [connection, client] : clients_.all()) {
    if (client.listed) {
      connections.push_back(connection);
    }
  }
  outgoing_.show(std::move(connections), [&](Bytes& out) { net::write_tempo(out, shown); });
}

void TempoKeeper::count_sprint(Nanoseconds now) {
  if (tempo_.sprint_left > 0) {
    sprint_start_ = sprinted_ticks_++ == 0 ? now : sprint_start_;
  } else if (sprinted_ticks_ > 0) {
    const double tick_ms = std::max(1e3 * static_cast<double>(now - sprint_start_) / second, 1e-3) /
                           static_cast<double>(std::exchange(sprinted_ticks_, 0));
    clients_.broadcast(translate("commands.tick.sprint.report", {literal(fmt::format("{:.0f}", 1e3 / tick_ms)),
                                                                 literal(fmt::format("{:.2f}", tick_ms))}));
  }
}

}  // namespace orrery::actors
