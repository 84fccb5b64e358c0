#pragma once

#include <memory>

#include "actors/cluster/telemetry/standing.hpp"
#include "net/admin/cluster_source.hpp"
#include "net/admin/inquiry.hpp"

namespace orrery::actors {

class Board;
class Clock;
class Mesh;

/// One node's Board, widened to the whole cluster. Any thread may call, and no call waits: each gives the last news of
/// the other nodes. The seat keeps its news of running worlds recent; for all else, `gather` comes first.
class ClusterBoard : public net::AdminSource, public net::ClusterSource {
 public:
  /// It listens to Channel::telemetry, so it is made before the mesh's first `keep_linked`. All three must outlive it.
  /// The mesh may be closed before or after its end, but while the clock lasts.
  ClusterBoard(const Board& board, Mesh& mesh, const Clock& clock);
  ~ClusterBoard() override;

  /// Starts a thread that calls `attend`, so that a node answers even while all its workers hang.
  void start();
  /// Reads what has come, answers it, and asks what the seat must know. For one thread, in place of `start`.
  void attend();
  void set_standing(Standing standing);

  // These two are this node's own.
  bool ready() const override;
  std::vector<ActorTotals> actor_totals() const override;

  std::optional<std::string> save_error() const override;
  std::vector<WorldStatus> worlds() const override;
  std::vector<ActorStatus> actors() const override;
  Overview overview(std::size_t costliest_count) const override;
  std::vector<TickSecond> history() const override;
  /// Of a world that another node runs, only the status and the greatest costs.
  std::optional<WorldDetail> detail(std::string_view world) const override;
  Asked ask(std::string_view world, const std::shared_ptr<net::Inquiry>& inquiry) const override;
  const ClusterSource* cluster() const override { return this; }

  const StatusSource& own() const override;
  NodeStatus own_node() const override;
  net::ClusterCounts counts() const override;
  std::vector<NodeStatus> nodes() const override;
  bool gather(net::Topic topic) const override;
  std::optional<net::AdminResponse> relay(std::string_view world, std::string_view target) const override;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery::actors
