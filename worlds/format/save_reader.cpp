#include "worlds/format/save_reader.hpp"

#include <algorithm>

#include "runtime/storage/storage.hpp"
#include "worlds/format/record_reading.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/soundness.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/column.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/sharing/column_pool.hpp"
#include "worlds/sharing/renaming.hpp"

namespace orrery {
namespace {

WorldSummary summary_in(ByteSpan bytes) {
  try {
    return decode_record<WorldSummary>(bytes);
  } catch (const MalformedData&) {
    // A summary only repeats the world's own record, so waking the world is all that its loss costs.
    return {.restless = true};
  }
}

}  // namespace

void require_no_unfinished_restore(Storage& storage) {
  if (const auto world = storage.read(restoring_key)) {
    const std::string what = world->empty() ? "everything" : "the world " + std::string(text_of(*world));
    throw MalformedData("a restore of " + what + " was interrupted; run it again, with --replace");
  }
}

SavedServer read_server(Storage& storage) {
  require_no_unfinished_restore(storage);
  SavedServer saved{
      read_record<ServerRecord>(storage, keys::server).value_or(ServerRecord{}).cycle,
      std::make_shared<const SharedState>(read_record<SharedState>(storage, keys::shared).value_or(SharedState{}))};
  storage.scan(keys::all_catalog, [&saved](std::string_view key, ByteSpan bytes) {
    saved.last_world = saved.worlds.emplace_back(decode_under<WorldInfo>(key, bytes)).id;
  });
  storage.scan(keys::all_summaries, [&saved](std::string_view key, ByteSpan bytes) {
    saved.summaries.emplace(keys::world_in(key), summary_in(bytes));
  });
  storage.scan(keys::all_tombstones, [&saved](std::string_view key, ByteSpan /*bytes*/) {
    saved.last_world = std::max(saved.last_world, keys::world_in(key));
  });
  saved.scoreboard = std::make_shared<Scoreboard>(read_scoreboard(storage));
  return saved;
}

Scoreboard read_scoreboard(Storage& storage) {
  Scoreboard board;
  storage.scan(keys::all_scoreboard, [&board](std::string_view key, ByteSpan bytes) {
    auto record = decode_under<ScoreboardRecord>(key, bytes);
    if (keys::scoreboard(record) != key) {
      throw_damaged(key, "it holds another entry");
    }
    board.restore(std::move(record));
  });
  if (!board.is_whole()) {
    throw_damaged(keys::all_scoreboard, "an entry names an objective or a team that has no record");
  }
  return board;
}

WorldSummary read_summary(Storage& storage, WorldId world) {
  const auto bytes = storage.read(keys::summary(world));
  return bytes ? summary_in(*bytes) : WorldSummary{};
}

WorldRecord read_world_record(Storage& storage, WorldId world) {
  return read_record<WorldRecord>(storage, keys::world_record(world)).value_or(WorldRecord{});
}

SavedWorld read_world(Storage& storage, WorldId world) {
  SavedWorld saved{read_world_record(storage, world)};
  for (const Uuid resident : saved.record.residents) {
    const auto record = read_player(storage, resident);
    if (!record || record->owner != Owner::world || record->world != world) {
      throw_damaged(keys::world_record(world), "it lists a player whose own record does not name this world");
    }
    saved.residents.push_back(*record->entity);
  }
  return saved;
}

results::LoadedChunk read_chunk(Storage& storage, const WorldInfo& world, ChunkPos at, ColumnPool* pool) {
  results::LoadedChunk chunk = read_saved_chunk(storage, world, at, pool);
  if (!chunk.column) {
    chunk.column = generate(world, at);
  }
  return chunk;
}

results::LoadedChunk read_saved_chunk(Storage& storage, const WorldInfo& world, ChunkPos at, ColumnPool* pool) {
  const auto [terrain, contents, indexed] = find_chunk(storage, world.id, at);
  results::LoadedChunk chunk{at};
  if (terrain) {
    chunk.column = indexed && pool != nullptr
                       ? pool->column_of(*terrain)
                       : std::make_shared<const Column>(decode_under<Column>(terrain->key, terrain->bytes));
  }
  if (contents) {
    chunk.contents = decode_under<ChunkContents>(contents->key, contents->bytes);
    const auto is_player = [&storage](Uuid uuid) { return storage.read(keys::player(uuid)).has_value(); };
    Renaming{keys::world_in(contents->key), world.id, is_player}.apply(chunk.contents);
  }
  try {
    check_belongs(chunk, world);
  } catch (const MalformedData& error) {
    throw_damaged(keys::terrain(world.id, at) + " or " + keys::contents(world.id, at), error.what());
  }
  return chunk;
}

std::optional<PlayerRecord> read_player(Storage& storage, Uuid player) {
  auto record = read_record<PlayerRecord>(storage, keys::player(player));
  if (record && record->entity && record->entity->identity->uuid != player) {
    throw_damaged(keys::player(player), "it holds another player");
  }
  return record;
}

std::optional<Tombstone> read_tombstone(Storage& storage, WorldId world) {
  return read_record<Tombstone>(storage, keys::tombstone(world));
}

std::optional<Uuid> read_name(Storage& storage, std::string_view player_name) {
  return read_record<Uuid>(storage, keys::name(player_name));
}

}  // namespace orrery
