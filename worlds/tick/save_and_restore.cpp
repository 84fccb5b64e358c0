#include "worlds/tick/save_and_restore.hpp"

#include <algorithm>
#include <utility>

#include "worlds/blocks/container.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/portals/exit.hpp"
#include "worlds/travel/arrival.hpp"
#include "worlds/travel/departure.hpp"

namespace orrery {
namespace {

template <class Row>
void erase_rows_in(Tx& tx, ChunkPos at) {
  for (const auto& [key, row] : tx.rows_in<Row>(at)) {
    tx.erase_row<Row>(key);
  }
}

EntityData saved_form_of(const View& view, EntityId entity) {
  EntityData data = view.data_of(entity);
  data.drop_transient_components();
  return data;
}

}  // namespace

WorldRecord world_record_of(const View& view) {
  WorldRecord record{.tick = view.ticks_run(),
                     .counters = view.rows<Counter>(),
                     .stale_light = view.rows<StaleLight>(),
                     .departures = view.rows<Departure>(),
                     .links = view.rows<Link>(),
                     .quarantine = view.rows<Quarantined>(),
                     .game_rules = view.rows<GameRuleValue>(),
                     .environment = view.rows<Environment>(),
                     .pause = view.rows<Pause>(),
                     .dragon_fight = view.rows<DragonFight>(),
                     .portals = view.rows<KnownPortal>(),
                     .portal_tickets = view.rows<PortalTicket>(),
                     .raids = view.rows<Raid>(),
                     .plugins = view.rows<PluginStanding>(),
                     .plugin_values = view.rows<PluginValue>(),
                     .plugin_timers = view.rows<PluginTimer>()};
  for (const auto& [uuid, arrival] : view.rows<Arrival>()) {
    if (arrival.recorded_owner == Owner::transfer) {
      record.arrivals.emplace(uuid, arrival).first->second.traveller.drop_transient_components();
    } else if (arrival.recorded_owner == Owner::world) {
      record.residents.push_back(uuid);
    }
  }
  for (const EntityId player : view.entities_with<Player>()) {
    record.residents.push_back(view.get<Identity>(player).uuid);
  }
  return record;
}

WorldSummary summary_of(const Snapshot& snapshot, std::uint64_t digest) {
  const WorldRecord& record = snapshot.record;
  const bool restless = !record.residents.empty() || !record.departures.empty() || !record.arrivals.empty() ||
                        !snapshot.forced_chunks->empty() || !record.portal_tickets.empty() ||
                        !record.plugin_timers.empty();
  return {record.tick, digest, restless, record.quarantine.size()};
}

ChunkContents contents_of(const View& view, ChunkPos at) {
  ChunkContents contents{.block_entities = view.rows_in<BlockEntity>(at), .timers = view.rows_in<Timer>(at)};
  for (const EntityId entity : view.entities_in(at)) {
    if (view.find<Player>(entity) == nullptr) {
      contents.entities.push_back(saved_form_of(view, entity));
    }
  }
  return contents;
}

PlayerRecord resident_record_of(const View& view, EntityId player) {
  EntityData data = saved_form_of(view, player);
  data.id = EntityId::none;
  return {Owner::world, view.info().id, data.player->epoch, data};
}

void restore_world(Tx& tx, const SavedWorld& saved) {
  tx.put_rows(saved.record.counters);
  tx.put_rows(saved.record.stale_light);
  tx.put_rows(saved.record.departures);
  tx.put_rows(saved.record.links);
  tx.put_rows(saved.record.arrivals);
  tx.put_rows(saved.record.quarantine);
  tx.put_rows(saved.record.game_rules);
  tx.put_rows(saved.record.environment);
  tx.put_rows(saved.record.pause);
  tx.put_rows(saved.record.raids);
  tx.put_rows(saved.record.forced_chunks);
  tx.put_rows(saved.record.dragon_fight);
  tx.put_rows(saved.record.portals);
  tx.put_rows(saved.record.plugins);
  tx.put_rows(saved.record.plugin_values);
  tx.put_rows(saved.record.plugin_timers);
  for (const auto& [at, ticket] : saved.record.portal_tickets) {
    hold_for_portal(tx, at, ticket);
  }
  for (const EntityData& player : saved.residents) {
    take_resident(tx, player);
  }
  resend_departures(tx);
}

void restore_chunk(Tx& tx, const results::LoadedChunk& chunk) {
  tx.add_chunk(chunk.at, chunk.column);
  for (auto [at, row] : chunk.contents.block_entities) {
    row.stacks.resize(std::max<std::size_t>(row.stacks.size(), container_size(row.kind)));
    tx.put_row(at, std::move(row));
  }
  tx.put_rows(chunk.contents.timers);
  for (const EntityData& entity : chunk.contents.entities) {
    tx.spawn(entity);
  }
}

void unload_chunk(Tx& tx, ChunkPos at) {
  for (const EntityId entity : tx.entities_in(at)) {
    tx.remove(entity);
  }
  erase_rows_in<BlockEntity>(tx, at);
  erase_rows_in<Timer>(tx, at);
  tx.remove_chunk(at);
}

}  // namespace orrery
