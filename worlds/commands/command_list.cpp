#include "worlds/commands/parsing/syntax.hpp"

/// Every command, as X(name): a file in one of the folders here defines `Node name_command()`.
// clang-format off
#define ORRERY_COMMANDS(X) \
  X(ban)                   \
  X(ban_ip)                \
  X(banlist)               \
  X(bossbar)               \
  X(clear)                 \
  X(clone)                 \
  X(cluster)               \
  X(damage)                \
  X(deop)                  \
  X(difficulty)            \
  X(effect)                \
  X(enchant)               \
  X(execute)               \
  X(experience)            \
  X(fault)                 \
  X(fill)                  \
  X(forceload)             \
  X(gamemode)              \
  X(gamerule)              \
  X(give)                  \
  X(help)                  \
  X(kick)                  \
  X(kill)                  \
  X(lag)                   \
  X(list)                  \
  X(locate)                \
  X(me)                    \
  X(msg)                   \
  X(op)                    \
  X(pardon)                \
  X(pardon_ip)             \
  X(particle)              \
  X(playsound)             \
  X(plugin)                \
  X(quarantine)            \
  X(recipe)                \
  X(replay)                \
  X(ride)                  \
  X(save_all)              \
  X(say)                   \
  X(scoreboard)            \
  X(seed)                  \
  X(setblock)              \
  X(setworldspawn)         \
  X(spawnpoint)            \
  X(stop)                  \
  X(stopsound)             \
  X(summon)                \
  X(tag)                   \
  X(team)                  \
  X(teammsg)               \
  X(teleport)              \
  X(tell)                  \
  X(tellraw)               \
  X(tick)                  \
  X(time)                  \
  X(title)                 \
  X(tm)                    \
  X(tp)                    \
  X(tps)                   \
  X(trigger)               \
  X(w)                     \
  X(weather)               \
  X(whitelist)             \
  X(world)                 \
  X(worldborder)           \
  X(xp)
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
