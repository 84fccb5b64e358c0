#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "runtime/storage/storage.hpp"
#include "worlds/sharing/chunk_index.hpp"

namespace orrery {

/// Builds one batch. It is given each world's keys as if no world shared anything, and keeps the indexes of those that
/// do. Nothing else may commit to the store until its batch has.
class IndexWriter {
 public:
  /// Each write that is lost to a damaged index is added to `dropped`, as its key and the damage.
  IndexWriter(Storage& storage, std::vector<std::string>& dropped) : storage_(storage), dropped_(dropped) {}

  /// As the batch so far would leave it. Not for the records of chunks.
  std::optional<Bytes> read(const std::string& key);
  bool has(const std::string& key);
  /// No value erases the key.
  void write(const std::string& key, std::optional<Bytes> value);
  /// Gives `clone`, which has no chunks, all those of `original`.
  void share_chunks(WorldId original, WorldId clone);
  /// Erases all that is inside the world, but for what others share. No chunk may have been written to a world that
  /// shares nothing.
  void erase_world(WorldId world);
  Batch finish() &&;

 private:
  std::optional<ChunkIndex>& index_of(WorldId world);
  /// For a change to the world's tree.
  std::uint64_t next_serial(WorldId world);
  void build_index(WorldId world);
  IndexNode& node_at(const std::string& key, std::size_t level);
  std::string add_node(WorldId world, IndexNode node);
  bool index_has(const ChunkIndex& index, const IndexPath& path);
  /// Copies the nodes on the path that others hold too, and returns the key of the last.
  std::string own_path(WorldId world, const IndexPath& path);
  void write_indexed(const std::string& key, const IndexPath& path, std::optional<Bytes> value);

  std::uint64_t holders_of(const std::string& key);
  void set_holders(const std::string& key, std::uint64_t count);
  void hold(const std::string& key);
  /// The records of chunks are at `index_levels`.
  void release(const std::string& key, std::size_t level);

  Storage& storage_;
  std::vector<std::string>& dropped_;
  Batch batch_;
  std::map<WorldId, std::optional<ChunkIndex>> indexes_;
  std::map<std::string, IndexNode> nodes_;
  std::map<std::string, std::uint64_t> holders_;
  std::set<WorldId> changed_indexes_;
  std::set<std::string> changed_nodes_;
  std::set<std::string> changed_holders_;
};

}  // namespace orrery
