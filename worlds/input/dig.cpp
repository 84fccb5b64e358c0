#include "worlds/input/dig.hpp"

#include <algorithm>

#include "worlds/blocks/destroy.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/digging.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/input/doubt.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/model/events.hpp"

namespace orrery {
namespace {

using Stage = actions::Dig::Stage;

/// A client that says that it has finished is believed from this share of the work on, to allow for lag.
constexpr float believable_progress = 0.7F;
constexpr float ticks_per_hardness = 30;
constexpr float ticks_per_hardness_without_harvest = 100;
/// In the air, and again under water.
constexpr float awkward_slowdown = 5;
constexpr int crack_stages = 10;
constexpr int no_cracks = -1;

Item tool_of(const View& view, EntityId player) {
  return view.get<Inventory>(player).held(Hand::main).item;
}

bool is_diggable(BlockState state) {
  const Block block = data::block_of(state);
  return !data::is_air(state) && block != blocks::water && block != blocks::lava;
}

bool may_dig(const View& view, EntityId player, BlockPos at) {
  if (!may_build(view, player, at) || !is_diggable(*view.block(at))) {
    return false;
  }
  return mode_of(view, player) == GameMode::creative ? data::breaks_blocks_in_creative(tool_of(view, player))
                                                     : data::hardness(*view.block(at)) >= 0;
}

bool has_eyes_in_water(const View& view, EntityId player) {
  const Vec3 eye = eye_position(view, player);
  return data::is_water(*view.block(block_at(eye))) && depth_in_fluid(view, eye) > 0;
}

/// The block breaks at 1. As in the game, all the ticks so far count at the speed that the player has now.
float progress_of(const View& view, EntityId player, const Digging& digging) {
  const BlockState state = *view.block(digging.at);
  const float hardness = data::hardness(state);
  if (hardness == 0 || mode_of(view, player) == GameMode::creative) {
    return 1;
  }
  const Item tool = tool_of(view, player);
  float speed = data::tool_speed(tool, state);
  speed /= has_eyes_in_water(view, player) ? awkward_slowdown : 1;
  speed /= view.get<Body>(player).on_ground ? 1 : awkward_slowdown;
  const float ticks_each = data::harvests(tool, state) ? ticks_per_hardness : ticks_per_hardness_without_harvest;
  return speed / hardness / ticks_each * static_cast<float>(digging.ticks + 1);
}

void break_block(Tx& tx, EntityId player, BlockPos at) {
  stop_digging(tx, player);
  const bool drops = mode_of(tx, player) != GameMode::creative;
  destroy_block(tx, at, {.breaker = player, .drops = drops, .tool = tx.get<Inventory>(player).held(Hand::main)});
}

void carry_on(Tx& tx, EntityId player, Digging digging, float progress) {
  const auto cracks = static_cast<int>(std::min(progress * crack_stages, crack_stages - 1.0F));
  if (cracks != digging.cracks) {
    digging.cracks = cracks;
    tx.emit(events::Cracked{player, digging.at, cracks});
  }
  tx.set(player, digging);
}

void start(Tx& tx, EntityId player, BlockPos at) {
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
    start(tx, player, action.at);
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
