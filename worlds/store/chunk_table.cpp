#include "worlds/store/chunk_table.hpp"

#include <algorithm>
#include <utility>

namespace orrery {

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
  touch(at, chunks_.emplace(at.packed(), ResidentChunk(std::move(column))).first->second, ChunkTouch::arrived);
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
