#pragma once

#include "worlds/model/inventory.hpp"
#include "worlds/model/plugin_rows.hpp"
#include "worlds/store/tick_scratch.hpp"
#include "worlds/store/tx.hpp"

// What the game's rules call. For an event that no plugin handles in this world, each costs the test of one bit, and
// `describe`, which gives the Happening, is not called.

namespace orrery::scripts {

constexpr std::uint32_t bit_of(Hook hook) {
  return 1U << static_cast<unsigned>(hook);
}

/// False if one vetoes. They may replace parts of it, and write nothing. What a plugin itself does is not guarded.
bool run_guards(Tx& tx, Happening& happening);
/// Handlers hear of it once the present unit has ended, and not if that is undone.
void queue_notices(Tx& tx, const Happening& happening);

inline bool is_handled(Tx& tx, Hook hook) {
  return ((tx.scratch().guarded_hooks | tx.scratch().heard_hooks) & bit_of(hook)) != 0;
}

inline Happening described(Hook hook, Happening happening) {
  happening.hook = hook;
  return happening;
}

bool allowed(Tx& tx, Hook hook, auto&& describe) {
  if ((tx.scratch().guarded_hooks & bit_of(hook)) == 0) {
    return true;
  }
  Happening happening = described(hook, describe());
  return run_guards(tx, happening);
}

void announce(Tx& tx, Hook hook, auto&& describe) {
  if ((tx.scratch().heard_hooks & bit_of(hook)) != 0) {
    queue_notices(tx, described(hook, describe()));
  }
}

/// Both, for what happens unless it is vetoed. The guards may change `happening`.
inline bool propose(Tx& tx, Happening& happening) {
  if (!run_guards(tx, happening)) {
    return false;
  }
  queue_notices(tx, happening);
  return true;
}

bool propose(Tx& tx, Hook hook, auto&& describe) {
  if (!is_handled(tx, hook)) {
    return true;
  }
  Happening happening = described(hook, describe());
  return propose(tx, happening);
}

/// Zero for an entity that is gone.
Uuid uuid_or_zero(const View& view, EntityId entity);
Happening at_block(const View& view, EntityId player, BlockPos at, Block block);

/// Makes the player its subject, and adds what they hold.
Happening with_held(const View& view, EntityId player, Hand hand, Happening happening = {});

/// Runs the handler of the plugin's menu that the player has open.
void choose_in_menu(Tx& tx, EntityId player, std::int32_t slot, std::int32_t button);

}  // namespace orrery::scripts
