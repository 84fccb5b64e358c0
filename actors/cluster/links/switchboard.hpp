#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "actors/cluster/links/send_queue.hpp"

namespace orrery::actors {

/// Where the mesh's users and its thread meet: the listeners, and the queue of each link that is up.
class LinkSwitchboard {
 public:
  void listen(Channel channel, MeshListener listener);
  /// Waits for a listener that is running on another thread, and calls none after that.
  void silence();
  /// Null while there is no link.
  std::shared_ptr<SendQueue> queue_to(NodeId peer) const;

  void linked(NodeId peer, std::shared_ptr<SendQueue> queue);
  void unlinked(NodeId peer);
  void received(NodeId peer, Channel channel, Bytes message);

 private:
  void tell_all(std::function<void(NodeId)> MeshListener::* event, NodeId peer);

  mutable std::mutex queues_mutex_;
  std::map<NodeId, std::shared_ptr<SendQueue>> queues_;
  /// Recursive, since a listener may close the mesh.
  std::recursive_mutex listeners_mutex_;
  std::map<Channel, MeshListener> listeners_;
  bool silenced_ = false;
};

}  // namespace orrery::actors
