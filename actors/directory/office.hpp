#pragma once

#include <memory>
#include <optional>

#include "actors/directory/seat.hpp"
#include "actors/hosting/host.hpp"

namespace orrery::actors {

/// One node's host and, if it has it, the seat. It carries their messages: within the node at once and as they are,
/// and to other nodes as bytes.
class Office {
 public:
  explicit Office(Staff& staff) : host(staff), staff_(staff) {}

  /// Returns when neither has more to say.
  void exchange_post();
  void take(NodeId from, Post post);
  /// With none, the node answers no summons.
  void answer_summonses_for(std::optional<Tenure> tenure);
  void end_sessions_with(NodeId peer);
  /// The nodes whose post was in hand when the actor threw, and may be partly lost.
  std::vector<NodeId> take_interrupted() { return std::exchange(in_hand_, {}); }

  Host host;
  std::unique_ptr<Seat> seat;

 private:
  struct Summoned {
    NodeId by{};
    std::uint64_t session = 0;
    to_node::Summons summons;
  };

  /// False if it was empty, or has left the node.
  bool send(NodeId to, Post post);
  void answer_summons();

  Staff& staff_;
  std::optional<Tenure> tenure_ = Tenure::none;
  /// The seat may learn of a new tenure before this node does.
  std::optional<Summoned> unanswered_;
  std::vector<NodeId> in_hand_;
};

}  // namespace orrery::actors
