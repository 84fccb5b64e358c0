#pragma once

#include <vector>

#include "worlds/commands/parsing/syntax.hpp"
#include "worlds/model/plugin_set.hpp"

namespace orrery::commands {

/// `plugins` may be null.
std::vector<PluginCommand> commands_of(const PluginSet* plugins);

/// The plugins' commands, as more children for the root.
class AddedCommands {
 public:
  explicit AddedCommands(std::vector<PluginCommand> commands);
  AddedCommands(const AddedCommands&) = delete;

  const Node* root() const { return &root_; }

 private:
  /// The nodes view their names.
  std::vector<PluginCommand> commands_;
  Node root_;
};

}  // namespace orrery::commands
