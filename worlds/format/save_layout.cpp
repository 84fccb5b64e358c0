#include "worlds/format/save_layout.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "worlds/format/record.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"
#include "worlds/sharing/batching.hpp"

namespace orrery {
namespace {

std::string numbered(std::string_view prefix, WorldId world) {
  // Padded, so that keys sort in order of creation.
  return fmt::format("{}{:010}", prefix, static_cast<std::uint32_t>(world));
}

std::string in_hex(std::string_view name) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string hex;
  for (const unsigned char byte : name) {
    hex += {digits[byte / 16], digits[byte % 16]};
  }
  return hex;
}

template <class Record>
Changes::Encoder encoder_of(std::shared_ptr<const Record> record) {
  return [record = std::move(record)] { return encode_record(*record); };
}

template <class Record>
Changes::Encoder encoder_of_copy(Record record) {
  return encoder_of(std::make_shared<const Record>(std::move(record)));
}

/// Moves the entries whose keys start with the prefix into a map of their own.
template <class Map>
Map take_prefixed(Map& map, const std::string& prefix) {
  Map taken;
  for (auto next = map.lower_bound(prefix); next != map.end() && next->first.starts_with(prefix);) {
    taken.insert(map.extract(next++));
  }
  return taken;
}

}  // namespace

namespace keys {

std::string catalog(WorldId world) {
  return numbered(all_catalog, world);
}
std::string summary(WorldId world) {
  return numbered(all_summaries, world);
}
std::string tombstone(WorldId world) {
  return numbered(all_tombstones, world);
}
std::string inside(WorldId world) {
  return numbered(all_worlds, world) + '/';
}
std::string all_terrain(WorldId world) {
  return inside(world) + "terrain/";
}
std::string all_contents(WorldId world) {
  return inside(world) + "contents/";
}
std::string world_record(WorldId world) {
  return inside(world) + "record";
}
std::string terrain(WorldId world, ChunkPos at) {
  return fmt::format("{}{},{}", all_terrain(world), at.x, at.z);
}
std::string contents(WorldId world, ChunkPos at) {
  return fmt::format("{}{},{}", all_contents(world), at.x, at.z);
}
std::string with_serial(std::string_view key, std::uint64_t serial) {
  return fmt::format("{}@{}", key, serial);
}
std::string_view without_serial(std::string_view key) {
  return key.substr(0, key.find('@'));
}
std::string index(WorldId world) {
  return numbered("index/", world);
}
std::string node(WorldId world, std::uint64_t serial) {
  return fmt::format("{}/{}", numbered(all_nodes, world), serial);
}
std::string holders(std::string_view key) {
  return fmt::format("{}{}", all_holders, key);
}
std::string player(Uuid player) {
  return std::string(all_players) + to_string(player);
}

std::string name(std::string_view player_name) {
  std::string lower(player_name);
  std::transform(lower.begin(), lower.end(), lower.begin(),
                 [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; });
  return std::string(all_names) + in_hex(lower);
}

std::string scoreboard(const ScoreboardRecord& record) {
  constexpr std::array kinds{"objective", "score", "slot", "team", "member", "bar"};
  const auto [first, second] = std::visit([](const auto& entry) { return entry.key(); }, record.entry);
  return fmt::format("{}{}/{}/{}", all_scoreboard, kinds.at(record.entry.index()), in_hex(first), in_hex(second));
}

WorldId world_in(std::string_view key) {
  std::uint32_t number = 0;
  if (const std::size_t slash = key.find('/'); slash != std::string_view::npos) {
    std::from_chars(key.data() + slash + 1, key.data() + key.size(), number);
  }
  return WorldId{number};
}

std::optional<ChunkPos> chunk_in(std::string_view key) {
  const std::size_t comma = key.rfind(',');
  if (comma == std::string_view::npos) {
    return std::nullopt;
  }
  const WorldId world = world_in(key);
  const std::string_view folder = key.substr(0, key.rfind('/', comma) + 1);
  if (folder != all_terrain(world) && folder != all_contents(world)) {
    return std::nullopt;
  }
  ChunkPos at;
  std::from_chars(key.data() + folder.size(), key.data() + comma, at.x);
  std::from_chars(key.data() + comma + 1, key.data() + key.size(), at.z);
  return at;
}

}  // namespace keys

void Changes::absorb(Changes later) {
  for (const auto& cloning : later.clonings) {
    const std::string prefix = keys::inside(cloning->original);
    Changes before{.writes = take_prefixed(writes, prefix), .first_writes = take_prefixed(first_writes, prefix)};
    before.absorb(cloning->before);
    clonings.push_back(std::make_shared<const Cloning>(Cloning{cloning->original, cloning->clone, std::move(before)}));
  }
  for (std::string& prefix : later.erased_prefixes) {
    take_prefixed(writes, prefix);
    erased_prefixes.push_back(std::move(prefix));
  }
  for (auto& [key, encoder] : later.writes) {
    writes.insert_or_assign(key, std::move(encoder));
  }
  first_writes.merge(later.first_writes);
  leases.merge(later.leases);
}

Batch Changes::encoded() const {
  Batch batch{erased_prefixes};
  for (const auto& [key, encode] : writes) {
    batch.writes.emplace_hint(batch.writes.end(), key, encode ? std::optional(encode()) : std::nullopt);
  }
  return batch;
}

Batch Changes::encoded_for(Storage& storage) const {
  return batch_for(*this, storage);
}

void Changes::commit_to(Storage& storage) const {
  commit_changes(*this, storage);
}

Changes changes_to_save(const std::shared_ptr<const Snapshot>& snapshot) {
  const WorldId world = snapshot->world;
  Changes changes;
  // Each record is held by itself: while saving fails, one that stays must not keep its whole snapshot in memory.
  changes.writes.emplace(keys::server, encoder_of_copy(ServerRecord{snapshot->cycle}));
  changes.writes.emplace(keys::summary(world), encoder_of_copy(snapshot->summary));
  WorldRecord whole = snapshot->record;
  if (snapshot->forced_chunks) {
    for (const ChunkPos at : *snapshot->forced_chunks) {
      whole.forced_chunks.emplace_hint(whole.forced_chunks.end(), at, ForcedChunk{});
    }
  }
  changes.writes.emplace(keys::world_record(world), encoder_of_copy(std::move(whole)));
  for (const auto& [at, column] : snapshot->terrain) {
    changes.writes.emplace(keys::terrain(world, at), encoder_of(column));
  }
  for (const auto& [at, contents] : snapshot->contents) {
    const bool bare = contents.entities.empty() && contents.block_entities.empty() && contents.timers.empty();
    changes.writes.emplace(keys::contents(world, at), bare ? nullptr : encoder_of_copy(contents));
  }
  for (const auto& [player, record] : snapshot->players) {
    changes.writes.emplace(keys::player(player), encoder_of_copy(record));
  }
  return changes;
}

Changes changes_to_keep(WorldId world, ChunkPos at, const Column& column, const ChunkContents& contents) {
  Changes changes;
  auto& records = changes.first_writes[keys::terrain(world, at)];
  records.emplace(keys::terrain(world, at), encode_record(column));
  if (!contents.natives.empty() || !contents.block_entities.empty()) {
    records.emplace(keys::contents(world, at), encode_record(contents));
  }
  return changes;
}

Changes changes_to_catalog(const WorldInfo& world) {
  return {.writes = {{keys::catalog(world.id), encoder_of_copy(world)}}};
}

Changes changes_to_clone(WorldId original, const WorldInfo& clone) {
  Changes changes = changes_to_catalog(clone);
  changes.clonings.push_back(std::make_shared<const Cloning>(Cloning{original, clone.id}));
  return changes;
}

Changes changes_to_delete(WorldId world, Tombstone tombstone) {
  return {{keys::inside(world)},
          {{keys::catalog(world), nullptr},
           {keys::summary(world), nullptr},
           {keys::tombstone(world), encoder_of_copy(std::move(tombstone))}}};
}

Changes changes_to_save(std::shared_ptr<const SharedState> shared, std::uint64_t cycle) {
  return {.writes = {{std::string(keys::shared), encoder_of(std::move(shared))},
                     {std::string(keys::server), encoder_of_copy(ServerRecord{cycle})}}};
}

Changes changes_to_save(ServerRecord server) {
  return {.writes = {{std::string(keys::server), encoder_of_copy(server)}}};
}

Changes changes_to_save(const ScoreboardChanges& scoreboard) {
  Changes changes;
  const auto add = [&changes](const auto& list) {
    for (const auto& change : list) {
      const auto record = std::make_shared<const ScoreboardRecord>(ScoreboardRecord{change.either()});
      changes.writes.emplace(keys::scoreboard(*record), change.after ? encoder_of(record) : nullptr);
    }
  };
  std::apply([&](const auto&... lists) { (add(lists), ...); }, scoreboard.lists);
  return changes;
}

Changes changes_to_remember(std::string_view player_name, Uuid player) {
  return {.writes = {{keys::name(player_name), encoder_of_copy(player)}}};
}

}  // namespace orrery
