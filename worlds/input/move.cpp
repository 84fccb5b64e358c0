#include "worlds/input/move.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/entities/angles.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/input/game_mode.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/input/walls.hpp"

namespace orrery {
namespace {

/// The game's own limit on one move. A client sends one for each of its ticks, however late they arrive.
constexpr double max_step_blocks = 10;
/// Seven times a sprint, and twice the fastest run on ice: a server at a few ticks a second still corrects nobody.
constexpr double walking_blocks_per_tick = 2;
/// Twice a spectator's top speed.
constexpr double flying_blocks_per_tick = 9;
/// How much allowance a player can save up. It covers the moves of a ten-second stall, sprinting, in one tick.
constexpr double burst_ticks = 40;

/// What is left of the player's allowance after a step; negative if the step is too much. Falling is free.
double allowance_after(const View& view, EntityId player, Vec3 step) {
  const double rate = may_fly(mode_of(view, player)) ? flying_blocks_per_tick : walking_blocks_per_tick;
  double blocks = rate * burst_ticks;
  if (const auto* saved = view.find<MoveAllowance>(player)) {
    blocks = std::min(blocks, saved->blocks + rate * static_cast<double>(view.ticks_run() - saved->as_of_tick));
  }
  return blocks - std::sqrt(Vec3{step.x, std::max(step.y, 0.0), step.z}.length_squared());
}

bool is_possible(const View& view, EntityId player, Vec3 from, Vec3 to) {
  return (to - from).length_squared() <= max_step_blocks * max_step_blocks && view.column(chunk_at(to)) != nullptr &&
         (mode_of(view, player) == GameMode::spectator || can_pass(view, from, to));
}

Rotation normalised(Rotation rotation) {
  return {static_cast<float>(wrap_degrees(rotation.yaw)), std::clamp(rotation.pitch, -90.0F, 90.0F)};
}

}  // namespace

void move_player(Tx& tx, EntityId player, const actions::Move& move) {
  if (!tx.get<ClientSync>(player).teleport_confirmed || is_dead(tx, player)) {
    return;
  }
  Body body = tx.get<Body>(player);
  body.on_ground = move.on_ground;
  if (move.rotation) {
    body.rotation = normalised(*move.rotation);
  }
  if (move.position && *move.position != body.position) {
    const double allowance = allowance_after(tx, player, *move.position - body.position);
    if (allowance < 0 || !is_possible(tx, player, body.position, *move.position)) {
      teleport_within(tx, player, {body.position, body.rotation});
      return;
    }
    tx.set(player, MoveAllowance{allowance, tx.ticks_run()});
    body.position = *move.position;
  }
  tx.set(player, body);
}

}  // namespace orrery
