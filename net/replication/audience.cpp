#include "net/replication/audience.hpp"

#include "runtime/base/overloaded.hpp"

namespace orrery::net {
namespace {

const Session* session_of(const Tracked& entity) {
  return entity.identity && entity.avatar && entity.avatar->session ? &*entity.avatar->session : nullptr;
}

bool visit_goes_on(const Viewer& viewer) {
  const Session* session = session_of(viewer.player());
  return session != nullptr && session->connection == viewer.session().connection &&
         session->visit == viewer.session().visit;
}

}  // namespace

bool Audience::follow(const EntityReplica& entities) {
  for (const Tracked* entity : entities.touched()) {
    const auto found = viewers_.find(entity->id);
    if (found != viewers_.end() && !visit_goes_on(found->second)) {
      by_connection_.erase(found->second.session().connection);
      leaving_.insert(viewers_.extract(found));
    }
  }
  const std::size_t staying = viewers_.size();
  for (Tracked* entity : entities.touched()) {
    if (const Session* session = session_of(*entity)) {
      by_connection_[session->connection] = &viewers_.try_emplace(entity->id, *entity).first->second;
    }
  }
  return viewers_.size() > staying;
}

void Audience::apply(std::span<const ViewerUpdate> updates, EntityReplica& entities) {
  for (const ViewerUpdate& update : updates) {
    const auto found = by_connection_.find(update.connection);
    if (found == by_connection_.end()) {
      continue;
    }
    Viewer& viewer = *found->second;
    std::visit(Overloaded{[&](BatchReceived batch) { viewer.sight().flow().answered(batch.chunks_per_tick); },
                          [&](const EarlierBatchesAnswered& earlier) { viewer.sight().flow().answered(earlier); },
                          [&](ClientSettings settings) { entities.set_settings(viewer.player(), settings); }},
               update.what);
  }
}

Viewer* Audience::find(EntityId player) {
  for (auto* viewers : {&viewers_, &leaving_}) {
    if (const auto found = viewers->find(player); found != viewers->end()) {
      return &found->second;
    }
  }
  return nullptr;
}

std::vector<EntityId> Audience::seeing_only(Area seen, Area unseen) const {
  std::vector<EntityId> found;
  if (seen.at == unseen.at && seen.range <= unseen.range) {
    return found;
  }
  for (const auto* viewers : {&viewers_, &leaving_}) {
    for (const auto& [id, viewer] : *viewers) {
      const ChunkView& view = viewer.sight().view();
      if (view.sees(seen.at, seen.range) && !view.sees(unseen.at, unseen.range)) {
        found.push_back(id);
      }
    }
  }
  return found;
}

void Audience::serve(Scene& scene, const Surroundings& surroundings) {
  for (auto& [player, viewer] : leaving_) {
    viewer.see_off(scene);
  }
  leaving_.clear();
  for (auto& [player, viewer] : viewers_) {
    viewer.serve(scene, surroundings);
  }
}

std::vector<ViewerNotes> Audience::notes() const {
  std::vector<ViewerNotes> notes;
  notes.reserve(viewers_.size());
  for (const auto& [player, viewer] : viewers_) {
    notes.push_back(viewer.notes());
  }
  return notes;
}

void Audience::resume(const std::vector<ViewerNotes>& notes, Cells& cells, const Containers& containers) {
  require_notes_fit(notes.size() == viewers_.size());
  for (const ViewerNotes& noted : notes) {
    Viewer* viewer = find(noted.player);
    require_notes_fit(viewer != nullptr);
    viewer->resume(noted, cells, containers);
  }
}

}  // namespace orrery::net
