#pragma once

#include <memory>
#include <span>

#include "net/replication/delivery.hpp"
#include "worlds/model/chunk_demand.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {
struct SealedTick;
}

namespace orrery::net {

struct ReplicationSettings {
  int view_distance = 8;
  int move_interval_ticks = 2;
};

struct Replicated {
  Delivery delivery;
  ChunkDemand demand;
};

struct HandOver {
  /// What was being kept for the next tick. It goes to the clients ahead of all that the successor sends.
  Delivery last;
  /// For the successor's `take_over`.
  Bytes notes;
};

/// Turns one world's sealed ticks into packets. It starts knowing nothing and must see every tick, in order.
/// One thread at a time.
class Replicator {
 public:
  Replicator(const WorldInfo& world, ReplicationSettings settings);
  ~Replicator();

  Replicated consume(const SealedTick& tick, std::span<const ViewerUpdate> updates);

  /// For a world that moves, after its last tick here has been consumed. Nothing may be called after it.
  HandOver hand_over();
  /// In place of consuming `baseline`, which is of the world as that last tick left it. The clients notice nothing, but
  /// for another view distance. Throws MalformedData, and is then of no more use.
  Replicated take_over(const SealedTick& baseline, ByteSpan notes);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery::net
