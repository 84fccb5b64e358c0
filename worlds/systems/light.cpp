#include "worlds/systems/light.hpp"

#include <algorithm>
#include <limits>

#include "worlds/data/registries.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/store/stale_light.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/systems/relight.hpp"

namespace orrery {
namespace {

struct Work {
  std::vector<StaleLight> boxes;
  std::vector<ChunkPos> waiting;
};

/// Light travels under 16 blocks, so these are all the chunks that a change in the middle one can reach.
bool any_around(ChunkPos middle, auto&& matches) {
  for (int x = middle.x - 1; x <= middle.x + 1; ++x) {
    for (int z = middle.z - 1; z <= middle.z + 1; ++z) {
      if (matches(ChunkPos{x, z})) {
        return true;
      }
    }
  }
  return false;
}

int blocks_to_relight(const Column& column, const StaleLight& box) {
  int height = box.max.y - box.min.y + 1;
  int below = std::min(box.min.section().y - column.min_section, static_cast<int>(column.sections.size())) - 1;
  for (; below >= 0 && column.sections[below]->non_air_count() == 0; --below) {
    height += 16;
  }
  return height * (box.max.x - box.min.x + 1) * (box.max.z - box.min.z + 1);
}

Work choose_work(const View& view) {
  Work work;
  int blocks = 0;
  const auto& rows = view.rows<StaleLight>();
  auto row = rows.begin();
  while (row != rows.end() && blocks < max_light_blocks_per_tick &&
         std::ssize(work.boxes) < max_light_sections_per_tick && std::ssize(work.waiting) < max_light_waiting_chunks) {
    const ChunkPos chunk = row->first.chunk();
    if (!any_around(chunk, [&view](ChunkPos at) { return view.column(at) == nullptr; })) {
      blocks += blocks_to_relight(*view.column(chunk), row->second);
      work.boxes.push_back(row->second);
      ++row;
      continue;
    }
    // A damaged chunk will not come, and tickets for the others would keep the world awake for ever.
    if (!any_around(chunk, [&view](ChunkPos at) { return view.row<DamagedChunk>(at) != nullptr; })) {
      work.waiting.push_back(chunk);
    }
    row = rows.upper_bound({.x = chunk.x, .z = chunk.z, .y = std::numeric_limits<std::int32_t>::max()});
  }
  return work;
}

}  // namespace

void update_light(Tx& tx) {
  const Work work = choose_work(tx);
  for (const ChunkPos chunk : work.waiting) {
    hold_chunks_around(tx, chunk);
  }
  if (work.boxes.empty()) {
    return;
  }
  const bool has_sky = data::find_dimension_type(tx.info().dimension_type)->has_skylight;
  Relit relit = relight([&tx](ChunkPos at) { return tx.column(at); }, work.boxes, has_sky);
  for (RelitSection& section : relit.sections) {
    tx.set_light(section.at, section.layer, std::move(section.light));
  }
  for (const StaleLight& box : work.boxes) {
    tx.erase_row<StaleLight>(box.min.section());
  }
  // Light can leak through the blocks of a row that still waits, and so run to the edge of what is loaded.
  for (const BlockPos at : relit.cut_off) {
    mark_light_stale(tx, at);
  }
}

}  // namespace orrery
