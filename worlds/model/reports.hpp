#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>

#include "worlds/model/game_mode.hpp"
#include "worlds/model/orders.hpp"
#include "worlds/model/text.hpp"

namespace orrery {
struct Parcel;
}

/// What a world tells the rest of the server. Reports leave when the tick closes.
namespace orrery::reports {

struct Chatted {
  Uuid player;
  std::string message;
};

struct CommandIssued {
  CommandSource source;
  std::string line;
};

/// For every player on the server, such as a death message.
struct Announced {
  Text message;
};

struct Kicked {
  Uuid player;
  Text reason;
};

struct GameModeChanged {
  Uuid player;
  GameMode mode{};
};

struct OrderDone {
  RequestId request{};
  std::shared_ptr<const TaskResult> result;
};

/// The order's player was no longer here when its turn came.
struct OrderMissed {
  Order order;
};

struct PlayerEntered {
  Uuid player;
};

struct ParcelSent {
  std::shared_ptr<const Parcel> parcel;
};

/// This world has durably taken every parcel of `sender` up to `sequence`.
struct ParcelsSaved {
  WorldId sender{};
  std::uint64_t sequence = 0;
};

/// The save that hands a player back to storage has committed.
struct PlayerReleased {
  Uuid player;
};

/// All that the world held when it was asked to flush is durable.
struct Flushed {
  RequestId request{};
};

}  // namespace orrery::reports

namespace orrery {

using Report = std::variant<reports::Chatted, reports::CommandIssued, reports::Announced, reports::Kicked,
                            reports::GameModeChanged, reports::OrderDone, reports::OrderMissed, reports::PlayerEntered,
                            reports::ParcelSent, reports::ParcelsSaved, reports::PlayerReleased, reports::Flushed>;

}  // namespace orrery
