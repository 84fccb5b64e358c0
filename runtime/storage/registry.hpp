#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/node_id.hpp"
#include "runtime/base/result.hpp"
#include "runtime/base/time.hpp"
#include "runtime/storage/lease.hpp"

namespace orrery {

struct Endpoint {
  std::string host;
  std::uint16_t port = 0;

  bool operator==(const Endpoint&) const = default;
};

struct Member {
  NodeId node{};
  Tenure tenure{};
  std::string name;
  /// Only members with the same one can work together.
  std::string version;
  /// Where other nodes reach it, and where players do.
  Endpoint link;
  Endpoint game;

  bool operator==(const Member&) const = default;
};

struct Census {
  /// All that have neither left nor been evicted, by rising tenure.
  std::vector<Member> members;
  /// Those of them whose time has run out.
  std::vector<Tenure> lapsed;
  /// None while nobody holds it.
  std::optional<Lease> seat;

  bool operator==(const Census&) const = default;
};

/// A cluster's members and leases. A member holds its leases until it gives them up, leaves or is evicted, so one
/// heartbeat renews them all. Only the store's clock counts. Each call blocks, throws StorageError if the store does
/// not answer soon, and may be made again after that. Any thread may call, and `renew` waits for no other call.
class Registry {
 public:
  virtual ~Registry() = default;

  /// For a process that starts.
  virtual NodeId take_node_id() = 0;
  /// Gives it a tenure that lasts for `term`. An earlier tenure of the same node ends, and so does a lapsed one under
  /// the same name. It is refused, with the reason, if a member that has not lapsed has its name or another version.
  virtual Result<Tenure> join(const Member& member, Nanoseconds term) = 0;
  /// Makes the tenure last for `term` from now, even if it has lapsed. None if it has ended.
  virtual std::optional<Census> renew(Tenure tenure, Nanoseconds term) = 0;
  /// Ends the tenure, if it is still lapsed. From then on, no commit under one of its leases succeeds.
  virtual void evict(Tenure tenure) = 0;
  /// The same, lapsed or not.
  virtual void leave(Tenure tenure) = 0;

  /// A lease that `holder` has already is returned as it is, so that a lost answer can always be made up for. Otherwise
  /// it raises the epoch by one. None if another holds it, if the tenure has ended, or if `seat` is given and is no
  /// longer held: so a new holder of the seat finds every lease that the last one gave.
  virtual std::optional<Lease> acquire(LeaseId id, Tenure holder, const std::optional<Lease>& seat) = 0;
  /// Does nothing if it is no longer held.
  virtual void release(const Lease& lease) = 0;
  virtual std::map<LeaseId, Tenure> holders() = 0;
};

}  // namespace orrery
