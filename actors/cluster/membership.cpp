#include "actors/cluster/membership.hpp"

#include <algorithm>

#include "actors/cluster/limits.hpp"

namespace orrery::actors {

bool Membership::take(const Renewal& renewal, Nanoseconds now) {
  if (renewal.began < census_began_) {
    return false;
  }
  if (renewal.census.seat != census_.seat || renewal.tenure != tenure_ || now >= safe_until_) {
    seat_changed_at_ = in_majority_at_ = now;
  }
  tenure_ = renewal.tenure;
  census_ = renewal.census;
  census_began_ = renewal.began;
  const Nanoseconds margin = term_ * limits::beats_of_margin / limits::beats_per_term;
  safe_until_ = tenure_ == Tenure::none ? INT64_MIN : renewal.began + term_ - margin;
  return true;
}

bool Membership::in_majority() const {
  const auto reached = std::ranges::count_if(census_.members, [this](const Member& one) { return reaches(one.node); });
  return 2 * reached >= std::ssize(census_.members) - std::ssize(census_.lapsed);
}

void Membership::note(Nanoseconds now, bool in_session, bool holds_seat) {
  in_session_at_ = in_session ? now : in_session_at_;
  in_majority_at_ = in_majority() ? now : in_majority_at_;
  held_seat_in_majority_ = holds_seat && (held_seat_in_majority_ || in_majority());
}

bool Membership::should_bid(Nanoseconds now, Duty duty) const {
  if (census_.seat || now >= safe_until_) {
    return false;
  }
  // Those that are less fit for it give the others time.
  const bool has_rivals = census_.members.size() > 1;
  const Nanoseconds wait = !in_majority() ? term_ : duty != Duty::serving && has_rivals ? limits::unwilling_bid : 0;
  return now - seat_changed_at_ >= wait;
}

std::optional<std::string> Membership::reason_to_resign(Nanoseconds now, bool holds_seat, bool has_worlds) const {
  if (now >= safe_until_) {
    return std::nullopt;
  }
  // Both waits are longer than a dead node takes to be evicted, and the seat gives way before its members do.
  if (holds_seat && held_seat_in_majority_ && now - in_majority_at_ >= term_ * 3 / 2) {
    return "it keeps the directory, and cannot reach most of the other nodes";
  }
  const Nanoseconds waited = now - std::max(in_session_at_, seat_changed_at_);
  if (!holds_seat && has_worlds && census_.seat && waited >= term_ * 2) {
    return "it cannot reach the node that keeps the directory";
  }
  return std::nullopt;
}

}  // namespace orrery::actors
