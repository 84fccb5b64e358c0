#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "actors/cluster/telemetry/peers.hpp"
#include "runtime/telemetry/overview.hpp"

namespace orrery::actors {
class Board;
}

namespace orrery::actors::telemetry {

/// The whole cluster at one moment: this node's board, joined with the last news of the others.
class Picture {
 public:
  /// A world that another node runs.
  struct Remote {
    const PeerNews* peer;
    const WorldDetail* brief;

    WorldStatus status() const;
  };

  Picture(const Board& board, ClusterNews news);
  Picture(const Picture&) = delete;

  // As in StatusSource.
  std::optional<std::string> save_error() const;
  std::vector<WorldStatus> worlds() const;
  std::vector<ActorStatus> actors() const;
  Overview overview(std::size_t costliest_count) const;
  std::vector<TickSecond> history() const;
  std::optional<WorldDetail> detail(std::string_view world) const;

  std::vector<NodeStatus> nodes() const;
  /// Null if this node runs it, or none does.
  const Remote* find_remote(std::string_view world) const;
  /// Null if this node holds the seat, or none does.
  const PeerNews* other_seat() const;

 private:
  /// The report of a node that is not silent, or null.
  static const Report* current(const PeerNews& peer, net::Topic topic);
  void name_node_of(WorldStatus& own) const;
  /// All worlds in their order, as if they slept. Another node must hold the seat.
  std::vector<WorldStatus> catalog() const;

  const Board& board_;
  ClusterNews news_;
  std::map<std::string_view, Remote> remote_;
};

NodeStatus status_in(const Standing& standing, NodeId node, std::string name, std::optional<NodeFigures> figures);

}  // namespace orrery::actors::telemetry
