#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "actors/cluster/uplink.hpp"
#include "actors/hosting/pace.hpp"
#include "actors/world/world_actor.hpp"
#include "runtime/base/result.hpp"
#include "worlds/format/save_layout.hpp"

namespace orrery::actors {

/// A world that this node runs.
struct Tenant {
  enum class Stage : std::uint8_t { leasing, arriving, reading, awake, settling, unreadable, concluding, erasing };

  /// A report that may not go to the seat yet.
  struct Held {
    to_seat::Reported report;
    /// It has a parcel, which another node could commit before this one has committed its departure.
    bool awaits_commit = false;
  };

  struct Leaving {
    Route route;
    bool copying = false;
    bool due = false;
  };

  std::shared_ptr<const WorldInfo> info;
  std::shared_ptr<WorldMeter> meter;
  Stage stage = Stage::leasing;
  /// Unique on the node, and new after each crash: an answer to an earlier life is ignored.
  std::uint64_t life = 0;
  /// What the seat's batches must say: 0 until the first crash.
  std::uint64_t told_life = 0;
  std::optional<Lease> lease;
  std::uint64_t arriving_move = 0;
  std::optional<Leaving> leaving;

  /// These are set while it is awake.
  std::shared_ptr<const WorldCrew> crew;
  std::shared_ptr<const SharedState> replica;
  std::optional<GroupWorlds> told_group;
  Pace pace;
  /// Planned and not yet reported.
  std::optional<Turn> turn;
  bool at_rest = false;
  std::optional<Tombstone> tombstone;
  WorldSummary summary;
  std::deque<Held> held;
  /// Spent on ticks since the load was last reported.
  Nanoseconds busy = 0;

  /// For its next turn.
  std::vector<Input> inputs;
  std::vector<net::ViewerUpdate> viewer_updates;
  GroupWorlds group;
  /// How many have come, how many had when its last turn was planned, and how many the seat knows to be taken.
  std::uint64_t batches = 0;
  std::uint64_t batches_planned = 0;
  std::uint64_t batches_told = 0;

  std::uint64_t restarts = 0;
  Nanoseconds restart_wait = 0;
  Nanoseconds woke_at = 0;

  WorldId id() const { return info->id; }
  bool between_turns() const { return stage == Stage::awake && !turn; }
};

/// The worlds that the seat has given this node, and their way from the store to their actors and back.
class Tenants {
 public:
  Tenants(Staff& staff, Uplink& uplink) : staff_(staff), uplink_(uplink) {}

  Tenant* find(WorldId world);
  /// Null too if the world has since crashed or woken again.
  Tenant* find(WorldId world, std::uint64_t life);
  std::map<WorldId, Tenant>& all() { return tenants_; }
  /// None of them has anything to save.
  bool quiet() const;

  void take(const to_node::Wake& wake);
  void take(to_node::Inputs batch);
  void take(const to_node::End& end);
  /// For a Hello.
  std::vector<to_seat::HeldWorld> call_roll();
  /// Those that have no lease yet were the old seat's idea.
  void session_ended();

  void world_read(WorldId world, std::uint64_t life, Result<SavedWorld> saved);
  void erased(WorldId world, std::uint64_t life, const Tombstone& tombstone);
  void start_actors(Tenant& tenant);
  /// Ends its actors and drops its inputs. It is read again once what it had handed over is durable.
  void lose(Tenant& tenant, const std::string& reason, bool unreadable = false);
  void end_actors(Tenant& tenant);
  void remove(WorldId world);
  /// Removes a world that has nothing to save, and releases its lease.
  void give_up(WorldId world);
  /// `then` may be empty.
  void release_lease(WorldId world, std::function<void()> then) const;

  /// Sends the report on, behind any that are held.
  void report(Tenant& tenant, to_seat::Reported report);
  void pass_on_reports(Tenant& tenant);
  /// `work` runs in the directory's actor, once all that is now queued for saving is durable.
  void after_commit(std::function<void()> work, Changes changes = {}) const;

  /// Called when a world has its lease and waits for its image.
  std::function<void(Tenant&)> on_arriving;

 private:
  void ask_for_lease(WorldId world, std::uint64_t life);
  void leased(WorldId world, std::uint64_t life, const std::optional<Lease>& lease);
  void settled(WorldId world, std::uint64_t life, bool unreadable);
  void read_later(Tenant& tenant);

  Staff& staff_;
  Uplink& uplink_;
  std::map<WorldId, Tenant> tenants_;
  std::uint64_t last_life_ = 0;
};

}  // namespace orrery::actors
