#pragma once

#include <map>
#include <string>

#include "actors/directory/roster.hpp"

namespace orrery::actors {

/// The seat's part in moving a running world: it has the terrain copied ahead, holds the world's inputs during the
/// switch, and then gives the world to its new node.
class Migrations {
 public:
  Migrations(Staff& staff, Nodes& nodes, Roster& roster, Outgoing& outgoing, std::uint64_t first_number)
      : staff_(staff), nodes_(nodes), roster_(roster), outgoing_(outgoing), last_move_(first_number) {}

  /// For the command.
  void request(RequestId request, WorldId world, const std::string& node);
  /// It is running, is not moving, and has not just failed to.
  bool can_move(const WorldEntry& entry) const;
  void start(const WorldEntry& entry, NodeId to, RequestId request = RequestId::none);
  std::size_t under_way() const { return moves_.size(); }

  void take(const to_seat::Prepared& prepared);
  void take(const to_seat::Paused& paused);
  /// False if the world has nowhere to go on, and must start from its save.
  bool take(WorldEntry& entry, to_seat::Left left);
  void take(const to_seat::Awoke& awoke);
  /// The world has been lost, or has come to rest.
  void abort(WorldId world, const std::string& reason);
  void fell_asleep(WorldEntry& entry);

 private:
  struct Move {
    std::uint64_t number = 0;
    NodeId to{};
    std::string to_name;
    RequestId request{};
    Nanoseconds paused_at = 0;
    /// Set once it has left.
    std::optional<WorldSummary> left_as;
  };

  void settle_for_next_waking(RequestId request, WorldEntry& entry, NodeId to, const std::string& to_name);

  Staff& staff_;
  Nodes& nodes_;
  Roster& roster_;
  Outgoing& outgoing_;
  std::map<WorldId, Move> moves_;
  /// Of the last move that failed.
  Nanoseconds next_try_ = 0;
  std::uint64_t last_move_;
};

}  // namespace orrery::actors
