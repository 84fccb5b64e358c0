#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "worlds/model/column.hpp"

namespace orrery {

/// What a column's blocks may hold. Each errs towards true.
struct ChunkSurvey {
  /// A block whose random tick may do something, whatever the chunks around hold.
  bool restless = false;
  bool turf = false;
  /// Dirt that turf could spread to.
  bool bare_dirt = false;
  bool still_water = false;
};

/// What can be left out for a chunk, because it would do nothing. It is no part of the world's state: a world goes on
/// to the same digests whether it is known or not.
struct Repose {
  bool known : 1 = false;
  bool from_random_ticks : 1 = false;
  bool from_dry_weather : 1 = false;
};

/// A chunk in memory. The first write of a tick copies its Column, and the Section written to; `freeze` ends that.
class ResidentChunk {
 public:
  explicit ResidentChunk(std::shared_ptr<const Column> loaded);

  Column& writable_column();
  Section& writable_section(int section_y);
  /// From now on the Column may be shared.
  void freeze();
  bool thawed() const { return thawed_ != nullptr; }

  void note_block(int section_y, BlockState state);
  void note_section(int section_y);
  /// A bit for each section, from the lowest, that may hold a block that ticks randomly.
  std::uint64_t lively_sections() const { return lively_sections_; }

  bool ticking() const { return ticking_; }
  bool surrounded() const { return neighbours_ == 8; }
  /// Whether its blocks get their timers and random ticks.
  bool active() const { return ticking_ && surrounded(); }

  std::shared_ptr<const Column> column;
  // See bulk.hpp.
  std::size_t stored_bulk_bytes = 0;
  std::size_t loose_bulk_bytes = 0;
  /// A cache, which lasts until a block changes.
  mutable std::optional<ChunkSurvey> survey;

 private:
  std::uint64_t lively_sections_ = 0;
  Column* thawed_ = nullptr;
  std::uint64_t thawed_sections_ = 0;

  friend class ChunkTable;
  std::uint8_t touched_ = 0;
  std::uint8_t neighbours_ = 0;
  bool ticking_ = false;
  mutable Repose repose_;
};

/// What a tick did to a chunk. A write that was undone still counts, which costs only a needless save.
struct ChunkTouch {
  enum Part : std::uint8_t { arrived = 1, terrain = 2, contents = 4 };
  ChunkPos at;
  std::uint8_t parts = 0;
};

class ChunkTable {
 public:
  const ResidentChunk* find(ChunkPos at) const {
    // Rules look at neighbouring blocks, so most searches are for the chunk that was found last.
    if (last_found_ == nullptr || last_sought_ != at) {
      const auto found = chunks_.find(at.packed());
      last_sought_ = at;
      last_found_ = found != chunks_.end() ? &found->second : nullptr;
    }
    return last_found_;
  }
  ResidentChunk* find(ChunkPos at) { return const_cast<ResidentChunk*>(std::as_const(*this).find(at)); }

  void add(ChunkPos at, std::shared_ptr<const Column> column);
  void remove(ChunkPos at);
  void set_ticking(ResidentChunk& chunk, bool ticking);
  std::size_t size() const { return chunks_.size(); }
  /// Sorted.
  std::vector<ChunkPos> positions() const;
  /// Sorted. The list lasts until a chunk comes, goes, or starts or stops ticking.
  const std::vector<std::pair<ChunkPos, const ResidentChunk*>>& active() const;
  /// Of the chunks in `active()`, in the same order. It is apart so that passing over them reads little memory.
  const std::vector<Repose>& repose_of_active() const { return active_repose_; }
  /// It must follow from the surveys of the chunk and its neighbours, and lasts for as long as they all do.
  void note_repose(std::size_t active_index, Repose repose) const;
  void forget_survey(ChunkPos at);

  void touch(ChunkPos at, ResidentChunk& chunk, ChunkTouch::Part part) {
    if (chunk.touched_ == 0) {
      touched_.push_back(at);
    }
    chunk.touched_ |= part;
  }
  /// Putting back what storage holds is no change.
  void forget_changes(ChunkPos at) { find(at)->touched_ &= ChunkTouch::arrived; }
  /// Freezes and lists the loaded chunks that were touched since the last call.
  std::vector<ChunkTouch> take_touched();

 private:
  /// Returns how many neighbours there are.
  std::uint8_t tell_neighbours(ChunkPos at, int change);
  void forget_repose(ChunkPos at);

  boost::unordered_flat_map<std::uint64_t, ResidentChunk> chunks_;
  mutable std::vector<std::pair<ChunkPos, const ResidentChunk*>> active_;
  mutable std::vector<Repose> active_repose_;
  mutable ChunkPos last_sought_;
  mutable const ResidentChunk* last_found_ = nullptr;
  mutable bool active_is_stale_ = false;
  std::vector<ChunkPos> touched_;
};

}  // namespace orrery
