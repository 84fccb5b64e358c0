#pragma once

#include <map>
#include <memory>

#include "actors/directory/stays.hpp"

namespace orrery::actors {

/// Carries parcels between worlds, and keeps each until its receiver has saved it or has been durably deleted.
/// It stores nothing itself: after a restart the senders' saved outboxes fill it again.
class PostOffice {
 public:
  PostOffice(Staff& staff, Roster& roster, Stays& stays) : staff_(staff), roster_(roster), stays_(stays) {}

  void post(const reports::ParcelSent& sent);
  void saved(WorldId receiver, const reports::ParcelsSaved& saved);
  /// For a receiver that has lost what it had not saved.
  void deliver_again(WorldId receiver);
  /// Tells the sender of each parcel for a deleted world whether it was taken, or must come back.
  void settle(WorldId receiver, const Tombstone& tombstone);

 private:
  /// By sender and sequence.
  using Parcels = std::map<std::pair<WorldId, std::uint64_t>, std::shared_ptr<const Parcel>>;

  void deliver(const std::shared_ptr<const Parcel>& parcel);

  Staff& staff_;
  Roster& roster_;
  Stays& stays_;
  /// By receiver; none is empty.
  std::map<WorldId, Parcels> unsaved_;
};

}  // namespace orrery::actors
