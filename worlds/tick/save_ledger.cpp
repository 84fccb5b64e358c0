#include "worlds/tick/save_ledger.hpp"

#include "worlds/format/record_size.hpp"
#include "worlds/store/view.hpp"
#include "worlds/store/world_store.hpp"
#include "worlds/tick/save_and_restore.hpp"

namespace orrery {
namespace {

template <class... Rows>
bool any_changed(const WorldLog& log) {
  return (!log.lane<RowChange<Rows>>().empty() || ...);
}

std::shared_ptr<const std::vector<ChunkPos>> list_forced_chunks(const WorldStore& store) {
  std::vector<ChunkPos> list;
  list.reserve(store.forced_chunks.size());
  for (const auto& [at, row] : store.forced_chunks) {
    list.push_back(at);
  }
  return std::make_shared<const std::vector<ChunkPos>>(std::move(list));
}

}  // namespace

void SaveLedger::note(const WorldStore& store, const std::vector<ChunkTouch>& touches, std::uint64_t cycle) {
  for (const auto& [at, parts] : touches) {
    if ((parts & ChunkTouch::terrain) != 0) {
      const auto [place, is_new] = terrain_places_.try_emplace(at.packed(), terrain_.size());
      (is_new ? terrain_.emplace_back() : terrain_[place->second]) = {at, store.chunks.find(at)->column};
    }
    if ((parts & ChunkTouch::contents) != 0) {
      contents_.insert(at);
    }
  }
  if (!forced_chunks_ || any_changed<ForcedChunk>(store.log)) {
    forced_chunks_ = list_forced_chunks(store);
  }
  for (const Report& report : store.log.lane<Report>()) {
    note(store, report);
  }
  const bool changed =
      urgent_ || !terrain_.empty() || !contents_.empty() || !store.touched_players.empty() ||
      any_changed<StaleLight, Departure, Arrival, Quarantined, GameRuleValue, Environment, ForcedChunk, DragonFight,
                  Raid, KnownPortal, PortalTicket, PluginStanding, PluginValue, PluginTimer>(store.log);
  if (changed && !dirty_since_) {
    dirty_since_ = Moment{store.tick, cycle};
  }
}

void SaveLedger::note(const WorldStore& store, const Report& report) {
  if (const auto* sent = std::get_if<reports::ParcelSent>(&report); sent != nullptr && !sent->again) {
    const EntityData& traveller = sent->parcel->traveller;
    if (traveller.player) {
      handed_over_[traveller.identity->uuid] = {Owner::transfer, sent->parcel->destination.world,
                                                traveller.player->epoch};
    }
  } else if (const auto* left = std::get_if<reports::PlayerLoggedOut>(&report)) {
    const EntityData& player = *left->player;
    handed_over_[player.identity->uuid] = {Owner::storage, store.info.id, player.player->epoch, player};
    after_next_commit_.emplace_back(reports::PlayerReleased{player.identity->uuid, player.player->epoch});
  } else if (const auto* taken = std::get_if<reports::ParcelTaken>(&report)) {
    senders_.insert(taken->sender);
  } else if (const auto* flush = std::get_if<reports::FlushDue>(&report)) {
    after_next_commit_.emplace_back(reports::Flushed{flush->request});
  } else {
    return;
  }
  urgent_ = true;
}

bool SaveLedger::due(const WorldStore& store, std::uint64_t cycle) const {
  // A tenth of the interval is left for the commit itself.
  const auto patience_ticks = static_cast<std::uint64_t>(store.rules.save_interval_ticks * 9 / 10);
  return urgent_ || (dirty_since_ && (store.tick >= dirty_since_->tick + patience_ticks ||
                                      cycle >= dirty_since_->cycle + patience_ticks));
}

std::shared_ptr<const Snapshot> SaveLedger::take_snapshot(WorldStore& store, std::uint64_t cycle) {
  const View view(store);
  Snapshot snapshot{.world = store.info.id, .number = ++last_taken_, .cycle = cycle, .record = world_record_of(view)};
  // A world may move on before it has run a tick here.
  snapshot.forced_chunks = forced_chunks_ ? forced_chunks_ : list_forced_chunks(store);
  snapshot.summary = summary_of(snapshot, store.digest.total());
  snapshot.terrain = std::exchange(terrain_, {});
  terrain_places_ = {};
  for (const ChunkPos at : std::exchange(contents_, {})) {
    snapshot.contents.emplace_back(at, contents_of(view, at));
  }
  snapshot.players = std::exchange(handed_over_, {});
  for (const EntityId player : std::exchange(store.touched_players, {})) {
    if (const Identity* identity = view.find<Identity>(player)) {
      snapshot.players[identity->uuid] = resident_record_of(view, player);
    }
  }

  for (const WorldId sender : std::exchange(senders_, {})) {
    const auto* link = view.row<Link>(sender);
    after_next_commit_.emplace_back(reports::ParcelsSaved{sender, link != nullptr ? link->received : 0});
  }
  if (!after_next_commit_.empty()) {
    after_commit_[last_taken_] = std::exchange(after_next_commit_, {});
  }
  require_savable(snapshot);
  dirty_since_.reset();
  urgent_ = false;
  return std::make_shared<const Snapshot>(std::move(snapshot));
}

std::vector<Report> SaveLedger::committed(std::uint64_t number) {
  last_committed_ = std::max(last_committed_, number);
  std::vector<Report> reports;
  while (!after_commit_.empty() && after_commit_.begin()->first <= number) {
    const auto& waited = after_commit_.begin()->second;
    reports.insert(reports.end(), waited.begin(), waited.end());
    after_commit_.erase(after_commit_.begin());
  }
  return reports;
}

}  // namespace orrery
