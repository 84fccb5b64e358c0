#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "actors/cluster/fellowship.hpp"
#include "actors/staff.hpp"
#include "worlds/format/save_reader.hpp"

namespace orrery::actors {

/// What a new holder of the seat starts from. Each part was read after the seat was taken.
struct Inheritance {
  Lease seat;
  SavedServer saved;
  std::map<LeaseId, Tenure> holders;
  Renewal renewal;
};

/// Takes and gives up the node's leases, strictly in the order asked: while the store does not answer, the first
/// request is tried again and the others wait. Callbacks run on this actor's thread, so they should only send a
/// message.
class LeaseClerk : public Actor {
 public:
  /// What must outlive a crash of the actor.
  struct Kept {
    std::deque<std::function<void()>> jobs;
    std::map<LeaseId, Lease> held;
  };

  LeaseClerk(Staff& staff, Kept& kept) : staff_(staff), kept_(kept) {}

  void acquire(LeaseId id, Tenure tenure, Lease seat, std::function<void(std::optional<Lease>)> done);
  /// It need not be held. `done` may be empty.
  void release(LeaseId id, std::function<void()> done);
  /// Tries for the seat, and tells the directory how it went.
  void bid(Tenure tenure);
  void evict(const std::vector<Tenure>& lapsed);
  void replaced(const std::string& reason) override;

 private:
  void add(std::function<void()> job);
  void work();

  Staff& staff_;
  Kept& kept_;
};

}  // namespace orrery::actors
