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
  std::shared_ptr<const Sidebar> sidebar;
  Audience audience;
  EnvironmentReplica environment{world};
  std::optional<std::uint64_t> last_tick;

  /// True if any visit starts.
  bool apply(const SealedTick& tick) {
    last_tick = tick.tick;
    cells.apply(tick);
    entities.apply(tick);
    containers.apply(tick);
    apply_bars(tick, bars);
    apply_sidebar(tick, sidebar);
    return audience.follow(entities);
  }

  Delivery serve_between_ticks() {
    Scene scene{last_tick.value_or(0), cells, entities, true};
    audience.serve(scene, {world, settings.view_distance, containers, bars, sidebar});
    return std::move(scene.mail).finish();
  }

  ChunkDemand settle() {
    entities.settle();
    ChunkDemand demand = cells.settle();
    demand.consumed_tick = last_tick.value_or(0);
    return demand;
  }

  ChunkDemand resume(const SealedTick& baseline, const Notes& notes) {
    require_notes_fit(notes.tick == baseline.tick);
    apply(baseline);
    environment.resume(baseline, notes.clock);
    // No client holds a chunk yet, so this fills the cells and encodes no chunk.
    Scene unheard{baseline.tick, cells, entities};
    broadcast_block_updates(baseline, cells, unheard.broadcast);
    resume_entities(notes.entities, unheard);

    audience.resume(notes.viewers, cells, containers);
    // The clients have all of this already.
    serve_between_ticks();
    return settle();
  }
};

Replicator::Replicator(const WorldInfo& world, ReplicationSettings settings) : parts_(std::make_unique<Parts>()) {
  parts_->world = world;
  parts_->settings = {.view_distance = std::clamp(settings.view_distance, min_view_distance, max_view_distance),
                      .move_interval_ticks = std::max(settings.move_interval_ticks, 1)};
}

Replicator::~Replicator() = default;

Replicated Replicator::consume(const SealedTick& tick, std::span<const ViewerUpdate> updates) {
  auto& [world, settings, cells, entities, containers, bars, sidebar, audience, environment, last_tick] = *parts_;
  const bool anyone_enters = parts_->apply(tick);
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
  audience.serve(scene, {world, settings.view_distance, containers, bars, sidebar, news, welcome});

  return {std::move(scene.mail).finish(), parts_->settle()};
}

HandOver Replicator::hand_over() {
  Parts& parts = *parts_;
  Delivery last = parts.serve_between_ticks();
  const Notes notes{parts.last_tick, parts.environment.notes(), note_entities(parts.entities), parts.audience.notes()};
  return {std::move(last), encode_notes(notes)};
}

Replicated Replicator::take_over(const SealedTick& baseline, ByteSpan notes) {
  const Notes noted = decode_notes(notes);
  Replicated replicated = noted.tick ? Replicated{.demand = parts_->resume(baseline, noted)} : consume(baseline, {});
  replicated.demand.afresh = true;
  return replicated;
}

}  // namespace orrery::net
