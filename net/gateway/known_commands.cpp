#include "net/gateway/known_commands.hpp"

#include "net/protocol/command_packets.hpp"
#include "worlds/commands/plugins/added_commands.hpp"

namespace orrery::net {

KnownCommands::KnownCommands(std::vector<PluginCommand> added)
    : added_(std::make_shared<const commands::AddedCommands>(std::move(added))) {}

const commands::Node* KnownCommands::added() const {
  return added_->root();
}

const Bytes& KnownCommands::tree_frame(int level) {
  Bytes& frame = frames_[level];
  if (frame.empty()) {
    write_command_tree(frame, commands::command_tree(level, added()));
  }
  return frame;
}

}  // namespace orrery::net
