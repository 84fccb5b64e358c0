#pragma once

#include <cstdint>

#include "net/protocol/client_packets.hpp"
#include "runtime/base/bytes.hpp"
#include "worlds/commands/tree.hpp"

namespace orrery::net {

/// Levels run from 0 to 4. A client forgets its level on each respawn, but keeps the tree.
void write_permission_level(Bytes& out, std::int32_t wire_id, int level);
void write_command_tree(Bytes& out, const std::vector<commands::TreeNode>& tree);

void write_completions(Bytes& out, const from_client::CompletionRequest& request,
                       const commands::Completions& completions);

}  // namespace orrery::net
