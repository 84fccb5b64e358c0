#include "actors/saving/chunk_unload.hpp"

#include <algorithm>

#include "actors/limits.hpp"
#include "actors/saving/autosave.hpp"
#include "actors/world/world_actor.hpp"

namespace orrery::actors {

void ChunkUnload::offer(results::Unload chunks, Ref<WorldActor> world) {
  if (waiting_ >= limits::unload_offers_waiting) {
    return;
  }
  ++waiting_;
  staff_.autosave.send(
      &Autosave::save, Changes{},
      SaveStream::Durable([self = staff_.chunk_unload, chunks = std::move(chunks), world = std::move(world)] {
        self.send(&ChunkUnload::permit, chunks, world);
      }));
}

void ChunkUnload::permit(results::Unload chunks, const Ref<WorldActor>& world) {
  waiting_ = std::max(0, waiting_ - 1);
  world.send(&WorldActor::take_result, IoResult(std::move(chunks)));
}

}  // namespace orrery::actors
