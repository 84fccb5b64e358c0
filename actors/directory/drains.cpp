#include "actors/directory/drains.hpp"

#include <algorithm>

#include "actors/cluster/limits.hpp"

namespace orrery::actors {

void Drains::request(RequestId request, const commands::requests::DrainNode& drain) {
  NodeEntry* node = nodes_.find(drain.node);
  const auto serves_too = [node](const auto& other) {
    return &other.second != node && other.second.present && other.second.duty == Duty::serving;
  };
  if (node == nullptr || !node->present) {
    outgoing_.fail(request, "No node named " + drain.node + " is in reach; cluster list shows those that are");
  } else if (node->duty == Duty::stopping) {
    outgoing_.fail(request, "Node " + drain.node + " is stopping");
  } else if (drain.drains && std::ranges::none_of(nodes_.all(), serves_too)) {
    outgoing_.fail(request, "No other node could take the worlds and players of " + drain.node);
  } else {
    node->duty = drain.drains ? Duty::draining : Duty::serving;
    nodes_.send(node->id(), to_node::Drain{drain.drains});
    if (drain.drains) {
      awaited_[request] = {node->id(), drain.node};
    } else {
      outgoing_.note(request, "Node " + drain.node + " takes worlds and players again");
    }
  }
}

bool Drains::is_empty(const NodeEntry& node) const {
  return node.worlds == 0 && clients_.connections_at(node.id()).empty() && migrations_.under_way() == 0;
}

void Drains::attend() {
  for (const auto& [id, node] : nodes_.all()) {
    if (node.present && nodes_.refuge_from(node) != nullptr) {
      move_worlds(node);
      hand_on_players(node);
    }
  }
  std::erase_if(awaited_, [this](const auto& entry) {
    const auto& [id, name] = entry.second;
    const NodeEntry* node = nodes_.find(id);
    if (node == nullptr || !node->present || nodes_.refuge_from(*node) == nullptr) {
      outgoing_.fail(entry.first, "The drain of node " + name + " has ended unfinished; see cluster list");
    } else if (is_empty(*node)) {
      outgoing_.note(entry.first, "Node " + name + " is drained, and can be stopped");
    } else {
      return false;
    }
    return true;
  });
}

void Drains::move_worlds(const NodeEntry& node) {
  for (const WorldId world : roster_.worlds_on(node.id())) {
    if (const WorldEntry& entry = *roster_.find(world);
        migrations_.under_way() < limits::moves_at_once && migrations_.can_move(entry)) {
      migrations_.start(entry, nodes_.refuge_from(node)->id());
    }
  }
}

void Drains::hand_on_players(const NodeEntry& node) {
  const std::vector<ConnectionId> connections = clients_.connections_at(node.id());
  if (connections.empty()) {
    return;
  }
  std::vector<std::pair<std::size_t, const NodeEntry*>> by_players;
  for (const auto& [id, other] : nodes_.all()) {
    if (other.present && other.duty == nodes_.refuge_from(node)->duty) {
      by_players.emplace_back(clients_.connections_at(id).size(), &other);
    }
  }
  for (const ConnectionId connection : connections) {
    // A client cannot be handed on before it has entered a world.
    if (Client& client = *clients_.find(connection); stays_.is_playing(client.uuid) && !client.handed_on) {
      client.handed_on = true;
      auto& [players, refuge] = *std::ranges::min_element(by_players, {}, [](const auto& one) { return one.first; });
      ++players;
      const Endpoint& game = refuge->member.game;
      outgoing_.to_gateway.emplace_back(net::to_gateway::Transfer{connection, game.host, game.port});
    }
  }
}

}  // namespace orrery::actors
