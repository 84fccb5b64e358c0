#pragma once

#include <optional>
#include <set>

#include "actors/cluster/fellowship.hpp"
#include "actors/cluster/messages.hpp"

namespace orrery::actors {

/// What a node makes of its renewals and its links: whether it may tick, should try for the seat, or should give up
/// its tenure because it is of no use to the others. It only decides; the directory acts.
class Membership {
 public:
  Membership(NodeId self, Tenure tenure, Nanoseconds term, Nanoseconds now)
      : self_(self), tenure_(tenure), term_(term), seat_changed_at_(now), in_session_at_(now), in_majority_at_(now) {}

  /// False if it is older than one that has been taken.
  bool take(const Renewal& renewal, Nanoseconds now);
  void note_linked(NodeId peer) { links_.insert(peer); }
  void note_unlinked(NodeId peer) { links_.erase(peer); }
  /// Due often.
  void note(Nanoseconds now, bool in_session, bool holds_seat);

  Tenure tenure() const { return tenure_; }
  const Census& census() const { return census_; }
  bool reaches(NodeId node) const { return node == self_ || links_.contains(node); }
  /// Others may evict the node soon after this moment.
  Nanoseconds safe_until() const { return safe_until_; }
  Nanoseconds without_session(Nanoseconds now) const { return now - in_session_at_; }
  bool should_bid(Nanoseconds now, Duty duty) const;
  /// Why, if it should.
  std::optional<std::string> reason_to_resign(Nanoseconds now, bool holds_seat, bool has_worlds) const;

 private:
  bool in_majority() const;

  NodeId self_;
  Tenure tenure_;
  Nanoseconds term_;
  Census census_;
  Nanoseconds census_began_ = INT64_MIN;
  Nanoseconds safe_until_ = INT64_MIN;
  std::set<NodeId> links_;
  /// Also when the node last had no current census, since it cannot tell what the seat did meanwhile.
  Nanoseconds seat_changed_at_;
  Nanoseconds in_session_at_;
  Nanoseconds in_majority_at_;
  bool held_seat_in_majority_ = false;
};

}  // namespace orrery::actors
