#include "actors/cluster/links/switchboard.hpp"

namespace orrery::actors {

void LinkSwitchboard::listen(Channel channel, MeshListener listener) {
  const std::lock_guard lock(listeners_mutex_);
  listeners_[channel] = std::move(listener);
}

void LinkSwitchboard::silence() {
  const std::lock_guard lock(listeners_mutex_);
  silenced_ = true;
}

std::shared_ptr<SendQueue> LinkSwitchboard::queue_to(NodeId peer) const {
  const std::lock_guard lock(queues_mutex_);
  const auto found = queues_.find(peer);
  return found == queues_.end() ? nullptr : found->second;
}

void LinkSwitchboard::linked(NodeId peer, std::shared_ptr<SendQueue> queue) {
  {
    const std::lock_guard lock(queues_mutex_);
    queues_[peer] = std::move(queue);
  }
  tell_all(&MeshListener::linked, peer);
}

void LinkSwitchboard::unlinked(NodeId peer) {
  {
    const std::lock_guard lock(queues_mutex_);
    queues_.erase(peer);
  }
  tell_all(&MeshListener::unlinked, peer);
}

void LinkSwitchboard::received(NodeId peer, Channel channel, Bytes message) {
  const std::lock_guard lock(listeners_mutex_);
  const auto found = listeners_.find(channel);
  if (!silenced_ && found != listeners_.end() && found->second.received) {
    found->second.received(peer, std::move(message));
  }
}

void LinkSwitchboard::tell_all(std::function<void(NodeId)> MeshListener::* event, NodeId peer) {
  const std::lock_guard lock(listeners_mutex_);
  for (const auto& [channel, listener] : listeners_) {
    if (!silenced_ && listener.*event) {
      (listener.*event)(peer);
    }
  }
}

}  // namespace orrery::actors
