#pragma once

#include <map>
#include <vector>

#include "actors/directory/command_desk.hpp"
#include "actors/directory/post_office.hpp"

namespace orrery::actors {

/// Fills each world's next turn, and acts on the report of its last. The reports of a cycle are acted on together, in
/// the worlds' order, so what one cycle sends arrives in the next in the same order however the worlds were run.
class Turns {
 public:
  Turns(Staff& staff, NodeState& node, Roster& roster, Clients& clients, Stays& stays, PostOffice& post,
        CommandDesk& desk, BoardKeeper& keeper, Outgoing& outgoing)
      : staff_(staff),
        node_(node),
        roster_(roster),
        clients_(clients),
        stays_(stays),
        post_(post),
        desk_(desk),
        keeper_(keeper),
        outgoing_(outgoing) {}

  /// A turn for each awake world that has none under way; with `repeat`, those under way too.
  std::vector<Turn> plan(bool repeat);
  /// A world that keeps its own clock is dealt with at once, and goes straight on if it is behind.
  void take(TurnReport report);
  void act_on_reports();
  /// For a world that has crashed after reporting.
  void act_on_report_of(WorldId world);
  void note_stall(WorldEntry& entry, Nanoseconds so_far);
  /// Fails every command that waits for this world, so that the commands behind it can run.
  void stop_waiting_for(WorldEntry& entry, const std::string& trouble);

 private:
  bool may_detach() const;
  Turn plan(WorldEntry& entry);
  void act_on(TurnReport report);
  void act_on(WorldEntry& entry, Report& report, std::vector<reports::OrderDone>& done);
  void note_pace(WorldEntry& entry, Nanoseconds took);
  void erase(WorldEntry& entry, const Tombstone& tombstone);

  Staff& staff_;
  NodeState& node_;
  Roster& roster_;
  Clients& clients_;
  Stays& stays_;
  PostOffice& post_;
  CommandDesk& desk_;
  BoardKeeper& keeper_;
  Outgoing& outgoing_;
  std::map<WorldId, TurnReport> reported_;
  std::uint64_t last_turn_ = 0;
};

}  // namespace orrery::actors
