#include "worlds/blocks/falling/fall.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/falling_block.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double block_gravity = 0.04;
/// One that has not landed by then drops as an item.
constexpr std::int32_t longest_fall_ticks = 600;
constexpr std::int32_t longest_fall_outside_world_ticks = 100;
constexpr std::int32_t fallen_pickup_delay_ticks = 10;
constexpr double most_crushing_damage = 40;
constexpr double anvil_wear_chance_per_block = 0.05;

bool is_fragile(BlockState state) {
  return is(state, blocks::suspicious_sand) || is(state, blocks::suspicious_gravel);
}

void drop_as_item(Tx& tx, BlockState state, Vec3 at) {
  const Item item = data::item_of(data::block_of(state));
  if (item != Item::air && !is_fragile(state) && rule_is_on(tx, GameRule::entity_drops)) {
    tx.spawn(make_item({item, 1}, at, {0, 0.2, 0}, fallen_pickup_delay_ticks));
  }
}

/// Concrete powder stops in the first water that it meets, however fast it goes.
std::optional<BlockPos> water_on_the_way(const View& view, Vec3 from, Vec3 to) {
  const auto hit = (to - from).length_squared() > 1 ? cast_ray(view, from, to, RayStops::sources_too) : std::nullopt;
  const BlockPos at = hit && data::is_water(hit->block.state) ? hit->block.at : block_at(to);
  return data::is_water(state_at(view, at)) ? std::optional{at} : std::nullopt;
}

bool can_settle(const View& view, PlacedBlock block, bool in_water) {
  const bool unheld =
      is(block.state, blocks::scaffolding) && scaffolding_distance(view, block.at) == unheld_scaffolding;
  const bool shatters = is_fragile(block.state) || is(block.state, blocks::pointed_dripstone);
  return is_in_world(view, block.at) && data::is_replaceable(state_at(view, block.at)) && !unheld && !shatters &&
         (in_water || !lets_blocks_fall(state_at(view, block.at.below()))) && can_stand(view, block);
}

/// Air once it is worn out.
BlockState worn_anvil(BlockState anvil) {
  if (is(anvil, blocks::damaged_anvil)) {
    return BlockState::air;
  }
  return data::with_properties_of(is(anvil, blocks::anvil) ? blocks::chipped_anvil : blocks::damaged_anvil, anvil);
}

/// Hurts those under it. Returns the state that the blow leaves it in.
BlockState strike_ground(Tx& tx, EntityId entity, const FallingBlock& falling) {
  const double blocks_counted = std::ceil(falling.fallen_blocks - 1);
  const auto amount = static_cast<float>(std::min(blocks_counted * falling.damage_per_block, most_crushing_damage));
  if (amount < 1) {
    return falling.state;
  }
  const DamageType type =
      is_in<"anvil">(falling.state) ? damage_types::falling_anvil : damage_types::falling_stalactite;
  for (const EntityId victim :
       tx.entities_in(collision_box(entity_kinds::falling_block, tx.get<Body>(entity).position))) {
    if (tx.find<Health>(victim) != nullptr) {
      hurt(tx, victim, {.type = type, .amount = amount, .direct = entity});
    }
  }
  const bool wears = tx.random("anvil wear", static_cast<std::uint64_t>(entity)).fraction() <
                     (blocks_counted + 1) * anvil_wear_chance_per_block;
  return wears && is_in<"anvil">(falling.state) ? worn_anvil(falling.state) : falling.state;
}

void land(Tx& tx, EntityId entity, const FallingBlock& falling, BlockPos at, bool in_water) {
  const Vec3 position = tx.get<Body>(entity).position;
  const PlacedBlock block{at, strike_ground(tx, entity, falling)};
  const bool settles = !data::is_air(block.state) && can_settle(tx, block, in_water);
  if (settles) {
    change_block(tx, at, in_water ? set_concrete(block.state) : soaked(tx, block));
  } else {
    drop_as_item(tx, block.state, position);
  }
  if (is_in<"anvil">(falling.state)) {
    show_spectacle(tx, settles ? Spectacle::anvil_landed : Spectacle::anvil_destroyed, at);
  } else if (is(falling.state, blocks::pointed_dripstone)) {
    show_spectacle(tx, Spectacle::dripstone_landed, at);
  } else if (is_fragile(falling.state)) {
    show_spectacle(tx, Spectacle::block_broken, at, static_cast<std::int32_t>(falling.state));
  }
  tx.set(entity, Expired{});
}

}  // namespace

bool lets_blocks_fall(BlockState below) {
  return data::is_replaceable(below);
}

void start_fall(Tx& tx, PlacedBlock block, float damage_per_block) {
  EntityData entity = make_entity(entity_kinds::falling_block, {block.at.corner() + Vec3{0.5, 0, 0.5}});
  entity.set(FallingBlock{.state = data::with_flag(block.state, Property::waterlogged, false),
                          .damage_per_block = damage_per_block});
  remove_block(tx, block.at);
  tx.spawn(entity);
}

void update_falling_block(Tx& tx, EntityId entity) {
  // It has landed already, and is only waiting to be removed.
  if (tx.find<Expired>(entity) != nullptr) {
    return;
  }
  FallingBlock falling = tx.get<FallingBlock>(entity);
  Body body = tx.get<Body>(entity);
  const Vec3 from = body.position;
  body.velocity.y -= gravity_on(tx, entity, block_gravity);
  move_body(tx, entity_kinds::falling_block, body);
  body.velocity = body.velocity * air_drag;
  tx.set(entity, body);
  ++falling.ticks;
  falling.fallen_blocks += std::max(0.0, from.y - body.position.y);

  const auto water = is_in<"concrete_powder">(falling.state) ? water_on_the_way(tx, from, body.position) : std::nullopt;
  const BlockPos at = water.value_or(block_at(body.position));
  if ((water || body.on_ground) && !is(state_at(tx, at), blocks::moving_piston)) {
    land(tx, entity, falling, at, water.has_value());
  } else if (falling.ticks > (is_in_world(tx, at) ? longest_fall_ticks : longest_fall_outside_world_ticks)) {
    drop_as_item(tx, falling.state, body.position);
    tx.set(entity, Expired{});
  } else {
    tx.set(entity, falling);
  }
}

}  // namespace orrery
