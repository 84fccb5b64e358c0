#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "actors/directory/groups.hpp"
#include "actors/directory/nodes.hpp"
#include "actors/directory/outgoing.hpp"
#include "actors/staff.hpp"

namespace orrery::actors {

struct WorldEntry {
  enum class Stage : std::uint8_t { asleep, active, erasing };

  std::shared_ptr<const WorldInfo> info;
  Stage stage = Stage::asleep;
  bool deleting = false;
  /// It has been lost, and has not yet woken again.
  bool restarting = false;
  /// Its record could not be read at the last try.
  bool unreadable = false;
  std::size_t quarantined = 0;
  std::uint64_t restarts = 0;

  /// None while it sleeps, or waits for a node.
  std::optional<NodeId> node;
  /// Where it is to wake next, if that node is there.
  std::optional<NodeId> wanted_node;
  /// Its node has not yet answered the Wake.
  bool awaits_acceptance = false;
  /// It is between two nodes, so its inputs wait.
  bool switching = false;
  /// It may hold players whom the seat does not know of, until it has answered a roll call.
  bool unaccounted = false;
  std::uint64_t life = 0;
  std::uint64_t batches_sent = 0;
  std::uint64_t batches_taken = 0;
  /// As its node was last told.
  std::optional<GroupWorlds> group;

  /// For its next batch.
  std::vector<Input> inputs;
  std::vector<net::ViewerUpdate> viewer_updates;
  /// Sent to it and not yet answered.
  std::set<RequestId> orders;

  WorldId id() const { return info->id; }
};

/// All the server's worlds, which node runs each, and what is on its way to them.
class Roster {
 public:
  Roster(Staff& staff, Nodes& nodes, Outgoing& outgoing) : staff_(staff), nodes_(nodes), outgoing_(outgoing) {}
  Roster(const Roster&) = delete;
  Roster& operator=(const Roster&) = delete;
  ~Roster();

  /// A restless world wakes, unless `holder` has it already.
  WorldEntry& add(WorldInfo info, const WorldSummary& summary, std::optional<NodeId> holder = std::nullopt);
  void remove(WorldId world);

  WorldEntry* find(WorldId world);
  const WorldEntry* find(WorldId world) const;
  const WorldEntry* find(std::string_view name) const;
  const std::map<WorldId, WorldEntry>& all() const { return entries_; }
  /// Those that are not asleep.
  const std::set<WorldId>& active() const { return active_; }
  std::vector<WorldId> worlds_on(NodeId node) const;
  /// The first world. It cannot be deleted.
  const WorldEntry& default_world() const { return entries_.begin()->second; }

  /// Wakes the world if need be. An order for a world that is gone is answered; anything else is dropped.
  void send(WorldId world, Input input);
  void update_viewer(WorldEntry& entry, const net::ViewerUpdate& update);
  void wake(WorldId world);
  /// Its node is in reach, and is not far behind with it.
  bool takes_actions(WorldId world) const;
  /// Finds nodes for the worlds that need one, and sends the batches.
  void flush();

  /// For a world that no node has: it is started on this one, from the store or from the move.
  void place(WorldEntry& entry, NodeEntry& node, std::uint64_t move = 0);
  /// Its node no longer has it. It is placed again.
  void unplace(WorldEntry& entry);
  /// Its node has said that it has the world, in this life.
  void adopt(WorldEntry& entry, NodeId node, std::uint64_t life);
  /// Tells a world that has started afresh what it may have forgotten or missed.
  void remind(WorldEntry& entry);
  /// Ends a world that is at rest, unless something is on its way to it. Says whether it did.
  bool end_if_idle(WorldEntry& entry, bool erases);
  /// After a crash, a failed read or a broken link: drops its inputs and answers its orders with `reason`.
  void abandon(WorldEntry& entry, const std::string& reason);
  void fail_orders(WorldEntry& entry, const std::string& reason);
  /// For telemetry, of a world that has run on another node.
  void post_summary(const WorldEntry& entry, const WorldSummary& summary);

  void account_for(WorldEntry& entry);
  /// Rises each time a world is accounted for. A player's record that was read before may be out of date.
  std::uint64_t accountings() const { return accountings_; }

  /// From now on, every world that is or comes awake is told to wind down.
  void stop();
  bool stopping() const { return stopping_; }

 private:
  void set_node(WorldEntry& entry, std::optional<NodeId> node);
  /// False if it must wait.
  bool find_node_for(WorldEntry& entry);
  void send_batch(WorldEntry& entry);

  Staff& staff_;
  Nodes& nodes_;
  Outgoing& outgoing_;
  std::map<WorldId, WorldEntry> entries_;
  std::map<std::string, WorldId, std::less<>> ids_by_name_;
  std::set<WorldId> active_;
  /// Those that may have something to send, or need a node.
  std::set<WorldId> due_;
  Groups groups_;
  std::uint64_t groups_edition_ = 0;
  std::uint64_t accountings_ = 0;
  bool stopping_ = false;
};

}  // namespace orrery::actors
