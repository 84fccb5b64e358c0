#include "worlds/store/apply.hpp"

#include "worlds/data/entity_names.hpp"

namespace orrery {
namespace {

template <class Entry>
const auto& outcome(const Entry& change, Direction direction) {
  return direction == Direction::forward ? change.after : change.before;
}

void carry_bulk(WorldStore& store, EntityId entity, ChunkPos from, ChunkPos to) {
  const auto held_in = [&](const auto& table) -> std::size_t {
    const auto* held = from != to ? table.find(entity) : nullptr;
    return held != nullptr ? bulk_of(*held) : 0;
  };
  if (const std::size_t bytes = held_in(store.cargo) + held_in(store.dropped_item) + held_in(store.gear) +
                                held_in(store.hanging) + held_in(store.projectile)) {
    count_bulk(store, Bulk::loose, from, bytes, 0);
    count_bulk(store, Bulk::loose, to, 0, bytes);
  }
}

void edit_section(WorldStore& store, SectionPos at, auto&& edit) {
  ResidentChunk& chunk = *store.chunks.find(at.chunk());
  Section& section = chunk.writable_section(at.y);
  const std::uint64_t hash_before = section.hash();
  edit(chunk, section);
  store.digest[Table::blocks] += (section.hash() - hash_before) * place_weight(at);
  store.chunks.touch(at.chunk(), chunk, ChunkTouch::terrain);
  if (chunk.survey) {
    store.chunks.forget_survey(at.chunk());
  }
}

}  // namespace

void apply(WorldStore& store, const BlockChange& change, Direction direction) {
  edit_section(store, change.at.section(), [&](ResidentChunk& chunk, Section& section) {
    section.set(change.at.cell(), outcome(change, direction));
    chunk.note_block(change.at.section().y, outcome(change, direction));
  });
}

void apply_together(WorldStore& store, SectionPos at, Section after) {
  edit_section(store, at, [&](ResidentChunk& chunk, Section& section) {
    section = std::move(after);
    chunk.note_section(at.y);
  });
}

void apply(WorldStore& store, const LightChange& change, Direction direction) {
  ResidentChunk& chunk = *store.chunks.find(change.at.chunk());
  Column& column = chunk.writable_column();
  const auto layer = static_cast<int>(change.layer);
  auto& light = column.light[layer][change.at.y - column.min_section + 1];
  store.digest[Table::light] += (outcome(change, direction)->hash() - light->hash()) * place_weight(change.at, layer);
  light = outcome(change, direction);
  store.chunks.touch(change.at.chunk(), chunk, ChunkTouch::terrain);
}

void apply(WorldStore& store, const ChunkChange& change, Direction direction) {
  if (const auto& column = outcome(change, direction)) {
    store.digest.count_column(change.key, **column, 1);
    store.chunks.add(change.key, *column);
  } else {
    store.digest.count_column(change.key, *store.chunks.find(change.key)->column, -1);
    store.chunks.remove(change.key);
  }
}

void reindex(WorldStore& store, EntityId entity, const std::optional<Identity>& from,
             const std::optional<Identity>& to) {
  if (from) {
    store.ids_by_uuid.erase(from->uuid);
  }
  if (to) {
    store.ids_by_uuid.emplace(to->uuid, entity);
  }
}

void reindex(WorldStore& store, EntityId entity, const std::optional<Body>& from, const std::optional<Body>& to) {
  const EntityKind kind = store.identity.find(entity)->kind;
  // Players are saved in records of their own.
  const bool saved_in_chunk = kind != entity_kinds::player;
  const bool same_cell = from && to && SpatialIndex::same_cell(from->position, to->position);
  if (from && !same_cell) {
    store.places.erase(entity, kind, from->position);
    if (saved_in_chunk) {
      touch_contents(store, chunk_at(from->position));
    }
  }
  if (from && to && !same_cell && saved_in_chunk) {
    carry_bulk(store, entity, chunk_at(from->position), chunk_at(to->position));
  }
  if (to && !same_cell) {
    store.places.insert(entity, kind, to->position);
  }
  if (to && saved_in_chunk) {
    touch_contents(store, chunk_at(to->position));
  } else if (to) {
    store.touched_players.insert(entity);
  }
}

void touch_record_of(WorldStore& store, EntityId entity) {
  if (store.identity.find(entity)->kind != entity_kinds::player) {
    touch_contents(store, chunk_at(store.body.find(entity)->position));
  } else {
    store.touched_players.insert(entity);
  }
}

void count_bulk(WorldStore& store, Bulk kind, ChunkPos at, std::size_t before, std::size_t after) {
  ResidentChunk& chunk = *store.chunks.find(at);
  std::size_t& bytes = kind == Bulk::stored ? chunk.stored_bulk_bytes : chunk.loose_bulk_bytes;
  bytes += after - before;
  store.overfull |= after > before && bytes > (kind == Bulk::stored ? max_stored_bulk_bytes : max_loose_bulk_bytes);
}

void touch_contents(WorldStore& store, ChunkPos at) {
  store.chunks.touch(at, *store.chunks.find(at), ChunkTouch::contents);
}

}  // namespace orrery
