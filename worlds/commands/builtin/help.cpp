#include "worlds/commands/context.hpp"
#include "worlds/commands/parsing/parse_line.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/plugins/added_commands.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::commands {
namespace {

std::vector<const Node*> permitted_children(const Node& node, int level, const Node* added = nullptr) {
  std::vector<const Node*> children = children_of(node, added);
  std::erase_if(children, [level](const Node* child) { return child->level > level; });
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
  const AddedCommands added(commands_of(context.host().shared().plugins.get()));
  const auto openings = openings_of(typed, context.level(), added.root());
  const auto at_end = std::find_if(openings.rbegin(), openings.rend(),
                                   [&](const Opening& opening) { return opening.position == typed.size(); });
  if (at_end == openings.rend()) {
    co_return failure("commands.help.failed");
  }
  const auto children = permitted_children(*at_end->parent, context.level(), added.root());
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
