#include "worlds/commands/parsing/syntax.hpp"

#include <algorithm>

namespace orrery::commands {

const std::any* Arguments::value_of(std::string_view name, bool argument) const {
  for (const auto& [key, value] : values_) {
    if (key == name && value.has_value() == argument) {
      return &value;
    }
  }
  return nullptr;
}

std::string_view Arguments::last_word() const {
  const auto found =
      std::find_if(values_.rbegin(), values_.rend(), [](const auto& each) { return !each.second.has_value(); });
  return found != values_.rend() ? found->first : "";
}

Node Node::then(Node child) && {
  children.push_back(std::move(child));
  return std::move(*this);
}

Node Node::runs(Handler run) && {
  handler = run;
  return std::move(*this);
}

Node Node::redirects(std::string_view command, Modifier modify) && {
  redirect = command;
  modifier = modify;
  return std::move(*this);
}

Node Node::needs(int permission_level) && {
  level = permission_level;
  return std::move(*this);
}

Node Node::pipelined() && {
  pipelines = true;
  return std::move(*this);
}

Node word(std::string_view name) {
  return {.name = name};
}

Node argument(std::string_view name, ArgumentType type) {
  return {.name = name, .type = std::move(type)};
}

std::vector<const Node*> children_of(const Node& node, const Node* added) {
  std::vector<const Node*> children;
  for (const Node* parent : {&node, &node == &root_node() ? added : nullptr}) {
    for (const Node& child : parent != nullptr ? std::span(parent->children) : std::span<const Node>()) {
      children.push_back(&child);
    }
  }
  return children;
}

const Node* continuation(const Node* node) {
  if (!node->redirect) {
    return node;
  }
  const auto& commands = root_node().children;
  const auto found = std::find_if(commands.begin(), commands.end(),
                                  [&](const Node& command) { return command.name == *node->redirect; });
  return found != commands.end() ? &*found : &root_node();
}

}  // namespace orrery::commands
