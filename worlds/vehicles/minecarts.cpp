#include <algorithm>
#include <cmath>

#include "worlds/blasts/explosion.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/redstone/source.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/vehicles/cargo.hpp"
#include "worlds/vehicles/hull.hpp"
#include "worlds/vehicles/kinds.hpp"
#include "worlds/vehicles/rolling.hpp"

namespace orrery {
namespace {

/// From this speed a minecart picks up mobs, and one with TNT goes off in a crash.
constexpr double brisk_speed = 0.1;
constexpr std::int32_t ticks_per_coal = 3600;
constexpr std::int32_t cart_fuse_ticks = 80;
constexpr std::int32_t half_short_fuse_ticks = 20;
constexpr double cart_blast_radius = 4;
constexpr double blast_radius_per_speed = 1.5;

bool is_brisk(const View& view, EntityId cart) {
  return ground_speed_squared(view.get<Body>(cart).velocity) >= brisk_speed * brisk_speed;
}

void light_cart_fuse(Tx& tx, EntityId cart, std::int32_t ticks) {
  if (tx.find<Fuse>(cart) == nullptr && rule_is_on(tx, GameRule::tnt_explodes)) {
    tx.set(cart, Fuse{.ticks = ticks});
    show_status(tx, cart, EntityStatus::fuse_lit);
    sound_for_all(tx, cart, "entity.tnt.primed");
  }
}

void burn_cart_fuse(Tx& tx, EntityId cart, Vec3 velocity) {
  const auto* fuse = tx.find<Fuse>(cart);
  const Vec3 position = tx.get<Body>(cart).position;
  if (fuse != nullptr && fuse->ticks > 0) {
    tx.set(cart, Fuse{.ticks = fuse->ticks - 1});
  } else if (fuse != nullptr && has_room_to_explode(tx, position)) {
    const double extra = blast_radius_per_speed * std::sqrt(ground_speed_squared(velocity));
    const double radius = cart_blast_radius + random_for(tx, "blast", cart).fraction() * extra;
    tx.set(cart, Expired{});
    explode(tx, {.center = position,
                 .radius = static_cast<float>(radius),
                 .source = cart,
                 .drop_decay = GameRule::tnt_explosion_drop_decay});
  }
}

bool batter_tnt_cart(Tx& tx, EntityId cart, const Damage& damage) {
  const bool is_flaming_shot = tx.find<Projectile>(damage.direct) != nullptr && is_burning(tx, damage.direct);
  const bool ignites = is_flaming_shot || data::has_tag(damage.type, data::DamageTag::is_fire) ||
                       data::has_tag(damage.type, data::DamageTag::is_explosion);
  const bool breaks = dent(tx, cart, damage);
  if (ignites || (breaks && is_brisk(tx, cart) && !is_untouchable(tx, damage.attacker))) {
    Random random = random_for(tx, "fuse", cart);
    const std::int32_t first_half = random.below(half_short_fuse_ticks);
    light_cart_fuse(tx, cart, is_flaming_shot ? 0 : first_half + random.below(half_short_fuse_ticks));
  } else if (breaks) {
    break_up(tx, cart, damage);
  }
  return true;
}

bool stoke(Tx& tx, EntityId cart, const Offer& offer) {
  static const data::Tag fuels = data::find_tag("item", "furnace_minecart_fuel").value();
  const auto* firebox = tx.find<Firebox>(cart);
  const std::int32_t ticks = (firebox != nullptr ? firebox->ticks : 0) + ticks_per_coal;
  if (!data::contains(fuels, offer.stack.item) || ticks > Firebox::most_ticks) {
    return false;
  }
  const Vec3 away = tx.get<Body>(cart).position - tx.get<Body>(offer.player).position;
  tx.set(cart, Firebox{ticks, {away.x, 0, away.z}});
  use_up_held(tx, offer.player, offer.hand);
  return true;
}

void burn_coal(Tx& tx, EntityId cart) {
  if (const auto* firebox = tx.find<Firebox>(cart)) {
    firebox->ticks > 1 ? tx.set(cart, Firebox{firebox->ticks - 1, firebox->thrust}) : tx.erase<Firebox>(cart);
  }
}

void activate(Tx& tx, EntityId cart, EntityKind kind, bool powered) {
  if (kind == entity_kinds::hopper_minecart) {
    powered ? tx.set(cart, HopperLock{}) : tx.erase<HopperLock>(cart);
  } else if (powered && kind == entity_kinds::tnt_minecart) {
    light_cart_fuse(tx, cart, cart_fuse_ticks);
  } else if (powered && kind == entity_kinds::minecart) {
    throw_riders_off(tx, cart);
  }
}

void meet_neighbours(Tx& tx, EntityId cart, EntityKind kind, bool at_rest) {
  for (const EntityId other : alongside(tx, cart, at_rest)) {
    const EntityKind other_kind = tx.get<Identity>(other).kind;
    const bool scoops = kind == entity_kinds::minecart && other_kind != entity_kinds::iron_golem && is_brisk(tx, cart);
    const bool picked_up = scoops && pick_up_mob(tx, cart, other);
    if (!picked_up && (is_alive(tx, other) || is_minecart(other_kind))) {
      shunt(tx, cart, other);
    }
  }
}

void update_minecart(Tx& tx, EntityId cart) {
  if (!is_staying(tx, cart)) {
    return;
  }
  const EntityKind kind = tx.get<Identity>(cart).kind;
  const Body before = tx.get<Body>(cart);
  const bool was_brisk = is_brisk(tx, cart);
  const bool crashed = tx.find<Riding>(cart) == nullptr && roll(tx, cart) && was_brisk;
  const bool at_rest = tx.get<Body>(cart) == before;
  if (const auto rail = rail_under(tx, before.position); rail && is(rail->state, blocks::activator_rail)) {
    activate(tx, cart, kind, is_on(rail->state));
  }
  meet_neighbours(tx, cart, kind, at_rest);
  if (kind == entity_kinds::hopper_minecart) {
    gather_cargo(tx, cart);
  } else if (kind == entity_kinds::furnace_minecart) {
    burn_coal(tx, cart);
  } else if (kind == entity_kinds::tnt_minecart) {
    if (crashed) {
      light_cart_fuse(tx, cart, 0);
    }
    burn_cart_fuse(tx, cart, before.velocity);
  }
  finish_vehicle_tick(tx, cart, at_rest);
}

}  // namespace

void add_minecarts(ThingTable& table) {
  for (std::size_t index = 0; index < data::entity_kind_count; ++index) {
    if (const auto kind = static_cast<EntityKind>(index); is_minecart(kind)) {
      table[kind] = {.update = update_minecart, .suffer = batter, .interact = board_or_open};
    }
  }
  table[entity_kinds::chest_minecart].furnish = fit_chest;
  table[entity_kinds::hopper_minecart].furnish = [](EntityData& cart) {
    cart.set(Cargo{std::vector<ItemStack>(Cargo::hopper_slots)});
  };
  table[entity_kinds::furnace_minecart].interact = stoke;
  table[entity_kinds::tnt_minecart].suffer = batter_tnt_cart;
}

}  // namespace orrery
