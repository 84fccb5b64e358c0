#pragma once

#include <functional>
#include <map>
#include <optional>

#include "actors/directory/attendance.hpp"
#include "actors/directory/drains.hpp"
#include "actors/directory/shedding.hpp"
#include "worlds/format/save_reader.hpp"

namespace orrery::actors {

/// What the server has only one of: it knows where every world, player and parcel is, routes between them, and runs
/// the commands. In a cluster, whichever node holds its lease builds it from the store and from the nodes' Hellos.
/// The work is done by its parts; this only hands each message to the right one.
class Seat {
  Staff& staff_;
  /// Requests, sessions and moves are numbered from here, so that no two seats give the same number.
  std::uint64_t first_number_;
  Nanoseconds began_ = staff_.clock.now();
  Scoreboard scoreboard_;
  Shedding shedding_;
  std::optional<Nanoseconds> leaving_since_;

 public:
  /// A server by itself has no lease, is the one member, and has no holders.
  Seat(Staff& staff, std::optional<Lease> lease, SavedServer saved, const std::vector<Member>& members,
       const std::map<LeaseId, Tenure>& holders);

  void take(NodeId from, std::uint64_t session, ToSeat& message);
  void take_shared(std::shared_ptr<const SharedState> replica);
  void begin_cycle();
  /// In a cluster, every few milliseconds.
  void look_round();
  /// Due after each run of messages: answers what can be answered, and fills the nodes' outboxes.
  void finish();
  /// Its own node is stopping or drained, and all that it must see to is done. `keeper.save` is the last step.
  bool may_adjourn();
  /// On a server by itself, every snapshot does this.
  void save_cycle() const;

  ServerState server;
  Outgoing outgoing;
  Nodes nodes;
  Roster roster{staff_, nodes, outgoing};
  Clients clients{outgoing, scoreboard_, staff_.settings.max_players, server.lease ? server.lease->epoch : 0};
  BoardKeeper keeper{staff_, scoreboard_, clients, outgoing};
  Stays stays{staff_, roster, clients, outgoing, first_number_};
  PostOffice post{staff_, roster, stays};
  TempoKeeper tempo{server.tempo, clients, outgoing};
  Migrations migrations{staff_, nodes, roster, outgoing, first_number_};
  Drains drains{nodes, roster, clients, stays, migrations, outgoing};
  ClusterDesk cluster_desk{staff_, nodes, roster, clients, migrations, drains, outgoing};
  CommandDesk desk{staff_, server, roster, clients, stays, keeper, cluster_desk, outgoing, first_number_};
  WorldNews news{staff_, nodes, roster, clients, stays, post, desk, keeper, migrations, outgoing};
  Attendance attendance{staff_, server, nodes,        roster,   clients,      stays,
                        keeper, news,   cluster_desk, outgoing, first_number_};

 private:
  void take(NodeEntry& node, to_seat::Hello& hello);
  void take(NodeEntry& node, const to_seat::DutyChanged& changed);
  void take(NodeEntry& node, const to_seat::SavingFails& failure);
  void take(NodeEntry& node, to_seat::ErrandDone& done);
  void take(NodeEntry& node, to_seat::Load& load);
  void take(NodeEntry& node, to_seat::Events& events);
  void take(NodeEntry& node, to_seat::Command& command);
  void take_login(const NodeEntry& node, const net::from_gateway::LoginRequested& login);
  void expel_the_banned();
  /// Every node is stopping.
  bool server_stops();
  bool commands_are_over();
};

}  // namespace orrery::actors
