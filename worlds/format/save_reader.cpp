#include "worlds/format/save_reader.hpp"

#include <algorithm>

#include "runtime/storage/storage.hpp"
#include "worlds/format/record.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/soundness.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/column.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery {
namespace {

[[noreturn]] void throw_damaged(std::string_view key, std::string_view why) {
  throw MalformedData("the record " + std::string(key) + " cannot be used: " + std::string(why));
}

template <class Record>
Record decode(std::string_view key, ByteSpan bytes) {
  try {
    return decode_record<Record>(bytes);
  } catch (const MalformedData& error) {
    throw_damaged(key, error.what());
  }
}

template <class Record>
std::optional<Record> read(Storage& storage, std::string_view key) {
  const auto bytes = storage.read(key);
  return bytes ? std::optional(decode<Record>(key, *bytes)) : std::nullopt;
}

}  // namespace

SavedServer read_server(Storage& storage) {
  SavedServer saved{
      read<ServerRecord>(storage, keys::server).value_or(ServerRecord{}).cycle,
      std::make_shared<const SharedState>(read<SharedState>(storage, keys::shared).value_or(SharedState{}))};
  storage.scan(keys::all_catalog, [&saved](std::string_view key, ByteSpan bytes) {
    saved.last_world = saved.worlds.emplace_back(decode<WorldInfo>(key, bytes)).id;
  });
  storage.scan(keys::all_summaries, [&saved](std::string_view key, ByteSpan bytes) {
    try {
      saved.summaries.emplace(keys::world_in(key), decode_record<WorldSummary>(bytes));
    } catch (const MalformedData&) {
      // A summary only repeats the world's own record, so waking the world is all that its loss costs.
      saved.summaries.emplace(keys::world_in(key), WorldSummary{.restless = true});
    }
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
    auto record = decode<ScoreboardRecord>(key, bytes);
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

WorldRecord read_world_record(Storage& storage, WorldId world) {
  return read<WorldRecord>(storage, keys::world_record(world)).value_or(WorldRecord{});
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

results::LoadedChunk read_chunk(Storage& storage, const WorldInfo& world, ChunkPos at) {
  results::LoadedChunk chunk = read_saved_chunk(storage, world, at);
  if (!chunk.column) {
    chunk.column = generate(world, at);
  }
  return chunk;
}

results::LoadedChunk read_saved_chunk(Storage& storage, const WorldInfo& world, ChunkPos at) {
  auto terrain = read<Column>(storage, keys::terrain(world.id, at));
  results::LoadedChunk chunk{at, terrain ? std::make_shared<const Column>(std::move(*terrain)) : nullptr,
                             read<ChunkContents>(storage, keys::contents(world.id, at)).value_or(ChunkContents{})};
  try {
    check_belongs(chunk, world);
  } catch (const MalformedData& error) {
    throw_damaged(keys::terrain(world.id, at) + " or " + keys::contents(world.id, at), error.what());
  }
  return chunk;
}

std::optional<PlayerRecord> read_player(Storage& storage, Uuid player) {
  auto record = read<PlayerRecord>(storage, keys::player(player));
  if (record && record->entity && record->entity->identity->uuid != player) {
    throw_damaged(keys::player(player), "it holds another player");
  }
  return record;
}

std::optional<Tombstone> read_tombstone(Storage& storage, WorldId world) {
  return read<Tombstone>(storage, keys::tombstone(world));
}

std::optional<Uuid> read_name(Storage& storage, std::string_view player_name) {
  return read<Uuid>(storage, keys::name(player_name));
}

}  // namespace orrery
