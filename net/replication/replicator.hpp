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

/// Turns one world's sealed ticks into packets. It starts knowing nothing and must see every tick, in order.
/// One thread at a time.
class Replicator {
 public:
  Replicator(const WorldInfo& world, ReplicationSettings settings);
  ~Replicator();

  Replicated consume(const SealedTick& tick, std::span<const ViewerUpdate> updates);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery::net
