#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "worlds/model/actions.hpp"
#include "worlds/model/game_mode.hpp"
#include "worlds/model/orders.hpp"
#include "worlds/model/plugin_requests.hpp"
#include "worlds/model/session.hpp"
#include "worlds/model/text.hpp"

namespace orrery {
struct EntityData;
struct Parcel;
}  // namespace orrery

/// What a world tells the rest of the server. Reports leave when the tick closes.
namespace orrery::reports {

struct Chatted {
  Uuid player;
  std::string message;
  ORRERY_FIELDS(player, message)
};

struct CommandIssued {
  CommandSource source;
  std::string line;
  ORRERY_FIELDS(source, line)
};

struct ChainLink {
  BlockPos at;
  /// Empty for one that fails without running.
  std::string line;
  Text name;
  /// It runs only if the link before it succeeds.
  bool needs_last = false;
  bool last_succeeded = false;
  ORRERY_FIELDS(at, line, name, needs_last, last_succeeded)
};

/// A command block, and the chain blocks that follow it.
struct ChainFired {
  std::vector<ChainLink> links;
  bool repeats = false;
  Echo echo;
  ORRERY_FIELDS(links, repeats, echo)
};

/// For every player on the server, such as a death message.
struct Announced {
  Text message;
  /// The player whose death it tells of. Their team may keep it from some.
  std::optional<Uuid> victim;
  ORRERY_FIELDS(message, victim)
};

/// For the scoreboard.
struct Killed {
  Identity victim;
  /// Set if it was a player.
  std::optional<Uuid> killer;
  ORRERY_FIELDS(victim, killer)
};

/// An entity has ended, and its scores and its place on a team end with it.
struct Perished {
  Uuid entity;
  ORRERY_FIELDS(entity)
};

/// For the scoreboard: a player has entered, or one of these has changed.
struct VitalsChanged {
  Uuid player;
  std::int32_t health = 0;
  std::int32_t food = 0;
  std::int32_t level = 0;
  ORRERY_FIELDS(player, health, food, level)
};

/// Enough players have slept: the group's clock goes on to this time, unless it is past it already.
struct NightSkipped {
  std::int64_t day_time = 0;
  ORRERY_FIELDS(day_time)
};

struct Kicked {
  Uuid player;
  Text reason;
  ORRERY_FIELDS(player, reason)
};

struct GameModeChanged {
  Uuid player;
  GameMode mode{};
  ORRERY_FIELDS(player, mode)
};

struct OrderDone {
  RequestId request{};
  std::shared_ptr<const TaskResult> result;
  ORRERY_FIELDS(request, result)
};

/// The task threw, or needs a chunk that is damaged.
struct OrderFailed {
  RequestId request{};
  std::string reason;
  ORRERY_FIELDS(request, reason)
};

/// The order's player was no longer here when its turn came.
struct OrderMissed {
  Order order;
  ORRERY_FIELDS(order)
};

/// The same for what a player did.
struct ActionMissed {
  Uuid player;
  Action action;
  ORRERY_FIELDS(player, action)
};

struct Resident {
  Uuid player;
  std::uint64_t epoch = 0;
  std::optional<Session> session;
  /// Not while they wait for their chunk.
  bool entered = false;
  ORRERY_FIELDS(player, epoch, session, entered)
};

/// The answer to a roll call.
struct Residents {
  std::uint64_t roll_call = 0;
  std::vector<Resident> players;
  ORRERY_FIELDS(roll_call, players)
};

struct PlayerEntered {
  Uuid player;
  ORRERY_FIELDS(player)
};

struct PlayerLoggedOut {
  std::shared_ptr<const EntityData> player;
  ORRERY_FIELDS(player)
};

struct ParcelSent {
  std::shared_ptr<const Parcel> parcel;
  /// It left before the world last woke, and may have arrived.
  bool again = false;
  ORRERY_FIELDS(parcel, again)
};

/// For the world's own saving, which answers with ParcelsSaved.
struct ParcelTaken {
  WorldId sender{};
  ORRERY_FIELDS(sender)
};

/// For the world's own saving, which answers with Flushed.
struct FlushDue {
  RequestId request{};
  ORRERY_FIELDS(request)
};

/// For the world's own queue of orders: waiting for this chunk is of no use.
struct DamagedChunkWanted {
  ChunkPos at;
  ORRERY_FIELDS(at)
};

/// This world has durably taken every parcel of `sender` up to `sequence`.
struct ParcelsSaved {
  WorldId sender{};
  std::uint64_t sequence = 0;
  ORRERY_FIELDS(sender, sequence)
};

/// The save that hands a player back to storage has committed.
struct PlayerReleased {
  Uuid player;
  std::uint64_t epoch = 0;
  ORRERY_FIELDS(player, epoch)
};

/// All that the world held when it was asked to flush is durable.
struct Flushed {
  RequestId request{};
  ORRERY_FIELDS(request)
};

}  // namespace orrery::reports

namespace orrery {

using Report =
    std::variant<reports::Chatted, reports::CommandIssued, reports::ChainFired, reports::Announced,
                 reports::NightSkipped, reports::Killed, reports::Perished, reports::VitalsChanged, reports::Kicked,
                 reports::GameModeChanged, reports::OrderDone, reports::OrderMissed, reports::PlayerEntered,
                 reports::PlayerLoggedOut, reports::ParcelSent, reports::ParcelsSaved, reports::PlayerReleased,
                 reports::Flushed, reports::OrderFailed, reports::ParcelTaken, reports::FlushDue,
                 reports::DamagedChunkWanted, reports::ActionMissed, reports::Residents, reports::PluginAsked>;

namespace reports {
/// Lets Tx take any of them without including this header.
inline Report as_log_entry(Report entry) {
  return entry;
}
}  // namespace reports

}  // namespace orrery
