#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "actors/directory/groups.hpp"
#include "actors/directory/outgoing.hpp"
#include "actors/directory/pace.hpp"
#include "actors/world/world_actor.hpp"

namespace orrery::actors {

struct WorldEntry {
  enum class Stage : std::uint8_t { asleep, waking, awake, erasing };

  std::shared_ptr<const WorldInfo> info;
  std::shared_ptr<WorldMeter> meter;
  Stage stage = Stage::asleep;
  bool deleting = false;
  /// It has crashed, and has not yet been read again.
  bool restarting = false;
  /// Its record could not be read at the last try.
  bool unreadable = false;
  std::size_t quarantined = 0;

  /// These are set while it is awake.
  std::shared_ptr<const WorldCrew> crew;
  std::shared_ptr<const SharedState> replica;
  /// Of the groups, when it was last told of its own.
  std::uint64_t groups_edition = 0;
  Pace pace;
  /// Planned and not yet reported.
  std::optional<Turn> turn;

  /// For its next turn.
  std::vector<Input> inputs;
  std::vector<net::ViewerUpdate> viewer_updates;
  /// Sent to it and not yet answered.
  std::set<RequestId> orders;

  std::uint64_t restarts = 0;
  Nanoseconds restart_wait = 0;
  Nanoseconds woke_at = 0;

  WorldId id() const { return info->id; }
  /// It can be given inputs for a turn that is about to be planned.
  bool between_turns() const { return stage == Stage::awake && !turn; }
};

/// The node's worlds, and their way from sleep to their actors and back.
class Roster {
 public:
  Roster(Staff& staff, Outgoing& outgoing) : staff_(staff), outgoing_(outgoing) {}

  void add(WorldInfo info, const WorldSummary& summary);
  void remove(WorldId world);

  WorldEntry* find(WorldId world);
  const WorldEntry* find(WorldId world) const;
  const WorldEntry* find(std::string_view name) const;
  const std::map<WorldId, WorldEntry>& all() const { return entries_; }
  /// Those that are not asleep.
  const std::set<WorldId>& active() const { return active_; }
  const Groups& groups() const { return groups_; }
  /// The first world. It cannot be deleted.
  const WorldEntry& default_world() const { return entries_.begin()->second; }

  /// Wakes the world if need be. An order for a world that is gone is answered; anything else is dropped.
  void send(WorldId world, Input input);
  void wake(WorldId world);
  void start_actors(WorldEntry& entry, SavedWorld saved);
  void put_to_sleep(WorldEntry& entry);
  /// After a crash or a failed read: ends its actors, drops its inputs and answers its orders with `reason`.
  void abandon(WorldEntry& entry, const std::string& reason);
  /// Reads it again after a wait that grows with each failure.
  void wake_later(WorldEntry& entry);
  void end_actors(WorldEntry& entry);
  void fail_orders(WorldEntry& entry, const std::string& reason);

  /// From now on, every world that is or comes awake is told to wind down.
  void stop();
  bool stopping() const { return stopping_; }

 private:
  Staff& staff_;
  Outgoing& outgoing_;
  std::map<WorldId, WorldEntry> entries_;
  std::map<std::string, WorldId, std::less<>> ids_by_name_;
  std::set<WorldId> active_;
  Groups groups_;
  bool stopping_ = false;
};

}  // namespace orrery::actors
