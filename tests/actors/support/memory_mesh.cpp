#include "tests/actors/support/memory_mesh.hpp"

#include <algorithm>

namespace orrery::testing {

std::vector<Lane> MemoryNetwork::ready() const {
  std::vector<Lane> lanes;
  for (const auto& [lane, events] : lanes_) {
    if (!events.empty() && nodes_.at(lane.to).alive) {
      lanes.push_back(lane);
    }
  }
  return lanes;
}

void MemoryNetwork::deliver(Lane lane) {
  std::deque<Event>& events = lanes_[lane];
  if (events.empty()) {
    return;
  }
  Event event = std::move(events.front());
  events.pop_front();
  Node& node = nodes_.at(lane.to);
  if (event.kind == Kind::message) {
    if (const auto& received = node.listeners[event.channel].received; received && node.alive) {
      received(lane.from, std::move(event.message));
    }
    return;
  }
  node.believed[lane.from] = event.link;
  for (const auto& [channel, listener] : node.listeners) {
    if (const auto& tell = event.kind == Kind::linked ? listener.linked : listener.unlinked; tell && node.alive) {
      tell(lane.from);
    }
  }
}

bool MemoryNetwork::deliver_one(Random& random) {
  const std::vector<Lane> lanes = ready();
  if (!lanes.empty()) {
    deliver(lanes[random.below(static_cast<int>(lanes.size()))]);
  }
  return !lanes.empty();
}

void MemoryNetwork::deliver_all() {
  Random random(0);
  while (deliver_one(random)) {
  }
}

void MemoryNetwork::partition(NodeId one, NodeId other) {
  partitions_.insert(std::minmax(one, other));
  lose_messages({one, other});
  lose_messages({other, one});
  relink();
}

void MemoryNetwork::heal(NodeId one, NodeId other) {
  partitions_.erase(std::minmax(one, other));
  relink();
}

void MemoryNetwork::heal_all() {
  partitions_.clear();
  relink();
}

void MemoryNetwork::kill(NodeId node) {
  nodes_.at(node).alive = false;
  relink();
}

void MemoryNetwork::send(Lane lane, actors::Channel channel, Bytes message) {
  const auto link = links_.find(std::minmax(lane.from, lane.to));
  if (link != links_.end() && link->second == nodes_.at(lane.from).believed[lane.to]) {
    lanes_[lane].push_back({Kind::message, link->second, channel, std::move(message)});
  }
}

void MemoryNetwork::cut(NodeId by, NodeId peer) {
  const int believed = nodes_.at(by).believed[peer];
  std::erase_if(lanes_[{peer, by}],
                [&](const Event& event) { return event.kind == Kind::message && event.link == believed; });
  if (const auto link = links_.find(std::minmax(by, peer)); link != links_.end() && link->second == believed) {
    announce(link->first, {Kind::unlinked});
    links_.erase(link);
    relink();
  }
}

void MemoryNetwork::lose_messages(Lane lane) {
  std::erase_if(lanes_[lane], [](const Event& event) { return event.kind == Kind::message; });
}

void MemoryNetwork::announce(Pair pair, const Event& event) {
  lanes_[{pair.first, pair.second}].push_back(event);
  lanes_[{pair.second, pair.first}].push_back(event);
}

void MemoryNetwork::relink() {
  for (auto one = nodes_.begin(); one != nodes_.end(); ++one) {
    for (auto other = std::next(one); other != nodes_.end(); ++other) {
      const Pair pair{one->first, other->first};
      const bool possible = one->second.alive && other->second.alive && !partitions_.contains(pair) &&
                            one->second.wanted.contains(pair.second) && other->second.wanted.contains(pair.first);
      if (possible && !links_.contains(pair)) {
        links_[pair] = ++links_made_;
        announce(pair, {Kind::linked, links_made_});
      } else if (!possible && links_.erase(pair) > 0) {
        announce(pair, {Kind::unlinked});
      }
    }
  }
}

MemoryMesh::MemoryMesh(MemoryNetwork& network, NodeId node) : network_(network), node_(node) {
  network_.nodes_.try_emplace(node);
}

void MemoryMesh::listen(actors::Channel channel, actors::MeshListener listener) {
  network_.nodes_.at(node_).listeners[channel] = std::move(listener);
}

void MemoryMesh::keep_linked(std::vector<Member> peers) {
  std::set<NodeId>& wanted = network_.nodes_.at(node_).wanted;
  wanted.clear();
  for (const Member& peer : peers) {
    wanted.insert(peer.node);
  }
  network_.relink();
}

void MemoryMesh::send(NodeId to, actors::Channel channel, Bytes message) {
  network_.send({node_, to}, channel, std::move(message));
}

}  // namespace orrery::testing
