#include "worlds/vehicles/hull.hpp"

#include <algorithm>

#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/contact/exposure.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/vehicles/cargo.hpp"
#include "worlds/vehicles/kinds.hpp"

namespace orrery {
namespace {

constexpr float dent_per_damage = 10;
constexpr float breaking_dent = 40;
constexpr std::int32_t rocking_ticks = 10;
constexpr std::uint64_t boarding_again_ticks = 60;
constexpr std::uint64_t resting_vehicle_look_ticks = 4;
constexpr std::size_t neighbours_per_cell = 16;
constexpr Vec3 touching_range{0.2, -0.01, 0.2};

/// A command block's and a spawner's minecart leave a plain one.
ItemStack item_left_by(const View& view, EntityId vehicle) {
  const EntityKind kind = view.get<Identity>(vehicle).kind;
  const bool is_plain = kind == entity_kinds::command_block_minecart || kind == entity_kinds::spawner_minecart;
  const ItemStack stack{data::find_item(data::name_of(is_plain ? entity_kinds::minecart : kind)).value(), 1};
  const auto* custom = view.find<CustomName>(vehicle);
  return custom != nullptr ? with_custom_name(stack, custom->name) : stack;
}

void recover(Tx& tx, EntityId vehicle) {
  if (const auto* known = tx.find<Dent>(vehicle)) {
    const Dent later{std::max(known->damage - 1, 0.0F), std::max(known->rocking_ticks - 1, 0), known->side};
    later.damage > 0 || later.rocking_ticks > 0 ? tx.set(vehicle, later) : tx.erase<Dent>(vehicle);
  }
}

}  // namespace

void fit_chest(EntityData& vehicle) {
  vehicle.set(Cargo{std::vector<ItemStack>(Cargo::chest_slots)});
}

bool dent(Tx& tx, EntityId vehicle, const Damage& damage) {
  const Dent before = tx.find<Dent>(vehicle) != nullptr ? tx.get<Dent>(vehicle) : Dent{};
  const float added = damage.amount > 0 ? std::min(damage.amount, breaking_dent) * dent_per_damage : 0;
  tx.set(vehicle, Dent{before.damage + added, rocking_ticks, -before.side});
  return before.damage + added > breaking_dent || is_untouchable(tx, damage.attacker);
}

void break_up(Tx& tx, EntityId vehicle, const Damage& damage) {
  tx.set(vehicle, Expired{});
  spill_cargo(tx, vehicle);
  if (!is_untouchable(tx, damage.attacker) && rule_is_on(tx, GameRule::entity_drops)) {
    Random random = random_for(tx, "wreck", vehicle);
    drop_from_entity(tx, vehicle, item_left_by(tx, vehicle), random);
  }
}

bool batter(Tx& tx, EntityId vehicle, const Damage& damage) {
  if (dent(tx, vehicle, damage)) {
    break_up(tx, vehicle, damage);
  }
  return true;
}

bool board_or_open(Tx& tx, EntityId vehicle, const Offer& offer) {
  const EntityKind kind = tx.get<Identity>(vehicle).kind;
  const bool boards =
      (is_boat(kind) || kind == entity_kinds::minecart) && !is_sneaking(tx, offer.player) && has_free_seat(tx, vehicle);
  if (!boards || !mount(tx, offer.player, vehicle)) {
    open_cargo(tx, offer.player, vehicle);
  }
  return false;
}

void finish_vehicle_tick(Tx& tx, EntityId vehicle, bool at_rest) {
  recover(tx, vehicle);
  call_hoppers(tx, vehicle);
  feel_surroundings(tx, vehicle, at_rest);
}

std::vector<EntityId> alongside(const View& view, EntityId vehicle, bool at_rest) {
  if (at_rest && !has_turn(view, vehicle, resting_vehicle_look_ticks)) {
    return {};
  }
  const Box box = occupied_box(view, vehicle).grown(touching_range);
  std::vector<EntityId> found =
      view.sample_near(box.grown({1, 0, 1}), neighbours_per_cell, random_for(view, "alongside", vehicle).next());
  std::erase_if(found, [&](EntityId other) {
    return other == vehicle || !occupied_box(view, other).intersects(box) || view.find<Riding>(other) != nullptr ||
           !is_staying(view, other) || is_spectator(view, other);
  });
  return found;
}

bool pick_up_mob(Tx& tx, EntityId vehicle, EntityId mob) {
  const auto* alighted = tx.find<Alighted>(mob);
  const EntityKind kind = tx.get<Identity>(mob).kind;
  const bool is_boss =
      kind == entity_kinds::wither || kind == entity_kinds::ender_dragon || kind == entity_kinds::warden;
  if (is_boss || species_of(kind).family == Family::still || !has_free_seat(tx, vehicle) ||
      (alighted != nullptr && tx.tick() < alighted->tick + boarding_again_ticks) || !mount(tx, mob, vehicle)) {
    return false;
  }
  // A mob that has been caught does not despawn.
  tx.erase<Fleeting>(mob);
  return true;
}

}  // namespace orrery
