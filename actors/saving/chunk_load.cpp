#include "actors/saving/chunk_load.hpp"

#include "actors/directory/directory.hpp"
#include "actors/limits.hpp"
#include "actors/world/world_actor.hpp"
#include "runtime/base/log.hpp"
#include "runtime/storage/storage.hpp"
#include "worlds/format/save_reader.hpp"

namespace orrery::actors {
namespace {

template <class Read>
Result<std::invoke_result_t<Read>> try_to(Read read) {
  try {
    return read();
  } catch (const std::exception& error) {
    return Error{error.what()};
  }
}

}  // namespace

void ChunkLoad::load_chunks(const std::shared_ptr<const WorldInfo>& info, const std::vector<ChunkPos>& chunks,
                            const Ref<WorldActor>& world) {
  results::ChunksLoaded loaded{{info->id, info->name}};
  std::vector<ChunkPos> unread;
  for (const ChunkPos at : chunks) {
    try {
      loaded.chunks.push_back(read_chunk(staff_.storage, *info, at));
    } catch (const StorageError& error) {
      if (!std::exchange(reads_failing_, true)) {
        log::error("Reading chunks failed: {}. It is tried again until it works", error.what());
      }
      unread.push_back(at);
    } catch (const std::exception& error) {
      log::error("Chunk {} {} of world {} stays unloaded, and its record is kept: {}", at.x, at.z, info->name,
                 error.what());
      loaded.chunks.push_back({at});
    }
  }
  world.send(&WorldActor::take_result, IoResult(std::move(loaded)));
  reads_failing_ = !unread.empty();
  if (reads_failing_) {
    staff_.clock.send_at(staff_.clock.now() + limits::longest_save_retry, staff_.chunk_load, &ChunkLoad::load_chunks,
                         info, std::move(unread), world);
  }
}

void ChunkLoad::load_world(WorldId world) {
  staff_.directory.send(&Directory::world_read, world, try_to([&] { return read_world(staff_.storage, world); }));
}

void ChunkLoad::check_world(WorldId world, RequestId request) {
  const auto record = try_to([&] { return read_world_record(staff_.storage, world); });
  staff_.directory.send(&Directory::world_checked, request, record ? std::nullopt : std::optional(record.error()));
}

void ChunkLoad::load_player(Uuid player, std::uint64_t reading) {
  staff_.directory.send(&Directory::player_read, player, reading,
                        try_to([&] { return read_player(staff_.storage, player); }));
}

void ChunkLoad::load_tombstone(WorldId world) {
  // A world with neither a catalog entry nor a tombstone was never durable, and so never took a parcel durably.
  auto tombstone = try_to([&] { return read_tombstone(staff_.storage, world).value_or(Tombstone{}); });
  if (tombstone) {
    staff_.directory.send(&Directory::tombstone_read, world, std::move(*tombstone));
    return;
  }
  log::error("Travellers to a deleted world must wait: {}", tombstone.error().message);
  staff_.clock.send_at(staff_.clock.now() + limits::longest_restart_wait, staff_.chunk_load, &ChunkLoad::load_tombstone,
                       world);
}

}  // namespace orrery::actors
