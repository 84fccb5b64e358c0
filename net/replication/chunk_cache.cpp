#include "net/replication/chunk_cache.hpp"

#include "net/protocol/chunk_body.hpp"

namespace orrery::net {

ChunkCache& ChunkCache::shared() {
  // A few thousand chunks of natural terrain: the surroundings of several busy places.
  constexpr std::size_t limit_bytes = std::size_t{16} * 1024 * 1024;
  static ChunkCache cache(limit_bytes);
  return cache;
}

std::shared_ptr<const CompressedChunk> ChunkCache::get(const Column& column) {
  const std::uint64_t hash = chunk_body_hash(column);
  auto chunk = find(hash);
  if (!chunk) {
    // Outside the lock: two worlds may both do this work, but neither waits for the other.
    chunk = std::make_shared<const CompressedChunk>(compress_chunk(column));
    insert({hash, chunk});
  }
  return chunk;
}

std::size_t ChunkCache::Entry::bytes() const {
  constexpr std::size_t bookkeeping_bytes = 160;
  return chunk->blocks.size() + bookkeeping_bytes;
}

std::shared_ptr<const CompressedChunk> ChunkCache::find(std::uint64_t hash) {
  const std::lock_guard lock(mutex_);
  const auto found = by_hash_.find(hash);
  if (found == by_hash_.end()) {
    return nullptr;
  }
  newest_first_.splice(newest_first_.begin(), newest_first_, found->second);
  return found->second->chunk;
}

void ChunkCache::insert(const Entry& entry) {
  const std::lock_guard lock(mutex_);
  if (by_hash_.contains(entry.hash)) {
    return;
  }
  newest_first_.push_front(entry);
  by_hash_.emplace(entry.hash, newest_first_.begin());
  for (bytes_ += entry.bytes(); bytes_ > limit_bytes_; newest_first_.pop_back()) {
    bytes_ -= newest_first_.back().bytes();
    by_hash_.erase(newest_first_.back().hash);
  }
}

}  // namespace orrery::net
