#include "worlds/commands/context.hpp"
#include "worlds/commands/parsing/parse_line.hpp"
#include "worlds/commands/parsing/simple_types.hpp"

namespace orrery::commands {
namespace {

std::vector<const Node*> permitted_children(const Node& node, int level) {
  std::vector<const Node*> children;
  for (const Node& child : node.children) {
    if (child.level <= level) {
      children.push_back(&child);
    }
  }
  return children;
}

std::string label(const Node& node) {
  return node.type ? "<" + std::string(node.name) + ">" : std::string(node.name);
}

/// The node and what follows it, as far as the first choice.
std::string usage(const Node& node, int level) {
  if (node.redirect) {
    return label(node) + (node.redirect->empty() ? " ..." : " -> " + std::string(*node.redirect));
  }
  const auto children = permitted_children(node, level);
  if (children.empty()) {
    return label(node);
  }
  std::string rest;
  for (const Node* child : children) {
    rest += rest.empty() ? "" : "|";
    rest += children.size() == 1 ? usage(*child, level) : label(*child);
  }
  if (node.handler != nullptr) {
    return label(node) + " [" + rest + "]";
  }
  return label(node) + (children.size() == 1 ? " " + rest : " (" + rest + ")");
}

Job<> help(Context& context, const Arguments& arguments) {
  const auto* topic = arguments.find<std::string>("command");
  const std::string typed = topic != nullptr ? *topic + " " : "";
  const auto openings = openings_of(typed, context.level());
  const auto at_end = std::find_if(openings.rbegin(), openings.rend(),
                                   [&](const Opening& opening) { return opening.position == typed.size(); });
  if (at_end == openings.rend()) {
    co_return failure("commands.help.failed");
  }
  const auto children = permitted_children(*at_end->parent, context.level());
  if (children.empty()) {
    context.feedback().inform(literal("/" + *topic));
  }
  for (const Node* child : children) {
    context.feedback().inform(literal("/" + typed + usage(*child, context.level())));
  }
  co_return Done{};
}

}  // namespace

Node help_command() {
  return word("help").runs(help).then(argument("command", rest_of_line_type()).runs(help));
}

}  // namespace orrery::commands
