#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "worlds/model/reports.hpp"
#include "worlds/model/snapshot.hpp"
#include "worlds/store/chunk_table.hpp"

namespace orrery {

struct WorldStore;

/// Knows what one world has not yet saved, decides when to save, and holds back what may be said only after a commit.
class SaveLedger {
 public:
  /// Called at each close, before chunks are unloaded.
  void note(const WorldStore& store, const std::vector<ChunkTouch>& touches, std::uint64_t cycle);

  /// A hand-over or a flush is saved at once, anything else within the save interval.
  bool due(const WorldStore& store, std::uint64_t cycle) const;
  std::shared_ptr<const Snapshot> take_snapshot(WorldStore& store, std::uint64_t cycle);
  /// Returns the reports that waited for this commit.
  std::vector<Report> committed(std::uint64_t number);

  bool dirty() const { return dirty_since_.has_value(); }
  bool dirty(ChunkPos at) const { return terrain_places_.contains(at.packed()) || contents_.contains(at); }
  std::uint64_t last_taken() const { return last_taken_; }
  std::uint64_t last_committed() const { return last_committed_; }

 private:
  /// The cycles go on at full speed while a detached world's ticks crawl.
  struct Moment {
    std::uint64_t tick = 0;
    std::uint64_t cycle = 0;
  };

  void note(const WorldStore& store, const Report& report);

  /// Kept up tick by tick, so that a snapshot only has to take it.
  decltype(Snapshot::terrain) terrain_;
  boost::unordered_flat_map<std::uint64_t, std::size_t> terrain_places_;
  std::set<ChunkPos> contents_;
  decltype(Snapshot::forced_chunks) forced_chunks_;
  /// Of players who have left.
  std::map<Uuid, PlayerRecord> handed_over_;
  std::set<WorldId> senders_;
  std::vector<Report> after_next_commit_;
  std::map<std::uint64_t, std::vector<Report>> after_commit_;

  std::optional<Moment> dirty_since_;
  bool urgent_ = false;
  std::uint64_t last_taken_ = 0;
  std::uint64_t last_committed_ = 0;
};

}  // namespace orrery
