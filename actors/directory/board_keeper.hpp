#pragma once

#include <functional>

#include "actors/directory/clients.hpp"
#include "actors/staff.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::actors {

/// Commands read and write the directory's scoreboard without waiting. This passes on what they have changed, once for
/// many writes: to the clients, and to the shared-state actor, which saves it and tells the worlds who is on which
/// team.
class BoardKeeper {
 public:
  BoardKeeper(Staff& staff, Scoreboard& board, Clients& clients, Outgoing& outgoing)
      : staff_(staff), board_(board), clients_(clients), outgoing_(outgoing) {}

  void start(Scoreboard saved, const SharedState& shared);
  Scoreboard& board() { return board_; }

  /// Due after each of the directory's messages: welcomes new clients, and sets a timer for any changes.
  void attend(std::uint64_t cycle);
  void timer_ended();
  /// For a gateway that may have missed them.
  void send_names();
  /// `durable` is called, on any thread, once the scoreboard and all that was queued for saving are.
  void save(std::function<void()> durable);

  void take(const reports::Killed& killed);
  void take(const reports::VitalsChanged& vitals);

 private:
  void publish();
  void send_bar_news(const EntryChange<BossBar>& change);
  void send_allegiances();
  void welcome(const std::vector<ConnectionId>& newcomers);
  /// Leaves out those who have not been welcomed.
  std::vector<ConnectionId> informed_among(const std::vector<Uuid>& players);

  Staff& staff_;
  Scoreboard& board_;
  Clients& clients_;
  Outgoing& outgoing_;
  /// As the worlds were last told.
  Allegiances allegiances_;
  std::uint64_t cycle_ = 0;
  bool timer_set_ = false;
};

}  // namespace orrery::actors
