#include "actors/saving/chunk_load.hpp"

#include "actors/directory/directory.hpp"
#include "actors/generation/generation.hpp"
#include "actors/limits.hpp"
#include "actors/world/world_actor.hpp"
#include "runtime/base/log.hpp"
#include "runtime/storage/storage.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/generation/generator.hpp"

namespace orrery::actors {
namespace {

/// The error is that of a damaged record. A store that cannot be read now is passed on as a throw.
template <class Read>
Result<std::invoke_result_t<Read>> unless_damaged(Read read) {
  try {
    return read();
  } catch (const StorageError&) {
    throw;
  } catch (const std::exception& error) {
    return Error{error.what()};
  }
}

}  // namespace

void ChunkLoad::until_it_reads(const std::function<void()>& work) {
  try {
    work();
    reads_failing_ = false;
  } catch (const StorageError& error) {
    if (!std::exchange(reads_failing_, true)) {
      log::error("Reading failed: {}. It is tried again until it works", error.what());
    }
    staff_.clock.send_at(staff_.clock.now() + limits::read_retry, staff_.chunk_load, &ChunkLoad::until_it_reads, work);
  }
}

void ChunkLoad::load_chunks(const std::shared_ptr<const WorldInfo>& info, std::vector<ChunkPos> chunks,
                            const Ref<WorldActor>& world) {
  load_slice({info, std::make_shared<const std::vector<ChunkPos>>(std::move(chunks)), world});
}

void ChunkLoad::load_slice(const Slice& slice) {
  until_it_reads([&staff = staff_, columns = columns_, slice] {
    const WorldInfo& info = *slice.info;
    const std::size_t end = std::min(slice.first + limits::chunks_read_at_once, slice.chunks->size());
    results::ChunksLoaded loaded{{info.id, info.name}};
    LandOrder missing{.info = slice.info, .world = slice.world};
    for (std::size_t index = slice.first; index < end; ++index) {
      const ChunkPos at = (*slice.chunks)[index];
      auto chunk = unless_damaged([&] {
        return is_landscape(info) ? read_saved_chunk(staff.storage, info, at, columns.get())
                                  : read_chunk(staff.storage, info, at, columns.get());
      });
      if (!chunk) {
        log::error("Chunk {} {} of world {} stays unloaded, and its record is kept: {}", at.x, at.z, info.name,
                   chunk.error().message);
        loaded.chunks.push_back({at});
      } else {
        (chunk->column ? loaded.chunks : missing.chunks).push_back(std::move(*chunk));
      }
    }
    if (!loaded.chunks.empty()) {
      slice.world.send(&WorldActor::take_result, IoResult(std::move(loaded)));
    }
    if (!missing.chunks.empty()) {
      staff.generation.send(&Generation::make_chunks, std::move(missing), slice.first);
    }
    if (end < slice.chunks->size()) {
      staff.chunk_load.send(&ChunkLoad::load_slice, Slice{slice.info, slice.chunks, slice.world, end});
    }
  });
}

void ChunkLoad::load_world(WorldId world, std::uint64_t life) {
  until_it_reads([&staff = staff_, world, life] {
    // Its last node may have erased it, and gone before it could say so.
    const auto tombstone = unless_damaged([&] { return read_tombstone(staff.storage, world); });
    if (tombstone && *tombstone) {
      staff.directory.send(&Directory::world_found_erased, world, life, **tombstone);
    } else {
      staff.directory.send(&Directory::world_read, world, life,
                           unless_damaged([&] { return read_world(staff.storage, world); }));
    }
  });
}

void ChunkLoad::check_world(WorldId world, RequestId request) {
  std::optional<Error> error;
  try {
    read_world_record(staff_.storage, world);
    read_index(staff_.storage, world);
  } catch (const std::exception& failure) {
    error = Error{failure.what()};
  }
  staff_.directory.send(&Directory::world_checked, request, error);
}

void ChunkLoad::load_clone(WorldId world, RequestId request) {
  until_it_reads([&staff = staff_, world, request] {
    staff.directory.send(&Directory::clone_saved, request, read_summary(staff.storage, world));
  });
}

void ChunkLoad::load_player(Uuid player, std::uint64_t reading) {
  until_it_reads([&staff = staff_, player, reading] {
    staff.directory.send(&Directory::player_read, player, reading,
                         unless_damaged([&] { return read_player(staff.storage, player); }));
  });
}

void ChunkLoad::load_tombstone(WorldId world) {
  until_it_reads([&staff = staff_, world] {
    // A world with neither a catalog entry nor a tombstone was never durable, and so never took a parcel durably.
    auto tombstone = unless_damaged([&] { return read_tombstone(staff.storage, world).value_or(Tombstone{}); });
    if (tombstone) {
      staff.directory.send(&Directory::tombstone_read, world, std::move(*tombstone));
    } else {
      log::error("Travellers to a deleted world stay in their outbox: {}", tombstone.error().message);
    }
  });
}

}  // namespace orrery::actors
