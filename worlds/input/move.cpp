#include "worlds/input/move.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/input/game_mode.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/input/walls.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/player.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/riding/seats.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/contact/crash.hpp"
#include "worlds/survival/contact/falling.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/hunger.hpp"
#include "worlds/vehicles/kinds.hpp"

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

/// How many ticks of its first speed a push carries a player in all, through the air.
constexpr double push_carry_ticks = 50;
/// Shorter steps are within the allowance, however the player is sped up.
constexpr double brisk_step_blocks = 1;

constexpr float sprinting_exhaustion_per_block = 0.1F;
constexpr float swimming_exhaustion_per_block = 0.01F;
constexpr float jump_exhaustion = 0.05F;
constexpr float sprinting_jump_exhaustion = 0.2F;

double allowance_of(const View& view, EntityId player) {
  const bool flies = may_fly(mode_of(view, player)) || view.get<Stance>(player).gliding;
  const auto* vehicle = view.find<Identity>(vehicle_of(view, player));
  // A boat on blue ice is nearly as fast.
  const bool sails = vehicle != nullptr && is_boat(vehicle->kind);
  const double rate = flies || sails ? flying_blocks_per_tick : walking_blocks_per_tick;
  const auto* saved = view.find<MoveAllowance>(player);
  if (saved == nullptr) {
    return rate * burst_ticks;
  }
  const double refilled = saved->blocks + rate * static_cast<double>(view.ticks_run() - saved->as_of_tick);
  return std::max(saved->blocks, std::min(refilled, rate * burst_ticks));
}

/// Falling is free, and a step costs less for a player whom effects or equipment have made faster.
double cost_of(const View& view, EntityId player, Vec3 step) {
  const double blocks = std::sqrt(Vec3{step.x, std::max(step.y, 0.0), step.z}.length_squared());
  if (blocks < brisk_step_blocks) {
    return blocks;
  }
  if (!rule_is_on(view, GameRule::player_movement_check)) {
    return 0;
  }
  const double usual = attribute_of({entity_kinds::player}, attributes::movement_speed);
  const double lifted = 1 + effect_level(view, player, effects::levitation) * 0.05;
  return blocks / std::max(attribute_of(view, player, attributes::movement_speed) / usual, lifted);
}

void tire(Tx& tx, EntityId player, const Body& before, Vec3 step) {
  const Body& body = tx.get<Body>(player);
  const bool sprinting = tx.get<Stance>(player).sprinting;
  float exhaustion = 0;
  if (before.on_ground && !body.on_ground && step.y > 0) {
    exhaustion = sprinting ? sprinting_jump_exhaustion : jump_exhaustion;
  } else if (tx.find<Condition>(player) != nullptr && data::is_water(*tx.block(block_at(body.position)))) {
    exhaustion = swimming_exhaustion_per_block * static_cast<float>(std::sqrt(step.length_squared()));
  } else if (sprinting && body.on_ground) {
    exhaustion = sprinting_exhaustion_per_block * static_cast<float>(std::sqrt(step.x * step.x + step.z * step.z));
  }
  if (exhaustion > 0) {
    exhaust(tx, player, exhaustion);
  }
}

bool is_within_a_step(const View& view, Vec3 from, Vec3 to) {
  return (to - from).length_squared() <= max_step_blocks * max_step_blocks && view.column(chunk_at(to)) != nullptr;
}

bool is_possible(const View& view, EntityId player, Vec3 from, Vec3 to) {
  return is_within_a_step(view, from, to) &&
         (mode_of(view, player) == GameMode::spectator || can_pass(view, from, to, pose_of(view, player)));
}

Rotation normalised(Rotation rotation) {
  return {static_cast<float>(wrap_degrees(rotation.yaw)), std::clamp(rotation.pitch, -90.0F, 90.0F)};
}

}  // namespace

void move_player(Tx& tx, EntityId player, const actions::Move& move) {
  if (!tx.get<ClientSync>(player).teleport_confirmed || is_dead(tx, player) || tx.find<Sleeping>(player) != nullptr) {
    return;
  }
  const Body before = tx.get<Body>(player);
  Body body = before;
  body.on_ground = move.on_ground;
  if (move.rotation) {
    body.rotation = normalised(*move.rotation);
  }
  if (tx.find<Riding>(player) != nullptr) {
    tx.set(player, body);
    return;
  }
  if (move.position && *move.position != body.position) {
    const double allowance = allowance_of(tx, player) - cost_of(tx, player, *move.position - body.position);
    if (allowance < 0 || !is_possible(tx, player, body.position, *move.position)) {
      teleport_within(tx, player, {body.position, body.rotation});
      return;
    }
    tx.set(player, MoveAllowance{allowance, tx.ticks_run()});
    body.position = *move.position;
  }
  const Vec3 step = body.position - before.position;
  // As in the game, the server knows only how fast a player rises or falls, and knockback starts from that.
  body.velocity = {0, body.on_ground ? 0 : step.y, 0};
  tx.set(player, body);
  tire(tx, player, before, step);
  if (mode_of(tx, player) != GameMode::spectator) {
    follow_fall(tx, player, step.y);
  }
  if (move.position && tx.get<Stance>(player).gliding) {
    follow_glide(tx, player, step);
  }
}

void move_vehicle(Tx& tx, EntityId player, const actions::Drive& drive) {
  const EntityId vehicle = vehicle_of(tx, player);
  if (driver_of(tx, vehicle) != player || !tx.get<ClientSync>(player).teleport_confirmed) {
    return;
  }
  const Body before = tx.get<Body>(vehicle);
  const Vec3 step = drive.to.position - before.position;
  if (step != Vec3{}) {
    const double allowance = allowance_of(tx, player) - cost_of(tx, player, step);
    if (allowance < 0 || !is_within_a_step(tx, before.position, drive.to.position) ||
        !can_drive(tx, occupied_box(tx, vehicle), step)) {
      tx.emit(events::VehiclePlaced{player, placement_of(before)});
      return;
    }
    tx.set(player, MoveAllowance{allowance, tx.ticks_run()});
  }
  tx.set(vehicle, Body{drive.to.position, {}, normalised(drive.to.rotation), drive.on_ground});
  carry_riders(tx, vehicle);
  follow_fall(tx, vehicle, step.y);
}

void allow_for_push(Tx& tx, EntityId player, Vec3 velocity) {
  const double carried = std::min(std::sqrt(velocity.length_squared()), max_step_blocks) * push_carry_ticks;
  const double ordinary = walking_blocks_per_tick * burst_ticks;
  tx.set(player, MoveAllowance{std::max(allowance_of(tx, player), ordinary + carried), tx.ticks_run()});
}

}  // namespace orrery
