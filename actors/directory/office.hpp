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
  void answer_summonses_for(std::optional<Tenure> tenure) { tenure_ = tenure; }

  Host host;
  std::unique_ptr<Seat> seat;

 private:
  /// False if it was empty, or has left the node.
  bool send(NodeId to, Post post);
  bool heeds(const to_node::Summons& summons) const;

  Staff& staff_;
  std::optional<Tenure> tenure_ = Tenure::none;
};

}  // namespace orrery::actors
