#pragma once

#include "actors/directory/clients.hpp"
#include "runtime/base/time.hpp"
#include "worlds/commands/tempo.hpp"

namespace orrery::actors {

/// Gives each cycle the tempo that `tick` has set, and keeps the clients in step with it.
class TempoKeeper {
 public:
  TempoKeeper(commands::Tempo& tempo, Clients& clients, Outgoing& outgoing)
      : tempo_(tempo), clients_(clients), outgoing_(outgoing) {}

  /// Steps and sprints end once no world is awake to run them.
  to_node::Beat begin_cycle(Nanoseconds now, bool any_awake, Nanoseconds save_interval);

 private:
  void tell_clients(Nanoseconds now);
  void count_sprint(Nanoseconds now);

  commands::Tempo& tempo_;
  Clients& clients_;
  Outgoing& outgoing_;
  commands::Tempo told_;
  Nanoseconds told_at_ = 0;
  Nanoseconds saved_at_ = 0;
  Nanoseconds sprint_start_ = 0;
  std::int64_t sprinted_ticks_ = 0;
};

}  // namespace orrery::actors
