#pragma once

#include <optional>

#include "net/gateway/link.hpp"

namespace orrery::actors {

/// If the order is about the players of one node, which needs no news of them itself: that node.
inline std::optional<NodeId> home_of_guests(const net::GatewayOrder& order) {
  if (const auto* shown = std::get_if<net::to_gateway::ShowGuest>(&order)) {
    return net::node_of(shown->guest.connection);
  }
  if (const auto* hidden = std::get_if<net::to_gateway::HideGuest>(&order)) {
    return net::node_of(hidden->connection);
  }
  const auto* all = std::get_if<net::to_gateway::GuestsOf>(&order);
  return all != nullptr ? std::optional(all->node) : std::nullopt;
}

}  // namespace orrery::actors
