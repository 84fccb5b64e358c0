#pragma once

#include <string>
#include <vector>

#include "actors/directory/command_desk.hpp"
#include "actors/directory/migrations.hpp"
#include "actors/directory/post_office.hpp"

namespace orrery::actors {

/// Acts on what the nodes say of their worlds.
class WorldNews {
 public:
  WorldNews(Staff& staff, Nodes& nodes, Roster& roster, Clients& clients, Stays& stays, PostOffice& post,
            CommandDesk& desk, BoardKeeper& keeper, Migrations& migrations, Outgoing& outgoing)
      : staff_(staff),
        nodes_(nodes),
        roster_(roster),
        clients_(clients),
        stays_(stays),
        post_(post),
        desk_(desk),
        keeper_(keeper),
        migrations_(migrations),
        outgoing_(outgoing) {}

  static void take(WorldEntry& entry, const to_seat::Accepted& /*accepted*/) { entry.awaits_acceptance = false; }
  void take(WorldEntry& entry, const to_seat::Awoke& awoke);
  void take(WorldEntry& entry, to_seat::Reported& reported);
  void take(WorldEntry& entry, const to_seat::Lost& lost);
  void take(WorldEntry& entry, const to_seat::Settled& settled);
  void take(WorldEntry& entry, const to_seat::Erased& erased);
  void take(WorldEntry& entry, const to_seat::Stuck& stuck);
  void take(WorldEntry& /*entry*/, const to_seat::Prepared& prepared) { migrations_.take(prepared); }
  void take(WorldEntry& /*entry*/, const to_seat::Paused& paused) { migrations_.take(paused); }
  void take(WorldEntry& entry, to_seat::Left& left);

  /// Whatever was on its way to or from the world is gone. Its players wait, still connected.
  void cut_off(WorldEntry& entry, const std::string& reason);
  /// For a world that was cut off, once nothing more of it can be committed: it starts elsewhere from its last save.
  void start_elsewhere(WorldEntry& entry);

 private:
  void act_on(WorldEntry& entry, Report& report, std::vector<reports::OrderDone>& done);

  Staff& staff_;
  Nodes& nodes_;
  Roster& roster_;
  Clients& clients_;
  Stays& stays_;
  PostOffice& post_;
  CommandDesk& desk_;
  BoardKeeper& keeper_;
  Migrations& migrations_;
  Outgoing& outgoing_;
};

}  // namespace orrery::actors
