#include "net/replication/sight.hpp"

#include <algorithm>

#include "net/protocol/terrain_packets.hpp"

namespace orrery::net {

void Sight::update(ChunkPos center, int radius, Scene& scene) {
  if (center != view_.center() || radius != view_.radius()) {
    write_view_center(scene.mail.own(), center);
    change_view(ChunkView(center, radius), scene);
  }
  if (!scene.between_ticks && view_.first_unsent() < view_.size()) {
    send_batch(scene);
  }
}

SightNotes Sight::notes() const {
  SightNotes notes{view_.radius(), Bytes(view_.size()), flow_};
  for (std::size_t rank = 0; rank < view_.size(); ++rank) {
    notes.sent[rank] = view_.has(view_.nearest(rank)) ? 1 : 0;
  }
  return notes;
}

void Sight::resume(const SightNotes& notes, ChunkPos center, Cells& cells) {
  view_ = ChunkView(center, notes.radius);
  flow_ = notes.flow;
  for (std::size_t rank = 0; rank < view_.size(); ++rank) {
    const ChunkPos at = view_.nearest(rank);
    Cell* cell = cells.find(at);
    // Views overlap, and only a cell's first watcher changes the demand.
    if (cell == nullptr || cell->watchers == 0) {
      cell = &cells.edit(at, rank);
    }
    ++cell->watchers;
    if (notes.sent[rank] != 0) {
      view_.mark_sent(at);
      ++cell->holders;
    }
  }
}

void Sight::change_view(ChunkView next, Scene& scene) {
  for (std::size_t rank = 0; rank < next.size(); ++rank) {
    const ChunkPos at = next.nearest(rank);
    if (view_.has(at)) {
      next.mark_sent(at);
    } else if (!view_.covers(at)) {
      ++scene.cells.edit(at, rank).watchers;
    }
  }
  change_entities(next, scene);
  for (std::size_t rank = 0; rank < view_.size(); ++rank) {
    const ChunkPos at = view_.nearest(rank);
    if (next.covers(at)) {
      continue;
    }
    Cell& cell = scene.cells.edit(at);
    --cell.watchers;
    if (view_.has(at)) {
      --cell.holders;
      write_forget_chunk(scene.mail.own(), at);
    }
  }
  view_ = std::move(next);
}

void Sight::change_entities(const ChunkView& next, Scene& scene) const {
  std::vector<std::int32_t> removed;
  for (std::size_t rank = 0; rank < view_.size(); ++rank) {
    const ChunkPos at = view_.nearest(rank);
    const auto differs = [&](int range) { return view_.sees(at, range) != next.sees(at, range); };
    if (std::ranges::none_of(tracking_range::all, differs)) {
      continue;
    }
    for (Tracked* entity : scene.cells.find(at)->entities) {
      const int range = entity->shown->area.range;
      if (entity->id == viewer_ || !differs(range)) {
        continue;
      }
      if (next.sees(at, range)) {
        introduce(*entity, scene.tick, scene.mail);
      } else {
        removed.push_back(entity->shown->wire_id);
      }
    }
  }
  write_remove(scene.mail.own(), removed);
}

void Sight::send_batch(Scene& scene) {
  const int allowance = flow_.allowance();
  int sent = 0;
  for (std::size_t rank = view_.first_unsent(); rank < view_.size() && sent < allowance; ++rank) {
    const ChunkPos at = view_.nearest(rank);
    Cell* cell = view_.has(at) ? nullptr : scene.cells.find(at);
    if (cell == nullptr || !cell->column) {
      continue;
    }
    if (sent++ == 0) {
      write_batch_start(scene.mail.own());
    }
    send_chunk(at, *cell, scene);
    if (scene.mail.bytes_so_far() >= max_chunk_bytes_per_tick) {
      break;
    }
  }
  if (sent > 0) {
    write_batch_finished(scene.mail.own(), sent);
    scene.mail.note_chunk_batch();
    flow_.sent_batch(sent);
  }
}

void Sight::send_chunk(ChunkPos at, Cell& cell, Scene& scene) {
  cell.write_whole(scene.mail.own(), at);
  view_.mark_sent(at);
  ++cell.holders;
  for (Tracked* entity : cell.entities) {
    if (entity->id != viewer_ && view_.sees(at, entity->shown->area.range)) {
      introduce(*entity, scene.tick, scene.mail);
    }
  }
}

}  // namespace orrery::net
