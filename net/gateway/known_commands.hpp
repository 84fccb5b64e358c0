#pragma once

#include <map>
#include <memory>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "worlds/commands/tree.hpp"
#include "worlds/model/plugin_set.hpp"

namespace orrery::commands {
class AddedCommands;
}

namespace orrery::net {

/// The server's own commands and the plugins'.
class KnownCommands {
 public:
  explicit KnownCommands(std::vector<PluginCommand> added = {});

  const commands::Node* added() const;
  /// It is encoded once for each level.
  const Bytes& tree_frame(int level);

 private:
  std::shared_ptr<const commands::AddedCommands> added_;
  std::map<int, Bytes> frames_;
};

}  // namespace orrery::net
