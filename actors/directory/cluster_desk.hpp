#pragma once

#include <string>

#include "actors/directory/drains.hpp"

namespace orrery::actors {

/// Carries out the requests of commands that concern one node or another.
class ClusterDesk {
 public:
  ClusterDesk(Staff& staff, Nodes& nodes, Roster& roster, Clients& clients, Migrations& migrations, Drains& drains,
              Outgoing& outgoing)
      : staff_(staff),
        nodes_(nodes),
        roster_(roster),
        clients_(clients),
        migrations_(migrations),
        drains_(drains),
        outgoing_(outgoing) {}

  void start(RequestId request, const commands::requests::InjectFault& injection);
  void start(RequestId request, const commands::requests::StartRecording& recording);
  void start(RequestId request, const commands::requests::StopRecording& recording);
  void start(RequestId request, const commands::requests::MigrateWorld& migration);
  void start(RequestId request, const commands::requests::DrainNode& drain);
  void start(RequestId request, const commands::requests::ListNodes& listing);
  void stop(NodeId node) { nodes_.send(node, to_node::Stop{}); }

  /// Fails the errands that a node will now never answer.
  void node_lost(NodeId node);
  void answered(RequestId request) { errands_.erase(request); }

 private:
  /// To the world's node or, if it has none, to `otherwise`.
  void send(to_node::Errand errand, const WorldEntry* world, NodeId otherwise);
  /// Otherwise the request is refused.
  bool in_cluster(RequestId request);

  Staff& staff_;
  Nodes& nodes_;
  Roster& roster_;
  Clients& clients_;
  Migrations& migrations_;
  Drains& drains_;
  Outgoing& outgoing_;
  std::map<RequestId, NodeId> errands_;
  /// Where each world's last recording was started.
  std::map<WorldId, NodeId> recorders_;
};

}  // namespace orrery::actors
