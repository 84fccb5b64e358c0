#include "worlds/commands/parsing/syntax.hpp"

/// Every command, as X(name): a file in builtin/ defines `Node name_command()`.
// clang-format off
#define ORRERY_COMMANDS(X) \
  X(ban)                   \
  X(banlist)               \
  X(clear)                 \
  X(deop)                  \
  X(execute)               \
  X(fault)                 \
  X(fill)                  \
  X(gamemode)              \
  X(give)                  \
  X(help)                  \
  X(kick)                  \
  X(kill)                  \
  X(list)                  \
  X(op)                    \
  X(pardon)                \
  X(quarantine)            \
  X(replay)                \
  X(save_all)              \
  X(say)                   \
  X(setblock)              \
  X(stop)                  \
  X(summon)                \
  X(teleport)              \
  X(time)                  \
  X(tp)                    \
  X(whitelist)             \
  X(world)
// clang-format on

namespace orrery::commands {

#define ORRERY_DECLARE(name) Node name##_command();
ORRERY_COMMANDS(ORRERY_DECLARE)
#undef ORRERY_DECLARE

const Node& root_node() {
#define ORRERY_ADD(name) .then(name##_command())
  static const Node root = Node {}
  ORRERY_COMMANDS(ORRERY_ADD);
#undef ORRERY_ADD
  return root;
}

}  // namespace orrery::commands
