#include "actors/directory/nodes.hpp"

#include <algorithm>

#include "actors/cluster/guests.hpp"
#include "actors/cluster/limits.hpp"

namespace orrery::actors {
namespace {

/// None for an order that is for every gateway.
std::optional<ConnectionId> addressee_of(const net::GatewayOrder& order) {
  return std::visit(
      []<class Order>(const Order& one) -> std::optional<ConnectionId> {
        if constexpr (requires { one.connection; } && !std::is_same_v<Order, net::to_gateway::HideGuest>) {
          return one.connection;
        }
        return std::nullopt;
      },
      order);
}

}  // namespace

const NodeEntry* Nodes::find(NodeId node) const {
  const auto found = nodes_.find(node);
  return found != nodes_.end() ? &found->second : nullptr;
}

NodeEntry* Nodes::find(NodeId node) {
  return const_cast<NodeEntry*>(std::as_const(*this).find(node));
}

NodeEntry* Nodes::find(std::string_view name) {
  const auto found =
      std::ranges::find_if(nodes_, [name](const auto& entry) { return entry.second.member.name == name; });
  return found != nodes_.end() ? &found->second : nullptr;
}

bool Nodes::is_present(NodeId node) const {
  const NodeEntry* entry = find(node);
  return entry != nullptr && entry->present;
}

void Nodes::send(NodeId node, ToNode message) {
  if (NodeEntry* entry = find(node); entry != nullptr && entry->present) {
    entry->outbox.push_back(std::move(message));
  }
}

void Nodes::broadcast(const ToNode& message) {
  for (const auto& [node, entry] : nodes_) {
    send(node, message);
  }
}

void Nodes::route(std::vector<net::GatewayOrder> orders) {
  std::map<NodeId, to_node::Orders> by_node;
  for (net::GatewayOrder& order : orders) {
    if (const auto* frames = std::get_if<net::to_gateway::Frames>(&order)) {
      std::map<NodeId, std::vector<ConnectionId>> connections;
      for (const ConnectionId connection : frames->connections) {
        connections[net::node_of(connection)].push_back(connection);
      }
      for (auto& [node, own] : connections) {
        by_node[node].orders.emplace_back(net::to_gateway::Frames{std::move(own), frames->frames});
      }
    } else if (const auto connection = addressee_of(order)) {
      by_node[net::node_of(*connection)].orders.push_back(std::move(order));
    } else {
      for (const auto& [node, entry] : nodes_) {
        if (node != home_of_guests(order)) {
          by_node[node].orders.push_back(order);
        }
      }
    }
  }
  for (auto& [node, own] : by_node) {
    send(node, std::move(own));
  }
}

bool Nodes::settled(Nanoseconds now) const {
  return std::ranges::all_of(nodes_, [now](const auto& entry) {
    return entry.second.present || now - entry.second.known_since >= limits::wait_for_hello;
  });
}

NodeEntry* Nodes::least_loaded() {
  const auto rank = [](const NodeEntry& node) {
    return std::pair(node.duty, node.load + limits::weight_of_a_world * static_cast<double>(node.worlds));
  };
  NodeEntry* best = nullptr;
  for (auto& [id, node] : nodes_) {
    if (node.present && (best == nullptr || rank(node) < rank(*best))) {
      best = &node;
    }
  }
  return best;
}

NodeEntry* Nodes::refuge_from(const NodeEntry& node) {
  NodeEntry* best = least_loaded();
  return best != nullptr && best->duty < node.duty ? best : nullptr;
}

}  // namespace orrery::actors
