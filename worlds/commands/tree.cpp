#include "worlds/commands/tree.hpp"

#include <algorithm>
#include <map>

#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/parse_line.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::commands {
namespace {

struct Flattened {
  const Node* added = nullptr;
  std::vector<TreeNode> nodes;
  std::map<const Node*, std::int32_t> places;
};

std::int32_t flatten(const Node& node, int level, Flattened& tree) {
  const auto place = static_cast<std::int32_t>(tree.nodes.size());
  tree.places[&node] = place;
  tree.nodes.push_back({
      .kind = node.type    ? TreeNode::Kind::argument
              : place == 0 ? TreeNode::Kind::root
                           : TreeNode::Kind::literal,
      .name = node.name,
      .parser = node.type ? node.type->spec : ParserSpec{},
      .executable = node.handler != nullptr,
      .asks_server = node.type && node.type->asks_server,
      .restricted = node.level > levels::everyone,
  });
  for (const Node* child : children_of(node, tree.added)) {
    if (child->level <= level) {
      const std::int32_t child_place = flatten(*child, level, tree);
      tree.nodes[place].children.push_back(child_place);
    }
  }
  return place;
}

std::vector<std::string> matches_at(const Node& parent, std::string_view typed, int level, const KnownNames& names,
                                    const Node* added) {
  const std::string_view bare = without_namespace(typed);
  std::vector<std::string> matches;
  for (const Node* each : children_of(parent, added)) {
    const Node& child = *each;
    if (child.level > level || (child.type && !child.type->suggest)) {
      continue;
    }
    const std::string_view prefix = child.type ? bare : typed;
    for (std::string& offer : child.type ? child.type->suggest(names) : std::vector{std::string(child.name)}) {
      if (same_name(std::string_view(offer).substr(0, prefix.size()), prefix)) {
        matches.push_back(prefix == typed ? std::move(offer) : with_namespace(offer));
      }
    }
  }
  return matches;
}

}  // namespace

std::vector<TreeNode> command_tree(int level, const Node* added) {
  Flattened tree{added};
  flatten(root_node(), level, tree);
  for (const auto& [node, place] : tree.places) {
    if (node->redirect) {
      tree.nodes[place].redirect = tree.places.at(continuation(node));
    }
  }
  return std::move(tree.nodes);
}

Completions complete(std::string_view line, int level, std::span<const std::string> player_names,
                     std::span<const std::string> world_names, const ScoreboardNames& scoreboard, const Node* added) {
  const std::size_t slash = line.starts_with('/') ? 1 : 0;
  Completions completions{.start = line.size()};
  auto& matches = completions.matches;
  for (const Opening& opening : openings_of(line.substr(slash), level, added)) {
    const std::size_t start = slash + opening.position;
    const auto found =
        matches_at(*opening.parent, line.substr(start), level, {player_names, world_names, scoreboard}, added);
    if (found.empty() || (!matches.empty() && start < completions.start)) {
      continue;
    }
    if (start != completions.start) {
      completions.start = start;
      matches.clear();
    }
    matches.insert(matches.end(), found.begin(), found.end());
  }
  completions.length = line.size() - completions.start;
  std::sort(matches.begin(), matches.end());
  matches.erase(std::unique(matches.begin(), matches.end()), matches.end());
  matches.resize(std::min(matches.size(), limits::completions));
  return completions;
}

}  // namespace orrery::commands
