#include "worlds/store/chunk_table.hpp"

#include <algorithm>
#include <utility>

#include "worlds/data/blocks.hpp"

namespace orrery {

ResidentChunk::ResidentChunk(std::shared_ptr<const Column> loaded) : column(std::move(loaded)) {
  for (int index = 0; index < std::ssize(column->sections); ++index) {
    note_section(column->min_section + index);
  }
}

void ResidentChunk::note_section(int section_y) {
  const int index = section_y - column->min_section;
  const auto palette = column->sections[index]->palette();
  if (palette.empty() || std::any_of(palette.begin(), palette.end(), data::ticks_randomly)) {
    lively_sections_ |= std::uint64_t{1} << index;
  }
}

void ResidentChunk::note_block(int section_y, BlockState state) {
  if (data::ticks_randomly(state)) {
    lively_sections_ |= std::uint64_t{1} << (section_y - column->min_section);
  }
}

Column& ResidentChunk::writable_column() {
  if (thawed_ == nullptr) {
    auto copy = std::make_shared<Column>(*column);
    thawed_ = copy.get();
    column = std::move(copy);
  }
  return *thawed_;
}

Section& ResidentChunk::writable_section(int section_y) {
  const int index = section_y - column->min_section;
  auto& section = writable_column().sections[index];
  const std::uint64_t bit = std::uint64_t{1} << index;
  if ((thawed_sections_ & bit) == 0) {
    section = std::make_shared<Section>(*section);
    thawed_sections_ |= bit;
  }
  // The copy above is not const, and nobody shares it until it is frozen.
  return const_cast<Section&>(*section);
}

void ResidentChunk::freeze() {
  thawed_ = nullptr;
  thawed_sections_ = 0;
}

void ChunkTable::add(ChunkPos at, std::shared_ptr<const Column> column) {
  ResidentChunk& chunk = chunks_.emplace(at.packed(), ResidentChunk(std::move(column))).first->second;
  last_found_ = nullptr;
  chunk.neighbours_ = tell_neighbours(at, 1);
  touch(at, chunk, ChunkTouch::arrived);
}

void ChunkTable::remove(ChunkPos at) {
  chunks_.erase(at.packed());
  last_found_ = nullptr;
  tell_neighbours(at, -1);
}

std::uint8_t ChunkTable::tell_neighbours(ChunkPos at, int change) {
  active_is_stale_ = true;
  std::uint8_t count = 0;
  for (const ChunkPos beside : neighbours_of(at)) {
    if (ResidentChunk* neighbour = find(beside)) {
      neighbour->neighbours_ += change;
      neighbour->repose_ = {};
      ++count;
    }
  }
  return count;
}

void ChunkTable::set_ticking(ResidentChunk& chunk, bool ticking) {
  active_is_stale_ |= std::exchange(chunk.ticking_, ticking) != ticking;
}

const std::vector<std::pair<ChunkPos, const ResidentChunk*>>& ChunkTable::active() const {
  if (std::exchange(active_is_stale_, false)) {
    active_.clear();
    for (const auto& [key, chunk] : chunks_) {
      if (chunk.active()) {
        active_.emplace_back(ChunkPos::unpacked(key), &chunk);
      }
    }
    std::sort(active_.begin(), active_.end());
    active_repose_.clear();
    for (const auto& [at, chunk] : active_) {
      active_repose_.push_back(chunk->repose_);
    }
  }
  return active_;
}

void ChunkTable::note_repose(std::size_t active_index, Repose repose) const {
  active_[active_index].second->repose_ = active_repose_[active_index] = repose;
}

void ChunkTable::forget_survey(ChunkPos at) {
  find(at)->survey.reset();
  forget_repose(at);
  for (const ChunkPos beside : neighbours_of(at)) {
    forget_repose(beside);
  }
}

void ChunkTable::forget_repose(ChunkPos at) {
  const ResidentChunk* chunk = find(at);
  if (chunk != nullptr && std::exchange(chunk->repose_, {}).known && !active_is_stale_ && chunk->active()) {
    const auto place = std::ranges::lower_bound(active_, at, {}, [](const auto& entry) { return entry.first; });
    active_repose_[place - active_.begin()] = {};
  }
}

std::vector<ChunkPos> ChunkTable::positions() const {
  std::vector<ChunkPos> all;
  all.reserve(chunks_.size());
  for (const auto& [key, chunk] : chunks_) {
    all.push_back(ChunkPos::unpacked(key));
  }
  std::sort(all.begin(), all.end());
  return all;
}

std::vector<ChunkTouch> ChunkTable::take_touched() {
  std::vector<ChunkTouch> touches;
  for (const ChunkPos at : touched_) {
    if (ResidentChunk* chunk = find(at); chunk != nullptr && chunk->touched_ != 0) {
      chunk->freeze();
      touches.push_back({at, std::exchange(chunk->touched_, 0)});
    }
  }
  touched_.clear();
  return touches;
}

}  // namespace orrery
