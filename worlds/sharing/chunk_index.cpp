#include "worlds/sharing/chunk_index.hpp"

#include <fmt/core.h>

#include "worlds/format/record_reading.hpp"
#include "worlds/format/save_layout.hpp"

namespace orrery {
namespace {

/// A node below the root covers 32 x 32 chunks, and one below that 4 x 4.
constexpr int region_bits = 5;
constexpr int patch_bits = 2;

std::optional<FoundRecord> record_if_any(Storage& storage, std::string key) {
  auto bytes = storage.read(key);
  return bytes ? std::optional(FoundRecord{std::move(key), std::move(*bytes)}) : std::nullopt;
}

std::optional<FoundRecord> record_in(Storage& storage, const IndexNode& leaf, const std::string& name) {
  const auto child = leaf.children.find(name);
  if (child == leaf.children.end()) {
    return std::nullopt;
  }
  auto record = record_if_any(storage, child->second);
  if (!record) {
    throw_damaged(child->second, "it is missing");
  }
  return record;
}

FoundChunk find_through(Storage& storage, const ChunkIndex& index, WorldId world, ChunkPos at) {
  const IndexPath terrain = index_path_of(keys::terrain(world, at)).value();
  IndexNode node = read_node(storage, index.root, 0);
  for (std::size_t level = 1; level < index_levels; ++level) {
    const auto child = node.children.find(terrain[level - 1]);
    if (child == node.children.end()) {
      return {};
    }
    node = read_node(storage, child->second, level);
  }
  return {record_in(storage, node, terrain.back()),
          record_in(storage, node, index_path_of(keys::contents(world, at)).value().back()), true};
}

}  // namespace

std::optional<IndexPath> index_path_of(std::string_view key) {
  const auto at = keys::chunk_in(key);
  if (!at) {
    return std::nullopt;
  }
  const auto square = [&at](int bits) { return fmt::format("{},{}", at->x >> bits, at->z >> bits); };
  const std::string_view name = keys::without_serial(key).substr(keys::inside(keys::world_in(key)).size());
  return IndexPath{square(region_bits), square(patch_bits), std::string(name)};
}

std::optional<ChunkIndex> read_index(Storage& storage, WorldId world) {
  return read_record<ChunkIndex>(storage, keys::index(world));
}

IndexNode read_node(Storage& storage, const std::string& key, std::size_t level) {
  auto node = read_record<IndexNode>(storage, key);
  if (!node) {
    throw_damaged(key, "it is missing");
  }
  for (const auto& [step, child] : node->children) {
    if (!child.starts_with(level + 1 < index_levels ? keys::all_nodes : keys::all_worlds)) {
      throw_damaged(key, "it names a record of the wrong kind");
    }
  }
  return std::move(*node);
}

FoundChunk find_chunk(Storage& storage, WorldId world, ChunkPos at) {
  // A commit between two reads may leave a node to another world, or erase it. It then changes this world's index too.
  for (;;) {
    const auto index = read_index(storage, world);
    try {
      FoundChunk found = index ? find_through(storage, *index, world, at)
                               : FoundChunk{record_if_any(storage, keys::terrain(world, at)),
                                            record_if_any(storage, keys::contents(world, at))};
      if (read_index(storage, world) == index) {
        return found;
      }
    } catch (const MalformedData&) {
      if (read_index(storage, world) == index) {
        throw;
      }
    }
  }
}

}  // namespace orrery
