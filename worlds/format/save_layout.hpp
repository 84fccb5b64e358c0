#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/storage/storage.hpp"
#include "worlds/model/snapshot.hpp"
#include "worlds/model/world_info.hpp"

// Which record goes under which key. A name that someone typed is spelt in hex.

namespace orrery {

struct ScoreboardChanges;
struct ScoreboardRecord;
struct SharedState;

namespace keys {
inline constexpr std::string_view server = "server";
inline constexpr std::string_view shared = "shared";
inline constexpr std::string_view all_catalog = "catalog/";
inline constexpr std::string_view all_summaries = "summary/";
inline constexpr std::string_view all_tombstones = "tombstone/";
inline constexpr std::string_view all_players = "player/";
inline constexpr std::string_view all_names = "name/";
inline constexpr std::string_view all_scoreboard = "scoreboard/";
inline constexpr std::string_view all_worlds = "world/";
inline constexpr std::string_view all_nodes = "node/";
inline constexpr std::string_view all_holders = "holders/";

std::string catalog(WorldId world);
std::string summary(WorldId world);
std::string tombstone(WorldId world);
/// The prefix of the next five.
std::string inside(WorldId world);
std::string all_terrain(WorldId world);
std::string all_contents(WorldId world);
std::string world_record(WorldId world);
std::string terrain(WorldId world, ChunkPos at);
std::string contents(WorldId world, ChunkPos at);
/// For a chunk's record that was written through an index.
std::string with_serial(std::string_view key, std::uint64_t serial);
std::string_view without_serial(std::string_view key);
std::string index(WorldId world);
std::string node(WorldId world, std::uint64_t serial);
/// For the key of a node or of a chunk's record.
std::string holders(std::string_view key);
std::string player(Uuid player);
/// For a player's name, in any letter case.
std::string name(std::string_view player_name);
std::string scoreboard(const ScoreboardRecord& record);

/// The world that a key is about, if it is about one.
WorldId world_in(std::string_view key);
/// The chunk whose terrain or contents a key is for.
std::optional<ChunkPos> chunk_in(std::string_view key);
}  // namespace keys

constexpr LeaseId lease_id_of(WorldId world) {
  return LeaseId{static_cast<std::uint32_t>(world)};
}

struct Cloning;

/// Changes to the store whose records are not yet encoded, so that one that is replaced in time never is.
struct Changes {
  using Encoder = std::function<Bytes()>;
  /// Each is all that is inside one world.
  std::vector<std::string> erased_prefixes;
  /// An empty function erases the key.
  std::map<std::string, Encoder> writes;
  /// Records inside worlds that only fill a gap, in groups by the key of their chunk's terrain. A group is dropped if
  /// the store has that key or its world is deleted, and one record of it if its own key is written or stored.
  std::map<std::string, std::map<std::string, Bytes>> first_writes;
  /// These come before all of the above, in this order.
  std::vector<std::shared_ptr<const Cloning>> clonings;
  /// In a cluster, the leases under which they were made.
  std::set<Lease> leases;

  /// Afterwards this has the effect of its former self followed by `later`.
  void absorb(Changes later);
  /// Only for worlds that share no chunks, and without the first writes.
  Batch encoded() const;
  /// Nothing else may commit to the store until this batch has.
  Batch encoded_for(Storage& storage) const;
  /// Throws as `Storage::transact` does.
  void commit_to(Storage& storage) const;
  bool empty() const { return erased_prefixes.empty() && writes.empty() && first_writes.empty() && clonings.empty(); }
};

struct Cloning {
  WorldId original{};
  WorldId clone{};
  /// The changes inside the original that the clone is to have.
  Changes before;
};

Changes changes_to_save(const std::shared_ptr<const Snapshot>& snapshot);
/// For a chunk as it was generated.
Changes changes_to_keep(WorldId world, ChunkPos at, const Column& column, const ChunkContents& contents = {});
Changes changes_to_catalog(const WorldInfo& world);
/// The clone is the original as the changes before these leave it.
Changes changes_to_clone(WorldId original, const WorldInfo& clone);
Changes changes_to_delete(WorldId world, Tombstone tombstone);
/// With the cycle, which its times of day are counted from.
Changes changes_to_save(std::shared_ptr<const SharedState> shared, std::uint64_t cycle);
Changes changes_to_save(ServerRecord server);
Changes changes_to_save(const ScoreboardChanges& scoreboard);
Changes changes_to_remember(std::string_view player_name, Uuid player);

}  // namespace orrery
