#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/base/bytes.hpp"
#include "runtime/base/fields.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/model/ids.hpp"

// A world that is a clone, or has been cloned, finds its chunks' records through a tree, whose nodes and records it
// shares with other worlds until it changes them. docs/save-format.md describes it. The functions that read throw as
// those of save_reader.hpp do.

namespace orrery {

class Storage;

struct ChunkIndex {
  /// The key of the top node.
  std::string root;
  /// Numbers the world's new nodes and records, and rises with every change to its tree.
  std::uint64_t serial = 0;

  ORRERY_FIELDS(root, serial)
  bool operator==(const ChunkIndex&) const = default;
};

struct IndexNode {
  /// The keys of the nodes below, or at the lowest level of the chunks' records, by the steps of an IndexPath.
  std::map<std::string, std::string> children;

  ORRERY_FIELDS(children)
};

/// How many indexes and nodes name a node or a chunk's record. It is saved only while that is more than one.
struct Holders {
  std::uint64_t count = 0;

  ORRERY_FIELDS(count)
};

inline constexpr std::size_t index_levels = 3;
using IndexPath = std::array<std::string, index_levels>;

/// For a key of a chunk's terrain or contents. None for any other key.
std::optional<IndexPath> index_path_of(std::string_view key);

std::optional<ChunkIndex> read_index(Storage& storage, WorldId world);
/// The root is at level 0. A node that is missing is damaged.
IndexNode read_node(Storage& storage, const std::string& key, std::size_t level);

struct FoundRecord {
  /// It names the world that wrote the record.
  std::string key;
  Bytes bytes;
};

struct FoundChunk {
  std::optional<FoundRecord> terrain;
  std::optional<FoundRecord> contents;
  /// Other worlds may have the same records.
  bool indexed = false;
};

/// With or without an index, and whatever is committed meanwhile.
FoundChunk find_chunk(Storage& storage, WorldId world, ChunkPos at);

}  // namespace orrery
