#pragma once

#include <functional>
#include <optional>
#include <set>

#include "actors/directory/world_news.hpp"

namespace orrery::actors {

/// Follows the nodes as they come, fall silent and go. Whatever a session has lost, the next Hello makes up for.
class Attendance {
 public:
  Attendance(Staff& staff, ServerState& server, Nodes& nodes, Roster& roster, Clients& clients, Stays& stays,
             BoardKeeper& keeper, WorldNews& news, ClusterDesk& desk, Outgoing& outgoing, std::uint64_t first_number)
      : staff_(staff),
        server_(server),
        nodes_(nodes),
        roster_(roster),
        clients_(clients),
        stays_(stays),
        keeper_(keeper),
        news_(news),
        desk_(desk),
        outgoing_(outgoing),
        last_session_(first_number) {}

  /// The worlds of a node that is no longer among them start elsewhere.
  void take_members(const std::vector<Member>& members);
  /// Does nothing if the node is present, or was summoned a moment ago.
  void summon(NodeId node);
  /// Returns the logins that no session has answered yet, or none if the Hello is refused.
  std::optional<std::vector<to_seat::Attendee>> take(NodeEntry& node, const to_seat::Hello& hello);
  void unlinked(NodeId node);

 private:
  void lose_touch(NodeEntry& node);
  void brief(NodeEntry& node);

  Staff& staff_;
  ServerState& server_;
  Nodes& nodes_;
  Roster& roster_;
  Clients& clients_;
  Stays& stays_;
  BoardKeeper& keeper_;
  WorldNews& news_;
  ClusterDesk& desk_;
  Outgoing& outgoing_;
  std::uint64_t last_session_;
  /// Those whose players this seat has said to have left.
  std::set<NodeId> lost_;
};

}  // namespace orrery::actors
