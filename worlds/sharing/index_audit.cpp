#include "worlds/sharing/index_audit.hpp"

#include <fmt/core.h>

#include "worlds/format/record.hpp"
#include "worlds/format/save_layout.hpp"

namespace orrery {

bool IndexAudit::read(const std::string& key, ByteSpan bytes) {
  if (const WorldId world = keys::world_in(key); key == keys::index(world)) {
    std::string& root = roots_[world];
    root = decode_record<ChunkIndex>(bytes).root;
  } else if (key.starts_with(keys::all_nodes)) {
    present_.insert(key);
    nodes_.emplace(key, decode_record<IndexNode>(bytes));
  } else if (key.starts_with(keys::all_holders)) {
    counts_.emplace(key.substr(keys::all_holders.size()), decode_record<Holders>(bytes).count);
  } else {
    return false;
  }
  return true;
}

void IndexAudit::check(const Complain& complain) const {
  std::map<std::string, std::uint64_t> holders;
  for (const auto& [world, root] : roots_) {
    if (!root.empty()) {
      ++holders[root];
    }
  }
  for (const auto& [key, node] : nodes_) {
    for (const auto& [step, child] : node.children) {
      ++holders[child];
      if (const auto path = index_path_of(child); path && path->back() != step) {
        complain(key, "it gives " + child + " as the record of another chunk");
      }
    }
  }
  for (const auto& [key, count] : holders) {
    const auto stated = counts_.find(key);
    if (!present_.contains(key)) {
      complain(key, "it is missing, although an index names it");
    } else if (const std::uint64_t expected = stated != counts_.end() ? stated->second : 1; count != expected) {
      complain(key, fmt::format("it has {} holder(s), and is counted as having {}", count, expected));
    }
  }
  for (const std::string& key : present_) {
    if (!holders.contains(key)) {
      complain(key, "it belongs to no world in the catalog");
    }
  }
  for (const auto& [key, count] : counts_) {
    if (!holders.contains(key)) {
      complain(keys::holders(key), "it counts the holders of something that has none");
    }
  }
}

void IndexAudit::for_each_contents(const std::function<void(WorldId, const std::string&)>& visit) {
  for (const auto& [world, root] : roots_) {
    for (const std::string& key : contents_under(root, 0)) {
      visit(world, key);
    }
  }
}

const std::vector<std::string>& IndexAudit::contents_under(const std::string& key, std::size_t level) {
  const auto [known, first] = contents_.try_emplace(key);
  const auto node = nodes_.find(key);
  if (!first || node == nodes_.end()) {
    return known->second;
  }
  std::vector<std::string> found;
  for (const auto& [step, child] : node->second.children) {
    if (level + 1 < index_levels) {
      const auto& below = contents_under(child, level + 1);
      found.insert(found.end(), below.begin(), below.end());
    } else if (child.starts_with(keys::all_contents(keys::world_in(child)))) {
      found.push_back(child);
    }
  }
  return known->second = std::move(found);
}

}  // namespace orrery
