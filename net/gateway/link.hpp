#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "net/protocol/tab_list_packets.hpp"
#include "net/replication/delivery.hpp"
#include "runtime/base/bytes.hpp"
#include "runtime/base/node_id.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/commands/tree.hpp"
#include "worlds/model/actions.hpp"
#include "worlds/model/plugin_set.hpp"
#include "worlds/model/text.hpp"

namespace orrery::net {

/// A connection's id is its node's, above this many bits of its own.
inline constexpr unsigned connection_number_bits = 40;

constexpr ConnectionId connection_id(NodeId node, std::uint64_t number) {
  return ConnectionId{(static_cast<std::uint64_t>(node) << connection_number_bits) | number};
}
constexpr NodeId node_of(ConnectionId connection) {
  return NodeId{static_cast<std::uint32_t>(static_cast<std::uint64_t>(connection) >> connection_number_bits)};
}

/// A player as the lists of the other nodes of a cluster show them.
struct Guest {
  ConnectionId connection{};
  TabEntry entry;
  bool shown_in_server_list = false;
  ORRERY_FIELDS(connection, entry, shown_in_server_list)
};

/// What clients did. For one connection: LoginRequested, ReadyToPlay, any number of the next three, Disconnected.
/// In a cluster, a Guest follows LoginRequested, and each change that is made to the player's entry.
/// Disconnected follows every LoginRequested exactly once, whoever ended the connection.
namespace from_gateway {

/// The account has been checked, if that is on. The client waits for Allow or Kick.
struct LoginRequested {
  ConnectionId connection{};
  Uuid uuid;
  std::string name;
  /// The client's IP address in its canonical spelling, as the proxy gave it if there is one.
  std::string address;
  ORRERY_FIELDS(connection, uuid, name, address)
};

/// Configuration is over; the client waits for its first Entrance.
struct ReadyToPlay {
  ConnectionId connection{};
  ClientSettings settings;
  ORRERY_FIELDS(connection, settings)
};

struct Acted {
  ConnectionId connection{};
  Action action;
  ORRERY_FIELDS(connection, action)
};

/// Packets of its world were lost on the way from another node. It is sent no more until it enters a world again.
struct Missed {
  ConnectionId connection{};
  std::uint32_t visit = 0;
  ORRERY_FIELDS(connection, visit)
};

struct Disconnected {
  ConnectionId connection{};
  ORRERY_FIELDS(connection)
};

}  // namespace from_gateway

using GatewayEvent = std::variant<from_gateway::LoginRequested, from_gateway::ReadyToPlay, from_gateway::Acted,
                                  ViewerUpdate, from_gateway::Missed, from_gateway::Disconnected, Guest>;

/// One for a connection that has gone is ignored.
namespace to_gateway {

struct Allow {
  ConnectionId connection{};
  std::int32_t wire_id = 0;
  int permission_level = 0;
  ORRERY_FIELDS(connection, wire_id, permission_level)
};

/// In any state.
struct Kick {
  ConnectionId connection{};
  Text reason;
  ORRERY_FIELDS(connection, reason)
};

/// Puts the player on everyone's tab list, until they disconnect. It comes before any world can show them.
struct List {
  ConnectionId connection{};
  ORRERY_FIELDS(connection)
};

struct SetGameMode {
  ConnectionId connection{};
  GameMode mode{};
  ORRERY_FIELDS(connection, mode)
};

/// The client gets the command tree for this level.
struct SetPermission {
  ConnectionId connection{};
  int level = 0;
  ORRERY_FIELDS(connection, level)
};

/// A player's own words, for everyone.
struct PlayerChat {
  Uuid sender;
  Text name;
  std::string message;
  ORRERY_FIELDS(sender, name, message)
};

/// A listed player who has not yet entered a world gets it on entering.
struct SystemMessage {
  /// None means everyone.
  std::optional<ConnectionId> connection;
  Text message;
  ORRERY_FIELDS(connection, message)
};

/// Whole frames about no world: of the scoreboard, a title or the like. A player gets them on entering, at the soonest.
struct Frames {
  std::vector<ConnectionId> connections;
  Bytes frames;
  ORRERY_FIELDS(connections, frames)
};

/// For completion.
struct ScoreboardNamed {
  commands::ScoreboardNames names;
  ORRERY_FIELDS(names)
};

/// For completion.
struct WorldNamed {
  std::string name;
  bool exists = true;
  ORRERY_FIELDS(name, exists)
};

/// In place of all that were named before.
struct WorldsNamed {
  std::vector<std::string> names;
  ORRERY_FIELDS(names)
};

/// The plugins' commands, in place of those before. Each client gets its command tree again.
struct CommandsAdded {
  std::vector<PluginCommand> commands;
  ORRERY_FIELDS(commands)
};

/// Ends the connection, and tells the client where to go on.
struct Transfer {
  ConnectionId connection{};
  std::string host;
  std::uint16_t port = 0;
  ORRERY_FIELDS(connection, host, port)
};

/// Lists a player of another node, or changes their entry.
struct ShowGuest {
  Guest guest;
  ORRERY_FIELDS(guest)
};

struct HideGuest {
  ConnectionId connection{};
  ORRERY_FIELDS(connection)
};

/// All the listed players of another node.
struct GuestsOf {
  NodeId node{};
  std::vector<Guest> guests;
  ORRERY_FIELDS(node, guests)
};

}  // namespace to_gateway

using GatewayOrder = std::variant<to_gateway::Allow, to_gateway::Kick, to_gateway::List, to_gateway::SetGameMode,
                                  to_gateway::SetPermission, to_gateway::PlayerChat, to_gateway::SystemMessage,
                                  to_gateway::Frames, to_gateway::ScoreboardNamed, to_gateway::CommandsAdded,
                                  to_gateway::WorldNamed, to_gateway::WorldsNamed, to_gateway::Transfer,
                                  to_gateway::ShowGuest, to_gateway::HideGuest, to_gateway::GuestsOf>;

/// The gateway as the actors see it. Any thread may call, no call blocks, and calls take effect in the order made.
class GatewayLink {
 public:
  virtual ~GatewayLink() = default;

  /// `wake` is called, on any thread, after an event other than Acted or ViewerUpdate has been queued: those two can
  /// wait for the next cycle. Once this returns, the function that it replaced is not called again.
  virtual void on_event(std::function<void()> wake) = 0;
  /// Everything since the last call, in order.
  virtual std::vector<GatewayEvent> take_events() = 0;
  virtual void post(std::vector<GatewayOrder> orders) = 0;
  virtual void deliver(Delivery delivery) = 0;
};

}  // namespace orrery::net
