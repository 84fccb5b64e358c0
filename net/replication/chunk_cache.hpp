#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "net/protocol/terrain_packets.hpp"

namespace orrery::net {

/// Compressed chunks by their content, so that equal chunks are encoded once, whichever world they are in.
/// Any thread may call.
class ChunkCache {
 public:
  /// The one that all worlds use.
  static ChunkCache& shared();

  /// Past `limit_bytes`, the chunks unused for longest are dropped.
  explicit ChunkCache(std::size_t limit_bytes) : limit_bytes_(limit_bytes) {}

  std::shared_ptr<const CompressedChunk> get(const Column& column);

 private:
  struct Entry {
    std::uint64_t hash;
    std::shared_ptr<const CompressedChunk> chunk;

    std::size_t bytes() const;
  };

  std::shared_ptr<const CompressedChunk> find(std::uint64_t hash);
  void insert(const Entry& entry);

  std::size_t limit_bytes_;
  std::mutex mutex_;
  std::size_t bytes_ = 0;
  std::list<Entry> newest_first_;
  std::unordered_map<std::uint64_t, std::list<Entry>::iterator> by_hash_;
};

}  // namespace orrery::net
