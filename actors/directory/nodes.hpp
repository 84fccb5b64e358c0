#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "actors/cluster/messages.hpp"
#include "runtime/storage/registry.hpp"

namespace orrery::actors {

/// A member, as the seat knows it.
struct NodeEntry {
  Member member;
  /// 0 until it is summoned, and after its link has broken.
  std::uint64_t session = 0;
  Nanoseconds summoned_at = 0;
  /// It has said Hello in this session.
  bool present = false;
  Duty duty{};
  Nanoseconds known_since = 0;
  std::size_t worlds = 0;
  /// As last reported.
  std::vector<to_seat::WorldLoad> loads;
  double load = 0;
  std::vector<ToNode> outbox;

  NodeId id() const { return member.node; }
};

/// The seat's end of its sessions, one for each node. A server by itself has one.
class Nodes {
 public:
  NodeEntry* find(NodeId node);
  const NodeEntry* find(NodeId node) const;
  NodeEntry* find(std::string_view name);
  std::map<NodeId, NodeEntry>& all() { return nodes_; }
  const std::map<NodeId, NodeEntry>& all() const { return nodes_; }
  bool is_present(NodeId node) const;

  /// It is dropped unless the node is present.
  void send(NodeId node, ToNode message);
  void broadcast(const ToNode& message);
  /// Gives each order to the gateways that it concerns.
  void route(std::vector<net::GatewayOrder> orders);

  /// No member that is new to the seat is still awaited.
  bool settled(Nanoseconds now) const;
  /// Of those present, the most willing and then the least loaded. Null if none is.
  NodeEntry* least_loaded();
  /// The same, if that one is more willing than `node`.
  NodeEntry* refuge_from(const NodeEntry& node);

 private:
  std::map<NodeId, NodeEntry> nodes_;
};

}  // namespace orrery::actors
