#include "actors/saving/chunk_unload.hpp"

#include "actors/saving/autosave.hpp"
#include "actors/world/world_actor.hpp"

namespace orrery::actors {

void ChunkUnload::offer(results::Unload chunks, Ref<WorldActor> world) {
  staff_.autosave.send(
      &Autosave::save, Changes{},
      SaveStream::Durable([self = staff_.chunk_unload, chunks = std::move(chunks), world = std::move(world)] {
        self.send(&ChunkUnload::permit, chunks, world);
      }));
}

void ChunkUnload::permit(results::Unload chunks, const Ref<WorldActor>& world) {
  world.send(&WorldActor::take_result, IoResult(std::move(chunks)));
}

}  // namespace orrery::actors
