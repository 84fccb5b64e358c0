#include "net/replication/replicator.hpp"

#include "net/protocol/player_packets.hpp"
#include "net/replication/block_updates.hpp"
#include "net/replication/entity_updates.hpp"
#include "net/replication/event_routing.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {
namespace {

/// Clients count time by themselves; it is sent this often to correct their drift.
constexpr std::uint64_t time_interval_ticks = 20;

/// The time of day as clients count it.
class DayClock {
 public:
  /// True if clients would now be wrong: the time has jumped, stopped or started.
  bool advance(std::int64_t day_time) {
    const bool expected = day_time == day_time_ + (running_ ? 1 : 0);
    running_ = day_time != day_time_;
    day_time_ = day_time;
    return !expected;
  }

  bool running() const { return running_; }

 private:
  std::int64_t day_time_ = -1;
  bool running_ = true;
};

}  // namespace

struct Replicator::Parts {
  WorldInfo world;
  ReplicationSettings settings;
  Cells cells;
  EntityReplica entities;
  Containers containers;
  Audience audience;
  DayClock clock;
};

Replicator::Replicator(const WorldInfo& world, ReplicationSettings settings) : parts_(std::make_unique<Parts>()) {
  parts_->world = world;
  parts_->settings = {.view_distance = std::clamp(settings.view_distance, min_view_distance, max_view_distance),
                      .move_interval_ticks = std::max(settings.move_interval_ticks, 1)};
}

Replicator::~Replicator() = default;

Replicated Replicator::consume(const SealedTick& tick, std::span<const ViewerUpdate> updates) {
  auto& [world, settings, cells, entities, containers, audience, clock] = *parts_;
  cells.apply(tick);
  entities.apply(tick);
  containers.apply(tick);
  const bool anyone_enters = audience.follow(entities);
  audience.apply(updates, entities);

  Scene scene{tick.tick, cells, entities};
  broadcast_block_updates(tick, cells, scene.broadcast);
  route_events(tick, scene, audience);
  broadcast_entity_changes(scene);
  // All moves go on the same ticks, so that in the ticks between there is often nothing to write to any socket.
  if (tick.tick % settings.move_interval_ticks == 0) {
    broadcast_entity_moves(scene);
  }
  scene.broadcast.seal(scene.mail);

  const bool time_due = clock.advance(tick.day_time) || tick.tick % time_interval_ticks == 0;
  const bool running = clock.running();
  const auto write = [&](Bytes& out) { write_time(out, tick.tick, tick.day_time, running); };
  const Slice time = time_due || anyone_enters ? scene.mail.share(write) : Slice();
  audience.serve(scene, {world, settings.view_distance, containers, time, time_due});

  entities.settle();
  ChunkDemand demand = cells.settle();
  demand.consumed_tick = tick.tick;
  return {std::move(scene.mail).finish(), std::move(demand)};
}

}  // namespace orrery::net
