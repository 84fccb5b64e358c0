#include "worlds/input/dig.hpp"

#include <algorithm>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/digging.hpp"
#include "worlds/growth/frost.hpp"
#include "worlds/input/doubt.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/mobs/monsters/nether/piglins.hpp"
#include "worlds/model/events.hpp"
#include "worlds/scripts/hooks.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/contact/contact.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/hunger.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

using Stage = actions::Dig::Stage;

/// A client that says that it has finished is believed from this share of the work on, to allow for lag.
constexpr float believable_progress = 0.7F;
constexpr float ticks_per_hardness = 30;
constexpr float ticks_per_hardness_without_harvest = 100;
constexpr float airborne_slowdown = 5;
constexpr float haste_per_level = 0.2F;
/// By the level of Mining Fatigue.
constexpr std::array fatigue_factors{1.0F, 0.3F, 0.09F, 0.0027F, 0.00081F};
constexpr float digging_exhaustion = 0.005F;
constexpr int crack_stages = 10;
constexpr int no_cracks = -1;

const ItemStack& tool_of(const View& view, EntityId player) {
  return view.get<Inventory>(player).held(Hand::main);
}

bool is_diggable(BlockState state) {
  const Block block = data::block_of(state);
  return !data::is_air(state) && block != blocks::water && block != blocks::lava;
}

bool may_dig(const View& view, EntityId player, BlockPos at) {
  if (!may_build_with(view, player, at, tool_of(view, player), "can_break") || !is_diggable(*view.block(at)) ||
      !may_handle_block(view, player, data::block_of(*view.block(at)))) {
    return false;
  }
  return mode_of(view, player) == GameMode::creative
             ? tool_use_of(tool_of(view, player), *view.block(at)).breaks_in_creative
             : data::hardness(*view.block(at)) >= 0;
}

float digging_speed(const View& view, EntityId player, BlockState state) {
  const auto attribute = [&](Attribute which) { return static_cast<float>(attribute_of(view, player, which)); };
  const auto level = [&](Effect effect) { return effect_level(view, player, effect); };
  float speed = tool_use_of(tool_of(view, player), state).speed;
  speed += speed > 1 ? attribute(attributes::mining_efficiency) : 0;
  speed *= 1 + haste_per_level * static_cast<float>(std::max(level(effects::haste), level(effects::conduit_power)));
  speed *= fatigue_factors.at(std::min<std::size_t>(level(effects::mining_fatigue), fatigue_factors.size() - 1));
  speed *= attribute(attributes::block_break_speed);
  speed *= has_eyes_in_water(view, player) ? attribute(attributes::submerged_mining_speed) : 1;
  return view.get<Body>(player).on_ground ? speed : speed / airborne_slowdown;
}

/// The block breaks at 1. As in the game, all the ticks so far count at the speed that the player has now.
float progress_of(const View& view, EntityId player, const Digging& digging) {
  const BlockState state = *view.block(digging.at);
  const float hardness = data::hardness(state);
  if (hardness == 0 || mode_of(view, player) == GameMode::creative) {
    return 1;
  }
  const bool harvests = tool_use_of(tool_of(view, player), state).harvests;
  const float ticks_each = harvests ? ticks_per_hardness : ticks_per_hardness_without_harvest;
  return digging_speed(view, player, state) / hardness / ticks_each * static_cast<float>(digging.ticks + 1);
}

void break_block(Tx& tx, EntityId player, BlockPos at) {
  stop_digging(tx, player);
  const BlockState state = *tx.block(at);
  if (!scripts::propose(tx, Hook::dig, [&] { return scripts::at_block(tx, player, at, data::block_of(state)); })) {
    doubt_block(tx, player, at);
    return;
  }
  if (const auto dug = behaviour_of(state).dug) {
    dug(tx, {at, state}, player);
  }
  offend_piglins(tx, player, state, Trespass::breaking);
  const bool drops = mode_of(tx, player) != GameMode::creative;
  const ItemStack tool = tx.get<Inventory>(player).held(Hand::main);
  destroy_block(tx, at, {.breaker = player, .drops = drops, .tool = tool});
  if (drops) {
    leave_meltwater(tx, {at, state}, tool);
  }
  wear_held(tx, player, Hand::main, tool_use_of(tool_of(tx, player), state).wear);
  exhaust(tx, player, digging_exhaustion);
}

void carry_on(Tx& tx, EntityId player, Digging digging, float progress) {
  const auto cracks = static_cast<int>(std::clamp(progress * crack_stages, 0.0F, crack_stages - 1.0F));
  if (cracks != digging.cracks) {
    digging.cracks = cracks;
    tx.emit(events::Cracked{player, digging.at, cracks});
  }
  tx.set(player, digging);
}

void start(Tx& tx, EntityId player, BlockPos at) {
  const BlockState state = *tx.block(at);
  if (const auto attacked = behaviour_of(state).attacked;
      attacked != nullptr && mode_of(tx, player) != GameMode::creative) {
    attacked(tx, {at, state}, player);
    if (!is_diggable(*tx.block(at))) {
      return;
    }
  }
  const Digging digging{.at = at, .cracks = no_cracks};
  if (const float progress = progress_of(tx, player, digging); progress >= 1) {
    break_block(tx, player, at);
  } else {
    stop_digging(tx, player);
    carry_on(tx, player, digging, progress);
  }
}

void finish(Tx& tx, EntityId player, Digging digging) {
  if (progress_of(tx, player, digging) >= believable_progress) {
    break_block(tx, player, digging.at);
  } else {
    digging.finished = true;
    tx.set(player, digging);
    doubt_block(tx, player, digging.at);
  }
}

}  // namespace

void dig(Tx& tx, EntityId player, const actions::Dig& action) {
  tx.emit(events::SequenceHandled{player, action.sequence});
  const auto* digging = tx.find<Digging>(player);
  if (action.stage == Stage::cancel) {
    if (digging != nullptr && !digging->finished) {
      stop_digging(tx, player);
    }
    return;
  }
  const bool allowed = may_dig(tx, player, action.at);
  if (allowed && action.stage == Stage::start) {
    // A client that is faster than the server starts again on the block that the server is still finishing.
    if (digging == nullptr || !digging->finished || digging->at != action.at) {
      start(tx, player, action.at);
    }
  } else if (allowed && digging != nullptr && digging->at == action.at) {
    finish(tx, player, *digging);
  } else {
    doubt_block(tx, player, action.at);
  }
}

void continue_digging(Tx& tx, EntityId player) {
  const auto* started = tx.find<Digging>(player);
  if (started == nullptr) {
    return;
  }
  Digging digging = *started;
  if (!may_dig(tx, player, digging.at)) {
    stop_digging(tx, player);
    return;
  }
  ++digging.ticks;
  if (const float progress = progress_of(tx, player, digging); digging.finished && progress >= 1) {
    break_block(tx, player, digging.at);
  } else {
    carry_on(tx, player, digging, progress);
  }
}

void stop_digging(Tx& tx, EntityId player) {
  if (const auto* digging = tx.find<Digging>(player)) {
    tx.emit(events::Cracked{player, digging->at, no_cracks});
    tx.erase<Digging>(player);
  }
}

}  // namespace orrery
