#include "actors/world/inspector.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "net/admin/findings.hpp"
#include "worlds/model/parcel.hpp"
#include "worlds/store/view.hpp"
#include "worlds/tick/world.hpp"

namespace orrery::actors {
namespace {

using Found = decltype(net::Findings::found);

net::SeenEntity sighting_of(const View& view, EntityId entity, std::string note = {}) {
  return {view.get<Identity>(entity), view.get<Body>(entity).position, std::move(note)};
}

Found look_at(const World& world, std::monostate /*all*/) {
  const View& view = world.view();
  net::Survey survey{world.columns()};
  survey.entities.reserve(view.entity_count());
  for (const EntityId entity : view.entities_with<Identity>()) {
    survey.entities.emplace_back(view.get<Identity>(entity).kind, chunk_at(view.get<Body>(entity).position));
  }
  for (const EntityId player : view.entities_with<Player>()) {
    survey.players.push_back(sighting_of(view, player, view.get<Player>(player).name));
  }
  for (const auto& [uuid, held] : view.rows<Quarantined>()) {
    survey.quarantine.push_back({*held.entity.identity, held.entity.body->position, held.reason});
  }
  return survey;
}

Found look_at(const World& world, ChunkPos at) {
  const View& view = world.view();
  if (view.column(at) == nullptr) {
    return {};
  }
  const std::vector<EntityId> entities = view.entities_in(at);
  net::SeenChunk chunk{view.ticking(at), entities.size()};
  for (std::size_t index = 0; index < std::min(entities.size(), net::SeenChunk::most_listed); ++index) {
    chunk.entities.push_back(sighting_of(view, entities[index]));
  }
  const auto& rows = view.rows<BlockEntity>();
  for (auto row = rows.lower_bound({at.x * 16, INT32_MIN, at.z * 16});
       row != rows.end() && row->first.chunk() == at && chunk.block_entities.size() < net::SeenChunk::most_listed;
       ++row) {
    chunk.block_entities.emplace_back(row->first, row->second.kind);
  }
  return chunk;
}

Found look_at(const World& world, Uuid uuid) {
  const View& view = world.view();
  if (const EntityId entity = view.entity_with(uuid); entity != EntityId::none) {
    EntityData data = view.data_of(entity);
    data.drop_transient_components();
    return data;
  }
  const auto* held = view.row<Quarantined>(uuid);
  return held != nullptr ? Found(held->entity) : Found();
}

Found look_at(const World& world, BlockPos at) {
  const auto state = world.view().block(at);
  if (!state) {
    return {};
  }
  const auto* block_entity = world.view().row<BlockEntity>(at);
  return net::SeenBlock{*state, block_entity != nullptr ? std::optional(*block_entity) : std::nullopt};
}

}  // namespace

void Inspector::answer(net::Inquiry& inquiry, const World& world, Nanoseconds now) {
  const bool surveys = std::holds_alternative<std::monostate>(inquiry.question);
  if (surveys && survey_) {
    inquiry.findings = survey_;
  } else {
    Found found = std::visit([&world](auto subject) { return look_at(world, subject); }, inquiry.question);
    inquiry.findings = std::make_shared<const net::Findings>(net::Findings{world.view().ticks_run(), std::move(found)});
    if (surveys) {
      survey_ = inquiry.findings;
      // A survey takes the world's own time, so a crowded world is surveyed less often.
      surveyed_at_ = now + static_cast<Nanoseconds>(world.view().entity_count()) * (millisecond / 50);
    }
  }
  inquiry.answered = true;
}

void Inspector::forget_old_survey(Nanoseconds now) {
  if (now - surveyed_at_ >= survey_life) {
    survey_.reset();
  }
}

}  // namespace orrery::actors
