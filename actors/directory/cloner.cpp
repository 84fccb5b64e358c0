#include "actors/directory/cloner.hpp"

#include "actors/saving/autosave.hpp"
#include "actors/saving/chunk_load.hpp"

namespace orrery::actors {

void Cloner::start(RequestId request, WorldId original, WorldInfo clone) {
  names_.insert(clone.name);
  pending_.emplace(request, Pending{original, std::move(clone)});
  if (roster_.active().contains(original)) {
    roster_.send(original, Order{request});
  } else {
    staff_.chunk_load.send(&ChunkLoad::check_world, original, request);
  }
}

bool Cloner::template_ready(RequestId request) {
  const auto found = pending_.find(request);
  if (found == pending_.end() || found->second.queued) {
    return false;
  }
  Pending& pending = found->second;
  if (const WorldEntry* original = roster_.find(pending.original);
      original == nullptr || original->stage == WorldEntry::Stage::erasing) {
    outgoing_.fail(request, "That world was deleted");
    return true;
  }
  pending.queued = true;
  staff_.autosave.send(&Autosave::save, under(seat_, changes_to_clone(pending.original, pending.clone)),
                       SaveStream::Durable([reader = staff_.chunk_load, world = pending.clone.id, request] {
                         reader.send(&ChunkLoad::load_clone, world, request);
                       }));
  return true;
}

void Cloner::saved(RequestId request, const WorldSummary& summary) {
  if (auto held = pending_.extract(request)) {
    names_.erase(held.mapped().clone.name);
    roster_.add(std::move(held.mapped().clone), summary);
    outgoing_.answers.push_back({request, {}});
    if (held.mapped().delays_erasing) {
      roster_.send(held.mapped().original, inputs::Evacuate{roster_.default_world().id()});
    }
  }
}

bool Cloner::puts_off_erasing(WorldId world) {
  for (auto& [request, pending] : pending_) {
    if (seat_ && pending.queued && pending.original == world) {
      pending.delays_erasing = true;
      return true;
    }
  }
  return false;
}

bool Cloner::cancel(RequestId request) {
  const auto found = pending_.find(request);
  if (found == pending_.end() || found->second.queued) {
    return false;
  }
  names_.erase(found->second.clone.name);
  pending_.erase(found);
  return true;
}

}  // namespace orrery::actors
