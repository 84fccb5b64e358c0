#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "net/gateway/link.hpp"
#include "runtime/base/time.hpp"
#include "runtime/storage/lease.hpp"
#include "worlds/commands/runner.hpp"
#include "worlds/model/inputs.hpp"
#include "worlds/model/reports.hpp"

// What the seat and a node say to each other, whether they are one process or two. docs/cluster.md has the protocol.

namespace orrery::actors::to_node {

/// Opens a session, in place of any earlier one. The node answers with Hello.
struct Summons {
  /// None on a server by itself.
  std::optional<Lease> seat;
  Tenure tenure{};
  ORRERY_FIELDS(seat, tenure)
};

/// The first of a session also says that the Hello was accepted.
struct Shared {
  std::shared_ptr<const SharedState> replica;
  ORRERY_FIELDS(replica)
};

/// The tempo of one of the seat's cycles.
struct Beat {
  std::uint64_t cycle = 0;
  bool frozen = false;
  /// Until the next cycle.
  Nanoseconds period = 0;
  /// Worlds count the time between saves in ticks, so slow ticks need a reminder.
  bool saves = false;
  ORRERY_FIELDS(cycle, frozen, period, saves)
};

struct Wake {
  WorldInfo info;
  GroupWorlds group;
  std::uint64_t restarts = 0;
  /// If set, the world comes from another node and not from the store.
  std::uint64_t move = 0;
  ORRERY_FIELDS(info, group, restarts, move)
};

/// One batch for a world's next turn.
struct Inputs {
  WorldId world{};
  /// As the node last gave it. A batch that was sent before the seat knew of a crash is dropped.
  std::uint64_t life = 0;
  std::vector<Input> inputs;
  std::vector<net::ViewerUpdate> viewer_updates;
  std::optional<GroupWorlds> group;
  ORRERY_FIELDS(world, life, inputs, viewer_updates, group)
};

/// For a world that is at rest and has taken every batch: it sleeps, or is erased.
struct End {
  WorldId world{};
  /// If so, it is ignored after a crash, since the seat hears of that and starts over.
  bool erases = false;
  ORRERY_FIELDS(world, erases)
};

/// Copy the world's terrain ahead. Answered with Prepared.
struct Prepare {
  WorldId world{};
  std::uint64_t move = 0;
  NodeId to{};
  ORRERY_FIELDS(world, move, to)
};

/// No more batches come. Answered with Paused, and then Left.
struct Switch {
  WorldId world{};
  ORRERY_FIELDS(world)
};

struct Disk {
  DiskFault fault{};
  ORRERY_FIELDS(fault)
};

/// A part of a command that only one node can do. Answered with ErrandDone.
struct Errand {
  RequestId request{};
  /// If it is about one.
  WorldInfo world;
  std::variant<commands::faults::Stall, commands::faults::Crash, Disk, commands::requests::StartRecording,
               commands::requests::StopRecording>
      task;
  ORRERY_FIELDS(request, world, task)
};

struct Orders {
  std::vector<net::GatewayOrder> orders;
  ORRERY_FIELDS(orders)
};

struct Answered {
  std::uint64_t command = 0;
  commands::Reply reply;
  ORRERY_FIELDS(command, reply)
};

struct Drain {
  bool drains = false;
  ORRERY_FIELDS(drains)
};

struct Stop {
  ORRERY_FIELDS()
};

/// The seat is about to be given up.
struct Adjourn {
  ORRERY_FIELDS()
};

}  // namespace orrery::actors::to_node

namespace orrery::actors {

/// How willing a node is to have worlds and players.
enum class Duty : std::uint8_t { serving, draining, stopping };

}  // namespace orrery::actors

namespace orrery::actors::to_seat {

/// A connection that an earlier session may have known.
struct Attendee {
  net::from_gateway::LoginRequested login;
  std::optional<net::Guest> guest;
  /// 0 until they are allowed in.
  std::int32_t wire_id = 0;
  /// Set once they are ready to play.
  std::optional<ClientSettings> settings;
  bool listed = false;
  /// Above any visit that an earlier session can have given them.
  std::uint32_t visit = 0;
  ORRERY_FIELDS(login, guest, wire_id, settings, listed, visit)
};

struct HeldWorld {
  WorldId world{};
  std::uint64_t life = 0;
  ORRERY_FIELDS(world, life)
};

/// All that the node has. Each of its worlds then answers a roll call with the session's number.
struct Hello {
  Duty duty{};
  std::vector<HeldWorld> worlds;
  std::vector<Attendee> attendees;
  ORRERY_FIELDS(duty, worlds, attendees)
};

struct DutyChanged {
  Duty duty{};
  ORRERY_FIELDS(duty)
};

/// Answers a Wake. What the node said of that world before is about an earlier time that it had it.
struct Accepted {
  WorldId world{};
  ORRERY_FIELDS(world)
};

/// A world is about to tick, after waking, restarting or moving.
struct Awoke {
  WorldId world{};
  /// Only after moving.
  std::uint64_t digest = 0;
  ORRERY_FIELDS(world, digest)
};

/// Of one tick. A quiet tick has none.
struct Reported {
  WorldId world{};
  std::vector<Report> reports;
  /// How many it has taken, in this life and session.
  std::uint64_t batches = 0;
  WorldSummary summary;
  /// It ticks no more until it gets a batch or is ended.
  bool at_rest = false;
  bool has_tombstone = false;
  ORRERY_FIELDS(world, reports, batches, summary, at_rest, has_tombstone)
};

/// A world has lost its inputs and what it had not saved, and starts again from the store.
struct Lost {
  WorldId world{};
  std::uint64_t life = 0;
  std::string reason;
  /// Otherwise it crashed. It is at rest once it has settled.
  bool unreadable = false;
  ORRERY_FIELDS(world, life, reason, unreadable)
};

/// All that a lost world did save is durable.
struct Settled {
  WorldId world{};
  ORRERY_FIELDS(world)
};

struct Erased {
  WorldId world{};
  Tombstone tombstone;
  ORRERY_FIELDS(world, tombstone)
};

/// Commands should wait for this world no longer.
struct Stuck {
  WorldId world{};
  std::string trouble;
  ORRERY_FIELDS(world, trouble)
};

struct SavingFails {
  std::string error;
  ORRERY_FIELDS(error)
};

struct Prepared {
  WorldId world{};
  std::uint64_t move = 0;
  std::optional<std::string> error;
  ORRERY_FIELDS(world, move, error)
};

struct Paused {
  WorldId world{};
  ORRERY_FIELDS(world)
};

/// The world is durable as its last tick left it, and its lease is free.
struct Left {
  WorldId world{};
  WorldSummary summary;
  /// What no turn took.
  std::vector<Input> inputs;
  std::vector<net::ViewerUpdate> viewer_updates;
  ORRERY_FIELDS(world, summary, inputs, viewer_updates)
};

struct ErrandDone {
  RequestId request{};
  bool failed = false;
  std::string note;
  ORRERY_FIELDS(request, failed, note)
};

struct WorldLoad {
  WorldId world{};
  double share = 0;
  ORRERY_FIELDS(world, share)
};

/// Once a second: each awake world's share of the time that the node has for ticks.
struct Load {
  std::vector<WorldLoad> worlds;
  ORRERY_FIELDS(worlds)
};

struct Events {
  std::vector<net::GatewayEvent> events;
  ORRERY_FIELDS(events)
};

struct Command {
  std::uint64_t number = 0;
  std::string line;
  commands::Caller caller{};
  ORRERY_FIELDS(number, line, caller)
};

}  // namespace orrery::actors::to_seat

namespace orrery::actors {

using ToNode = std::variant<to_node::Summons, to_node::Shared, to_node::Beat, to_node::Wake, to_node::Inputs,
                            to_node::End, to_node::Prepare, to_node::Switch, to_node::Errand, to_node::Orders,
                            to_node::Answered, to_node::Drain, to_node::Stop, to_node::Adjourn>;

using ToSeat = std::variant<to_seat::Hello, to_seat::DutyChanged, to_seat::Accepted, to_seat::Awoke, to_seat::Reported,
                            to_seat::Lost, to_seat::Settled, to_seat::Erased, to_seat::Stuck, to_seat::SavingFails,
                            to_seat::Prepared, to_seat::Paused, to_seat::Left, to_seat::ErrandDone, to_seat::Load,
                            to_seat::Events, to_seat::Command>;

/// Messages that go one way together. Within a session none is lost, unless all after it are.
struct Post {
  std::uint64_t session = 0;
  std::vector<ToNode> to_node;
  std::vector<ToSeat> to_seat;
  ORRERY_FIELDS(session, to_node, to_seat)
};

Bytes encode_post(const Post& post);
/// Throws MalformedData.
Post decode_post(ByteSpan bytes);

}  // namespace orrery::actors
