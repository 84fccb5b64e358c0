#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "actors/cluster/membership.hpp"
#include "actors/directory/office.hpp"

namespace orrery::actors {

struct Inheritance;

/// Sees one node through its life in a cluster: it takes and gives up the seat, lets go of everything when the node's
/// tenure ends, and leaves when the node stops.
class Steward {
 public:
  Steward(Staff& staff, Office& office);

  void renewed(const Renewal& renewal);
  void bid_ended(const std::shared_ptr<Inheritance>& inheritance);
  void lease_lost(Tenure tenure);
  void linked(NodeId peer);
  void unlinked(NodeId peer);
  void take_post(NodeId from, const Bytes& bytes);
  /// `stopped` is called once the node has left, with the reason if something was not saved.
  void stop(std::function<void(std::optional<Error>)> stopped);

  /// Due after each of the directory's messages.
  void attend();
  /// Sets the timer that drives all deadlines, in place of any earlier one.
  void keep_watch();
  /// After a crash of the directory.
  void recover();

 private:
  void look_round(std::uint64_t watch);
  void break_with(NodeId peer);
  void take_census(const Census& before);
  void resign(const std::string& reason);
  void end_tenure(Tenure tenure);
  void adjourn();
  void leave_if_done();
  void post_standing();

  Staff& staff_;
  const Fellowship& cluster_;
  Office& office_;
  Membership membership_;
  std::uint64_t watch_ = 0;
  Nanoseconds load_reported_at_ = 0;
  Nanoseconds standing_posted_at_ = 0;
  bool hurries_ = true;
  bool paused_ = false;
  /// While a bid is under way, never.
  Nanoseconds next_bid_ = 0;
  /// Set from the decision until the tenure has ended.
  std::optional<Nanoseconds> resigning_since_;
  Tenure ended_{};

  std::function<void(std::optional<Error>)> stopped_;
  Nanoseconds stopping_since_ = 0;
  std::optional<Error> loss_;
  bool adjourning_ = false;
  bool leaving_ = false;
};

}  // namespace orrery::actors
