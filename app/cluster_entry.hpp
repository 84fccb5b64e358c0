#pragma once

#include <memory>

#include "actors/cluster/caf_mesh.hpp"
#include "actors/cluster/fellowship.hpp"
#include "app/settings/settings.hpp"

namespace orrery::app {

/// A node's way into its cluster. It must outlive the server.
class ClusterEntry {
 public:
  /// Reaches the database and opens the cluster port. Nobody knows of the node yet.
  static Result<std::unique_ptr<ClusterEntry>> open(const Settings& settings);

  NodeId node() const { return self_.node; }
  std::uint16_t port() const { return mesh_->port(); }
  /// Waits for up to a term if the node's name is taken, since the holder may be its own process that was killed.
  Result<actors::Fellowship> join(std::uint16_t game_port);

 private:
  actors::ClusterSettings settings_;
  std::unique_ptr<Registry> registry_;
  std::unique_ptr<actors::CafMesh> mesh_;
  Member self_;
};

}  // namespace orrery::app
