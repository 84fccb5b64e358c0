#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "net/replication/delivery.hpp"
#include "runtime/base/bytes.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/commands/tree.hpp"
#include "worlds/model/actions.hpp"
#include "worlds/model/text.hpp"

namespace orrery::net {

/// What clients did. For one connection: LoginRequested, ReadyToPlay, any number of the next two, Disconnected.
/// Disconnected follows every LoginRequested exactly once, whoever ended the connection.
namespace from_gateway {

/// The account has been checked, if that is on. The client waits for Allow or Kick.
struct LoginRequested {
  ConnectionId connection{};
  Uuid uuid;
  std::string name;
  /// The client's IP address in its canonical spelling, as the proxy gave it if there is one.
  std::string address;
};

/// Configuration is over; the client waits for its first Entrance.
struct ReadyToPlay {
  ConnectionId connection{};
  ClientSettings settings;
};

struct Acted {
  ConnectionId connection{};
  Action action;
};

struct Disconnected {
  ConnectionId connection{};
};

}  // namespace from_gateway

using GatewayEvent = std::variant<from_gateway::LoginRequested, from_gateway::ReadyToPlay, from_gateway::Acted,
                                  ViewerUpdate, from_gateway::Disconnected>;

/// One for a connection that has gone is ignored.
namespace to_gateway {

struct Allow {
  ConnectionId connection{};
  std::int32_t wire_id = 0;
  int permission_level = 0;
};

/// In any state.
struct Kick {
  ConnectionId connection{};
  Text reason;
};

/// Puts the player on everyone's tab list, until they disconnect. It comes before any world can show them.
struct List {
  ConnectionId connection{};
};

struct SetGameMode {
  ConnectionId connection{};
  GameMode mode{};
};

/// The client gets the command tree for this level.
struct SetPermission {
  ConnectionId connection{};
  int level = 0;
};

/// A player's own words, for everyone.
struct PlayerChat {
  Uuid sender;
  Text name;
  std::string message;
};

/// A listed player who has not yet entered a world gets it on entering.
struct SystemMessage {
  /// None means everyone.
  std::optional<ConnectionId> connection;
  Text message;
};

/// Whole frames about no world: of the scoreboard, a title or the like. A player gets them on entering, at the soonest.
struct Frames {
  std::vector<ConnectionId> connections;
  Bytes frames;
};

/// For completion.
struct ScoreboardNamed {
  commands::ScoreboardNames names;
};

/// For completion.
struct WorldNamed {
  std::string name;
  bool exists = true;
};

}  // namespace to_gateway

using GatewayOrder = std::variant<to_gateway::Allow, to_gateway::Kick, to_gateway::List, to_gateway::SetGameMode,
                                  to_gateway::SetPermission, to_gateway::PlayerChat, to_gateway::SystemMessage,
                                  to_gateway::Frames, to_gateway::ScoreboardNamed, to_gateway::WorldNamed>;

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
