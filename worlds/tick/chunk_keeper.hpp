#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "worlds/model/inputs.hpp"
#include "worlds/store/chunk_table.hpp"

namespace orrery {

class SaveLedger;
struct WorldStore;

/// Decides which chunks are loaded and which tick. All that it knows follows from the players' places, the tickets
/// and replication's demand, so it is neither saved nor undone.
class ChunkKeeper {
 public:
  explicit ChunkKeeper(WorldStore& store) : store_(store) {}

  void note_demand(const ChunkDemand& demand);
  /// Whether the chunk came, or turned out to be damaged.
  void note_answered(ChunkPos at);
  /// Called at each close.
  void note_tick(const std::vector<ChunkTouch>& touches);
  /// For a tick that is only repeated: these chunks have left, and nothing will be asked for or offered.
  void note_repeat(const std::vector<ChunkPos>& unloaded);

  std::vector<ChunkPos> take_loads();
  std::size_t loads_under_way() const { return loads_under_way_; }
  std::size_t loads_waiting() const { return to_load_.size(); }
  /// Chunks that nobody has wanted or changed for a while, and whose last change is in a snapshot.
  std::optional<results::Unload> take_unload_request(const SaveLedger& ledger);
  /// True, and the chunk is forgotten, if it has been neither wanted nor changed since it was offered.
  bool let_go(const results::IdleChunk& offered);

 private:
  struct Interest {
    /// How many of the chunks that players stand in have it within the simulation distance.
    std::int32_t near_players = 0;
    /// How many of its neighbours tick. Their blocks act only while it is loaded.
    std::int8_t ticking_neighbours = 0;
    /// Whether its neighbours count it so.
    bool counted = false;
    bool held = false;
    /// By one that lets it tick.
    bool ticket = false;
    bool viewed = false;
    bool loading = false;
    std::uint64_t stamp = 0;

    bool ticks() const { return near_players > 0 || ticket; }
    bool wanted() const { return ticks() || held || viewed || ticking_neighbours > 0; }
  };

  struct Idling {
    results::IdleChunk chunk;
    std::uint64_t due_tick = 0;
  };

  void release_all_viewed();
  void follow_players();
  void add_area(ChunkPos center, int change);
  void review_ticket(ChunkPos at);
  /// For a chunk that may have started or stopped ticking.
  void review_with_neighbours(ChunkPos at);
  /// Acts on a change of a chunk's interest or content.
  void review(ChunkPos at);
  bool unchanged(const results::IdleChunk& chunk) const;

  WorldStore& store_;
  boost::unordered_flat_map<std::uint64_t, Interest> interests_;
  /// Sorted, each once.
  std::vector<ChunkPos> player_chunks_;
  std::deque<ChunkPos> to_load_;
  std::deque<Idling> idling_;
  std::size_t loads_under_way_ = 0;
  std::uint64_t last_stamp_ = 0;
};

}  // namespace orrery
