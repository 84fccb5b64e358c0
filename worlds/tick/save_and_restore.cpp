#include "worlds/tick/save_and_restore.hpp"

#include <limits>

#include "worlds/model/world_info.hpp"
#include "worlds/travel/arrival.hpp"
#include "worlds/travel/departure.hpp"

namespace orrery {
namespace {

std::map<BlockPos, BlockEntity> block_entities_in(const View& view, ChunkPos at) {
  constexpr int lowest = std::numeric_limits<int>::min();
  const auto& rows = view.rows<BlockEntity>();
  return {rows.lower_bound({at.x * 16, lowest, at.z * 16}), rows.lower_bound({at.x * 16, lowest, (at.z + 1) * 16})};
}

EntityData saved_form_of(const View& view, EntityId entity) {
  EntityData data = view.data_of(entity);
  data.drop_transient_components();
  return data;
}

template <class Key, class Row>
void put_rows(Tx& tx, const std::map<Key, Row>& rows) {
  for (const auto& [key, row] : rows) {
    tx.put_row(key, row);
  }
}

}  // namespace

WorldRecord world_record_of(const View& view) {
  WorldRecord record{.tick = view.tick(),
                     .counters = view.rows<Counter>(),
                     .stale_light = view.rows<StaleLight>(),
                     .departures = view.rows<Departure>(),
                     .links = view.rows<Link>(),
                     .quarantine = view.rows<Quarantined>()};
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

WorldSummary summary_of(const WorldRecord& record, std::uint64_t digest) {
  const bool restless = !record.residents.empty() || !record.departures.empty() || !record.arrivals.empty();
  return {record.tick, digest, restless, record.quarantine.size()};
}

ChunkContents contents_of(const View& view, ChunkPos at) {
  ChunkContents contents{.block_entities = block_entities_in(view, at)};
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
  put_rows(tx, saved.record.counters);
  put_rows(tx, saved.record.stale_light);
  put_rows(tx, saved.record.departures);
  put_rows(tx, saved.record.links);
  put_rows(tx, saved.record.arrivals);
  put_rows(tx, saved.record.quarantine);
  for (const EntityData& player : saved.residents) {
    take_resident(tx, player);
  }
  resend_departures(tx);
}

void restore_chunk(Tx& tx, const results::LoadedChunk& chunk) {
  tx.add_chunk(chunk.at, chunk.column);
  put_rows(tx, chunk.contents.block_entities);
  for (const EntityData& entity : chunk.contents.entities) {
    tx.spawn(entity);
  }
}

void unload_chunk(Tx& tx, ChunkPos at) {
  for (const EntityId entity : tx.entities_in(at)) {
    tx.remove(entity);
  }
  for (const auto& [place, row] : block_entities_in(tx, at)) {
    tx.erase_row<BlockEntity>(place);
  }
  tx.remove_chunk(at);
}

}  // namespace orrery
