#include "worlds/sharing/index_writer.hpp"

#include <limits>
#include <utility>

#include "runtime/storage/counted_keys.hpp"
#include "worlds/format/kept.hpp"
#include "worlds/format/record_reading.hpp"
#include "worlds/format/save_layout.hpp"

namespace orrery {
namespace {

// Other nodes' commits are kept apart only from the first count that is found. So counts are read from the root down:
// what is reached without finding one, no other world can reach.
static_assert(keys::all_holders == counted_prefix);

/// Stands for a count whose record is damaged. What it counts is then never overwritten or erased.
constexpr std::uint64_t unknown_holders = std::numeric_limits<std::uint64_t>::max();

}  // namespace

std::optional<Bytes> IndexWriter::read(const std::string& key) {
  const auto written = batch_.writes.find(key);
  return written != batch_.writes.end() ? written->second : storage_.read(key);
}

bool IndexWriter::has(const std::string& key) try {
  const auto path = index_path_of(key);
  const auto index = path ? index_of(keys::world_in(key)) : std::nullopt;
  return path && index ? index_has(*index, *path) : read(key).has_value();
} catch (const MalformedData&) {
  // Nothing is generated in the place of what is damaged.
  return true;
}

void IndexWriter::write(const std::string& key, std::optional<Bytes> value) try {
  if (const auto path = index_path_of(key); path && index_of(keys::world_in(key))) {
    write_indexed(key, *path, std::move(value));
  } else {
    batch_.writes[key] = std::move(value);
  }
} catch (const MalformedData& damage) {
  // To throw would stop all saving.
  dropped_.push_back(key + ", under " + damage.what());
}

void IndexWriter::share_chunks(WorldId original, WorldId clone) {
  try {
    if (!index_of(original)) {
      build_index(original);
    }
  } catch (const MalformedData&) {
    // To throw would stop all saving. The clone is as damaged as its template.
    batch_.writes[keys::index(clone)] = read(keys::index(original));
    return;
  }
  if (const auto& index = index_of(original)) {
    hold(index->root);
    indexes_[clone] = ChunkIndex{index->root};
    changed_indexes_.insert(clone);
  }
}

void IndexWriter::erase_world(WorldId world) {
  try {
    const auto& index = index_of(world);
    if (!index) {
      batch_.erased_prefixes.push_back(keys::inside(world));
      batch_.writes.erase(keys::world_record(world));
      return;
    }
    release(index->root, 0);
  } catch (const MalformedData&) {
    // Nobody can tell which chunks a damaged index held, so they stay.
    batch_.writes[keys::index(world)] = std::nullopt;
  }
  indexes_[world].reset();
  changed_indexes_.insert(world);
  batch_.erased_prefixes.push_back(keys::all_kept(world));
  batch_.writes[keys::world_record(world)] = std::nullopt;
}

Batch IndexWriter::finish() && {
  for (const WorldId world : changed_indexes_) {
    const auto& index = indexes_.at(world);
    batch_.writes[keys::index(world)] = index ? std::optional(encode_record(*index)) : std::nullopt;
  }
  for (const std::string& key : changed_nodes_) {
    batch_.writes[key] = encode_record(nodes_.at(key));
  }
  for (const std::string& key : changed_holders_) {
    const std::uint64_t count = holders_.at(key);
    batch_.writes[keys::holders(key)] = count > 1 ? std::optional(encode_record(Holders{count})) : std::nullopt;
  }
  return std::move(batch_);
}

std::optional<ChunkIndex>& IndexWriter::index_of(WorldId world) {
  const auto found = indexes_.find(world);
  return found != indexes_.end() ? found->second : indexes_.emplace(world, read_index(storage_, world)).first->second;
}

std::uint64_t IndexWriter::next_serial(WorldId world) {
  changed_indexes_.insert(world);
  return ++index_of(world).value().serial;
}

void IndexWriter::build_index(WorldId world) {
  const std::string prefix = keys::inside(world);
  std::set<std::string> present;
  storage_.scan_keys(prefix, [&present](std::string_view key) { present.emplace(key); });
  for (auto next = batch_.writes.lower_bound(prefix); next != batch_.writes.end() && next->first.starts_with(prefix);
       ++next) {
    if (next->second) {
      present.insert(next->first);
    } else {
      present.erase(next->first);
    }
  }
  std::map<std::string, std::map<std::string, IndexNode>> regions;
  for (const std::string& key : present) {
    if (const auto path = index_path_of(key)) {
      const auto& [region, patch, name] = *path;
      regions[region][patch].children.emplace(name, key);
    }
  }
  if (regions.empty()) {
    return;
  }
  ChunkIndex& index = indexes_[world].emplace();
  IndexNode root;
  for (auto& [region, patches] : regions) {
    IndexNode middle;
    for (auto& [patch, leaf] : patches) {
      middle.children.emplace(patch, add_node(world, std::move(leaf)));
    }
    root.children.emplace(region, add_node(world, std::move(middle)));
  }
  index.root = add_node(world, std::move(root));
}

IndexNode& IndexWriter::node_at(const std::string& key, std::size_t level) {
  const auto found = nodes_.find(key);
  return found != nodes_.end() ? found->second : nodes_.emplace(key, read_node(storage_, key, level)).first->second;
}

std::string IndexWriter::add_node(WorldId world, IndexNode node) {
  std::string key = keys::node(world, next_serial(world));
  nodes_[key] = std::move(node);
  holders_[key] = 1;
  changed_nodes_.insert(key);
  return key;
}

bool IndexWriter::index_has(const ChunkIndex& index, const IndexPath& path) {
  const std::string* key = &index.root;
  for (std::size_t level = 0; level < index_levels; ++level) {
    const auto& children = node_at(*key, level).children;
    const auto child = children.find(path[level]);
    if (child == children.end()) {
      return false;
    }
    key = &child->second;
  }
  return true;
}

std::string IndexWriter::own_path(WorldId world, const IndexPath& path) {
  std::string* link = &index_of(world).value().root;
  std::string parent;
  for (std::size_t level = 0; level < index_levels; ++level) {
    if (link->empty() || holders_of(*link) > 1) {
      IndexNode copy = link->empty() ? IndexNode{} : node_at(*link, level);
      for (const auto& [step, child] : copy.children) {
        hold(child);
      }
      if (const std::string shared = std::exchange(*link, add_node(world, std::move(copy))); !shared.empty()) {
        release(shared, level);
      }
      if (level > 0) {
        changed_nodes_.insert(parent);
      }
    }
    parent = *link;
    if (level + 1 < index_levels) {
      link = &node_at(parent, level).children[path[level]];
    }
  }
  return parent;
}

void IndexWriter::write_indexed(const std::string& key, const IndexPath& path, std::optional<Bytes> value) {
  const WorldId world = keys::world_in(key);
  if (!value && !index_has(index_of(world).value(), path)) {
    return;
  }
  const std::string leaf = own_path(world, path);
  auto& records = node_at(leaf, index_levels - 1).children;
  if (const auto old = records.find(path.back()); old != records.end()) {
    // A key must name the world that wrote the record, since the UUIDs in it are that world's.
    if (value && keys::world_in(old->second) == world && holders_of(old->second) == 1) {
      batch_.writes[old->second] = std::move(value);
      return;
    }
    release(old->second, index_levels);
    records.erase(old);
  }
  const std::string fresh = keys::with_serial(key, next_serial(world));
  changed_nodes_.insert(leaf);
  if (value) {
    records.emplace(path.back(), fresh);
    batch_.writes[fresh] = std::move(value);
  }
}

std::uint64_t IndexWriter::holders_of(const std::string& key) {
  if (const auto found = holders_.find(key); found != holders_.end()) {
    return found->second;
  }
  std::uint64_t count = 0;
  try {
    count = read_record<Holders>(storage_, keys::holders(key)).value_or(Holders{1}).count;
  } catch (const MalformedData&) {
    count = unknown_holders;
  }
  return holders_[key] = count;
}

void IndexWriter::set_holders(const std::string& key, std::uint64_t count) {
  if (holders_of(key) != unknown_holders) {
    holders_[key] = count;
    changed_holders_.insert(key);
  }
}

void IndexWriter::hold(const std::string& key) {
  set_holders(key, holders_of(key) + 1);
}

void IndexWriter::release(const std::string& key, std::size_t level) {
  if (const std::uint64_t count = holders_of(key); count > 1) {
    set_holders(key, count - 1);
    return;
  }
  if (level < index_levels) {
    IndexNode node;
    try {
      node = std::move(node_at(key, level));
    } catch (const MalformedData&) {
      // Nobody can tell what a damaged node held, so that stays, and so does the node.
      return;
    }
    nodes_.erase(key);
    changed_nodes_.erase(key);
    for (const auto& [step, child] : node.children) {
      release(child, level + 1);
    }
  }
  batch_.writes[key] = std::nullopt;
}

}  // namespace orrery
