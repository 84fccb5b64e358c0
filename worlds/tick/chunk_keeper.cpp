#include "worlds/tick/chunk_keeper.hpp"

#include <algorithm>

#include "worlds/store/world_store.hpp"
#include "worlds/tick/limits.hpp"
#include "worlds/tick/save_ledger.hpp"

namespace orrery {

void ChunkKeeper::note_demand(const ChunkDemand& demand) {
  if (demand.afresh) {
    release_all_viewed();
  }
  for (const ChunkPos at : demand.needed) {
    interests_[at.packed()].viewed = true;
    review(at);
  }
  for (const ChunkPos at : demand.released) {
    interests_[at.packed()].viewed = false;
    review(at);
  }
}

void ChunkKeeper::release_all_viewed() {
  ChunkDemand release;
  for (const auto& [key, interest] : interests_) {
    if (interest.viewed) {
      release.released.push_back(ChunkPos::unpacked(key));
    }
  }
  std::sort(release.released.begin(), release.released.end());
  note_demand(release);
}

void ChunkKeeper::note_answered(ChunkPos at) {
  if (std::exchange(interests_[at.packed()].loading, false)) {
    --loads_under_way_;
  }
  review(at);
}

void ChunkKeeper::note_tick(const std::vector<ChunkTouch>& touches) {
  for (const auto& change : store_.log.lane<RowChange<Ticket>>()) {
    review_ticket(change.key);
  }
  for (const auto& change : store_.log.lane<RowChange<ForcedChunk>>()) {
    review_ticket(change.key);
  }
  follow_players();
  for (const ChunkTouch& touch : touches) {
    review(touch.at);
  }
}

void ChunkKeeper::note_repeat(const std::vector<ChunkPos>& unloaded) {
  for (const ChunkPos at : unloaded) {
    review(at);
  }
  to_load_.clear();
  idling_.clear();
}

void ChunkKeeper::follow_players() {
  std::vector<ChunkPos> now;
  for (const EntityId player : store_.player.ids()) {
    now.push_back(chunk_at(store_.body.find(player)->position));
  }
  std::sort(now.begin(), now.end());
  now.erase(std::unique(now.begin(), now.end()), now.end());
  const auto add_those_missing = [this](const auto& centers, const auto& from, int change) {
    for (const ChunkPos center : centers) {
      if (!std::binary_search(from.begin(), from.end(), center)) {
        add_area(center, change);
      }
    }
  };
  // New areas go first, so that what they share with the old ones is never unwanted.
  add_those_missing(now, player_chunks_, 1);
  add_those_missing(player_chunks_, now, -1);
  player_chunks_ = std::move(now);
}

void ChunkKeeper::add_area(ChunkPos center, int change) {
  // Ring by ring, so that the nearest are loaded first.
  for (int ring = 0; ring <= store_.rules.simulation_distance; ++ring) {
    for (int x = -ring; x <= ring; ++x) {
      const int step = std::abs(x) == ring ? 1 : 2 * ring;
      for (int z = -ring; z <= ring; z += step) {
        const ChunkPos at{center.x + x, center.z + z};
        std::int32_t& near_players = interests_[at.packed()].near_players;
        near_players += change;
        if (near_players == (change > 0 ? 1 : 0)) {
          review_with_neighbours(at);
        }
      }
    }
  }
}

void ChunkKeeper::review_ticket(ChunkPos at) {
  const auto ticket = store_.tickets.find(at);
  Interest& interest = interests_[at.packed()];
  interest.held = ticket != store_.tickets.end();
  interest.ticket = (interest.held && ticket->second.ticks) || store_.forced_chunks.contains(at);
  review_with_neighbours(at);
}

void ChunkKeeper::review_with_neighbours(ChunkPos at) {
  Interest& interest = interests_[at.packed()];
  const bool ticks = interest.ticks();
  const bool changed = std::exchange(interest.counted, ticks) != ticks;
  review(at);
  if (!changed) {
    return;
  }
  for (const ChunkPos beside : neighbours_of(at)) {
    std::int8_t& count = interests_[beside.packed()].ticking_neighbours;
    count += ticks ? 1 : -1;
    if (count == (ticks ? 1 : 0)) {
      review(beside);
    }
  }
}

void ChunkKeeper::review(ChunkPos at) {
  Interest& interest = interests_[at.packed()];
  interest.stamp = ++last_stamp_;
  if (ResidentChunk* chunk = store_.chunks.find(at)) {
    store_.chunks.set_ticking(*chunk, interest.ticks());
    if (!interest.wanted()) {
      idling_.push_back({{at, interest.stamp}, store_.tick + limits::unload_grace_ticks});
    }
  } else if (!interest.loading && !interest.wanted()) {
    interests_.erase(at.packed());
  } else if (!interest.loading && !store_.damaged_chunks.contains(at)) {
    to_load_.push_back(at);
  }
}

std::vector<ChunkPos> ChunkKeeper::take_loads() {
  std::vector<ChunkPos> loads;
  for (; !to_load_.empty() && loads_under_way_ < limits::chunk_loads_under_way; to_load_.pop_front()) {
    const ChunkPos at = to_load_.front();
    const auto found = interests_.find(at.packed());
    if (found != interests_.end() && !found->second.loading && store_.chunks.find(at) == nullptr) {
      found->second.loading = true;
      ++loads_under_way_;
      loads.push_back(at);
    }
  }
  return loads;
}

bool ChunkKeeper::unchanged(const results::IdleChunk& chunk) const {
  const auto found = interests_.find(chunk.at.packed());
  return found != interests_.end() && found->second.stamp == chunk.stamp;
}

std::optional<results::Unload> ChunkKeeper::take_unload_request(const SaveLedger& ledger) {
  results::Unload request{ledger.last_taken()};
  while (!idling_.empty() && idling_.front().due_tick <= store_.tick &&
         request.chunks.size() < limits::chunk_unloads_per_tick) {
    const results::IdleChunk chunk = idling_.front().chunk;
    idling_.pop_front();
    if (!unchanged(chunk)) {
      continue;
    }
    if (!ledger.dirty(chunk.at)) {
      request.chunks.push_back(chunk);
    }
    // It is offered again if it is still here by then, so no permit can be lost for good.
    idling_.push_back({chunk, store_.tick + limits::unload_grace_ticks});
  }
  return request.chunks.empty() ? std::nullopt : std::optional(std::move(request));
}

bool ChunkKeeper::let_go(const results::IdleChunk& offered) {
  return unchanged(offered) && interests_.erase(offered.at.packed()) > 0;
}

}  // namespace orrery
