#include "net/replication/replicator.hpp"

#include "net/replication/block_updates.hpp"
#include "net/replication/entity_updates.hpp"
#include "net/replication/environment_replica.hpp"
#include "net/replication/event_routing.hpp"
#include "net/replication/piston_strokes.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {

struct Replicator::Parts {
  WorldInfo world;
  ReplicationSettings settings;
  Cells cells;
  EntityReplica entities;
  Containers containers;
  LocalBars bars;
  Audience audience;
  EnvironmentReplica environment{world};
};

Replicator::Replicator(const WorldInfo& world, ReplicationSettings settings) : parts_(std::make_unique<Parts>()) {
  parts_->world = world;
  parts_->settings = {.view_distance = std::clamp(settings.view_distance, min_view_distance, max_view_distance),
                      .move_interval_ticks = std::max(settings.move_interval_ticks, 1)};
}

Replicator::~Replicator() = default;

Replicated Replicator::consume(const SealedTick& tick, std::span<const ViewerUpdate> updates) {
  auto& [world, settings, cells, entities, containers, bars, audience, environment] = *parts_;
  cells.apply(tick);
  entities.apply(tick);
  containers.apply(tick);
  apply_bars(tick, bars);
  const bool anyone_enters = audience.follow(entities);
  audience.apply(updates, entities);

  Scene scene{tick.tick, cells, entities};
  broadcast_piston_strokes(tick, scene.prelude);
  broadcast_block_updates(tick, cells, scene.broadcast);
  route_events(tick, scene, audience);
  broadcast_entity_changes(scene);
  // All moves go on the same ticks, so that in the ticks between there is often nothing to write to any socket.
  if (tick.tick % settings.move_interval_ticks == 0) {
    broadcast_entity_moves(scene);
  }
  scene.prelude.seal(scene.mail);
  scene.broadcast.seal(scene.mail);

  const Slice news = scene.mail.share([&](Bytes& out) { environment.apply(tick, out); });
  const Slice welcome = anyone_enters ? scene.mail.share([&](Bytes& out) { environment.write_all(out); }) : Slice();
  audience.serve(scene, {world, settings.view_distance, containers, bars, news, welcome});

  entities.settle();
  ChunkDemand demand = cells.settle();
  demand.consumed_tick = tick.tick;
  return {std::move(scene.mail).finish(), std::move(demand)};
}

}  // namespace orrery::net
