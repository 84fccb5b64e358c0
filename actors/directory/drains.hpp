#pragma once

#include <map>
#include <string>

#include "actors/directory/migrations.hpp"
#include "actors/directory/stays.hpp"

namespace orrery::actors {

/// Empties the nodes that are being drained or are stopping: their worlds move, and their players are handed on.
class Drains {
 public:
  Drains(Nodes& nodes, Roster& roster, Clients& clients, Stays& stays, Migrations& migrations, Outgoing& outgoing)
      : nodes_(nodes),
        roster_(roster),
        clients_(clients),
        stays_(stays),
        migrations_(migrations),
        outgoing_(outgoing) {}

  /// For the command.
  void request(RequestId request, const commands::requests::DrainNode& drain);
  /// Takes each drain a step further.
  void attend();
  bool is_empty(const NodeEntry& node) const;

 private:
  void move_worlds(const NodeEntry& node);
  void hand_on_players(const NodeEntry& node);

  Nodes& nodes_;
  Roster& roster_;
  Clients& clients_;
  Stays& stays_;
  Migrations& migrations_;
  Outgoing& outgoing_;
  std::map<RequestId, std::pair<NodeId, std::string>> awaited_;
};

}  // namespace orrery::actors
