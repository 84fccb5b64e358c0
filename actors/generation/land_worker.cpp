#include "actors/generation/land_worker.hpp"

#include "actors/generation/generation.hpp"
#include "actors/saving/autosave.hpp"
#include "actors/world/world_actor.hpp"
#include "runtime/base/log.hpp"
#include "worlds/generation/contents/new_chunk.hpp"
#include "worlds/sharing/chunk_index.hpp"

namespace orrery::actors {

void LandWorker::make(LandOrder order, const Ref<LandWorker>& self) {
  const WorldInfo& info = *order.info;
  const DraftSource drafts = [&](ChunkPos at) { return drafts_.take(info, at); };
  Changes changes;
  Generation::Outcome outcome{.pregeneration = order.pregeneration, .ordered = order.chunks.size()};
  for (results::LoadedChunk& chunk : order.chunks) {
    try {
      if (order.world || !find_chunk(staff_.storage, info.id, chunk.at).terrain) {
        chunk = new_chunk(info, chunk.at, drafts);
        changes.absorb(changes_to_keep(info.id, chunk.at, *chunk.column, chunk.contents));
        ++outcome.made;
      }
    } catch (const std::exception& error) {
      log::error("Chunk {} {} of world {} could not be generated: {}", chunk.at.x, chunk.at.z, info.name, error.what());
      outcome.failed = true;
    }
  }
  staff_.autosave.send(&Autosave::save, std::move(changes),
                       SaveStream::Durable([generation = staff_.generation, outcome] {
                         generation.send(&Generation::chunks_saved, outcome);
                       }));
  if (order.world) {
    order.world.send(&WorldActor::take_result,
                     IoResult(results::ChunksLoaded{{info.id, info.name}, std::move(order.chunks)}));
  }
  staff_.generation.send(&Generation::worker_free, self);
}

}  // namespace orrery::actors
