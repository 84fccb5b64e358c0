#pragma once

#include <map>
#include <span>
#include <unordered_map>

#include "net/replication/viewer.hpp"

namespace orrery::net {

/// A world's viewers: one for each player with a session.
class Audience {
 public:
  /// Starts and ends visits to match this tick's sessions. True if any started.
  bool follow(const EntityReplica& entities);
  /// Updates for a connection that is not here are ignored.
  void apply(std::span<const ViewerUpdate> updates, EntityReplica& entities);

  /// Finds one whose visit ends with this tick too.
  Viewer* find(EntityId player);
  /// Those in the audience of `seen` who are not in that of `unseen`.
  std::vector<EntityId> seeing_only(Area seen, Area unseen) const;

  /// Those who leave come first, since the same connection may be entering again.
  void serve(Scene& scene, const Surroundings& surroundings);

  std::vector<ViewerNotes> notes() const;
  /// After the first `follow`. Throws MalformedData unless the notes are of exactly these viewers.
  void resume(const std::vector<ViewerNotes>& notes, Cells& cells, const Containers& containers);

 private:
  std::map<EntityId, Viewer> viewers_;
  std::map<EntityId, Viewer> leaving_;
  std::unordered_map<ConnectionId, Viewer*> by_connection_;
};

}  // namespace orrery::net
