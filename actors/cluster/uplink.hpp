#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "actors/cluster/messages.hpp"

namespace orrery::actors {

/// A node's end of its session with the seat. What is said while there is none is lost, and the next Hello makes up
/// for it.
class Uplink {
 public:
  void open(NodeId seat_node, std::uint64_t session, const to_node::Summons& summons) {
    close();
    seat_node_ = seat_node;
    session_ = session;
    summons_ = summons;
  }

  void note_accepted() { accepted_ = true; }

  void close() {
    session_ = 0;
    accepted_ = false;
    outbox_.clear();
  }

  bool is_open() const { return session_ != 0; }
  bool is_accepted() const { return accepted_; }
  std::uint64_t session() const { return session_; }
  /// These two are of the last session, if there is none now.
  NodeId seat_node() const { return seat_node_; }
  const to_node::Summons& summons() const { return summons_; }

  void send(ToSeat message) {
    if (is_open()) {
      outbox_.push_back(std::move(message));
    }
  }

  Post take_post() { return {.session = session_, .to_seat = std::exchange(outbox_, {})}; }

 private:
  NodeId seat_node_{};
  std::uint64_t session_ = 0;
  to_node::Summons summons_;
  bool accepted_ = false;
  std::vector<ToSeat> outbox_;
};

}  // namespace orrery::actors
