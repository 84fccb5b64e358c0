#include "worlds/vehicles/cargo.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/containers/hatch.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/store/bulk.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// A vehicle at rest looks for hoppers no more often than they work.
constexpr std::uint64_t hopper_call_ticks = 8;
/// Bounds the search for vehicles at a hopper, and for items at a minecart.
constexpr std::size_t traders_per_cell = 32;
constexpr Box gathering_box{{-0.74, 0, -0.74}, {0.74, 2, 0.74}};
constexpr Vec3 over_hopper_cart{0, 1.5, 0};

bool has_room_in(const Cargo& cargo, const ItemStack& stack) {
  const auto takes = [&](const ItemStack& there) {
    return there.empty() || (there.same_kind(stack) && there.count < max_stack_size_of(stack));
  };
  return std::ranges::any_of(cargo.stacks, takes) && bulk_of(cargo.stacks) + bulk_of(stack) <= max_carried_bulk_bytes;
}

/// Returns what did not fit.
ItemStack stow_cargo(Tx& tx, EntityId vehicle, ItemStack stack) {
  Cargo cargo = tx.get<Cargo>(vehicle);
  for (ItemStack& slot : cargo.stacks) {
    pour(stack, slot);
  }
  tx.set(vehicle, std::move(cargo));
  return stack;
}

std::optional<ContainerSlot> next_to_load(const View& view, const Hatch& from, EntityId vehicle) {
  return from.first_leaving([&](const ItemStack& stack) { return has_room_in(view.get<Cargo>(vehicle), stack); });
}

bool load_from(Tx& tx, const Hatch& from, EntityId vehicle) {
  const auto slot = next_to_load(tx, from, vehicle);
  if (slot) {
    stow_cargo(tx, vehicle, take_one(tx, *slot));
  }
  return slot.has_value();
}

struct Unloading {
  std::size_t from = 0;
  ContainerSlot to;
};

std::optional<Unloading> next_to_unload(const View& view, EntityId vehicle, const Hatch& into) {
  const std::vector<ItemStack>& stacks = view.get<Cargo>(vehicle).stacks;
  for (std::size_t slot = 0; slot < stacks.size(); ++slot) {
    if (const auto room = stacks[slot].empty() ? std::nullopt : into.room_for(stacks[slot])) {
      return Unloading{slot, *room};
    }
  }
  return std::nullopt;
}

/// Hoppers leave animals' packs alone.
std::vector<EntityId> freight_in(const View& view, BlockPos at) {
  const Box cube{at.corner(), at.corner() + Vec3{1, 1, 1}};
  std::vector<EntityId> found = view.sample_near(cube.grown({1, 0, 1}), traders_per_cell, view.tick());
  std::erase_if(found, [&](EntityId entity) {
    return view.find<Cargo>(entity) == nullptr || view.find<Health>(entity) != nullptr || !is_staying(view, entity) ||
           !occupied_box(view, entity).intersects(cube);
  });
  return found;
}

void call_hoppers_around(Tx& tx, EntityId vehicle, BlockPos at) {
  for (const Face side : all_faces) {
    const PlacedBlock hopper = placed_at(tx, at.beside(side));
    if (!is(hopper.state, blocks::hopper) || !data::flag(hopper.state, Property::enabled)) {
      continue;
    }
    const Hatch hatch(tx, hopper, Face::up);
    if ((side == Face::down && next_to_unload(tx, vehicle, hatch)) ||
        (data::facing(hopper.state) == opposite(side) && next_to_load(tx, hatch, vehicle))) {
      wake(tx, hopper);
    }
  }
}

void gather_dropped_item(Tx& tx, EntityId cart) {
  const Box box = gathering_box.moved(tx.get<Body>(cart).position);
  for (const EntityId item : tx.sample_near(box, traders_per_cell, tx.tick(), entity_kinds::item)) {
    const ItemStack stack = tx.get<DroppedItem>(item).stack;
    if (!stack.empty() && is_staying(tx, item) && occupied_box(tx, item).intersects(box) &&
        has_room_in(tx.get<Cargo>(cart), stack)) {
      ItemStack rest = stow_cargo(tx, cart, stack);
      rest.empty() ? tx.remove(item) : tx.set(item, DroppedItem{std::move(rest)});
      return;
    }
  }
}

}  // namespace

void open_cargo(Tx& tx, EntityId player, EntityId vehicle) {
  const bool is_tame_horse = tx.find<Horse>(vehicle) != nullptr && tx.get<Horse>(vehicle).tame;
  if (is_tame_horse && tx.find<Cargo>(vehicle) == nullptr) {
    tx.set(vehicle, Cargo{std::vector<ItemStack>(Cargo::tack_slots)});
  }
  const auto* cargo = tx.find<Cargo>(vehicle);
  if (cargo == nullptr) {
    return;
  }
  const auto slot_count = std::ssize(cargo->stacks);
  if (tx.find<Health>(vehicle) == nullptr) {
    open_window_on(tx, player, slot_count == Cargo::hopper_slots ? MenuKind::cargo_hopper : MenuKind::cargo_chest,
                   vehicle);
  } else if (is_tame_horse) {
    open_window_on(tx, player, slot_count == Cargo::packed_slots ? MenuKind::pack_horse : MenuKind::horse, vehicle);
  }
}

void spill_cargo(Tx& tx, EntityId vehicle) {
  if (tx.find<Cargo>(vehicle) == nullptr) {
    return;
  }
  const Cargo cargo = tx.get<Cargo>(vehicle);
  const bool is_packed = std::ssize(cargo.stacks) == Cargo::packed_slots;
  tx.set(vehicle, Cargo{std::vector<ItemStack>(is_packed ? Cargo::tack_slots : cargo.stacks.size())});
  Random random = random_for(tx, "cargo", vehicle);
  if (is_packed) {
    drop_from_entity(tx, vehicle, {items::chest, 1}, random);
  }
  for (const ItemStack& stack : cargo.stacks) {
    drop_from_entity(tx, vehicle, stack, random);
  }
}

bool load_vehicle(Tx& tx, PlacedBlock hopper) {
  const auto load = [&](EntityId vehicle) { return load_from(tx, {tx, hopper, Face::up}, vehicle); };
  return std::ranges::any_of(freight_in(tx, hopper.at.beside(data::facing(hopper.state))), load);
}

bool unload_vehicle(Tx& tx, PlacedBlock hopper) {
  for (const EntityId vehicle : freight_in(tx, hopper.at.above())) {
    if (const auto next = next_to_unload(tx, vehicle, {tx, hopper, Face::up})) {
      Cargo cargo = tx.get<Cargo>(vehicle);
      const ItemStack item = split(cargo.stacks[next->from], 1);
      tx.set(vehicle, std::move(cargo));
      put_into(tx, next->to, item);
      return true;
    }
  }
  return false;
}

void call_hoppers(Tx& tx, EntityId vehicle) {
  const bool rests = tx.get<Body>(vehicle).velocity == Vec3{};
  if (tx.find<Cargo>(vehicle) == nullptr || (rests && !has_turn(tx, vehicle, hopper_call_ticks))) {
    return;
  }
  const Box box = occupied_box(tx, vehicle);
  const BlockPos low = block_at(box.min);
  const BlockPos high = block_at(box.max);
  for (BlockPos at = low; at.x <= high.x; ++at.x) {
    for (at.z = low.z; at.z <= high.z; ++at.z) {
      for (at.y = low.y; at.y <= high.y; ++at.y) {
        call_hoppers_around(tx, vehicle, at);
      }
    }
  }
}

void gather_cargo(Tx& tx, EntityId cart) {
  if (tx.find<Cargo>(cart) == nullptr || tx.find<HopperLock>(cart) != nullptr) {
    return;
  }
  const PlacedBlock above = placed_at(tx, block_at(tx.get<Body>(cart).position + over_hopper_cart));
  if (!load_from(tx, {tx, above, Face::down}, cart)) {
    gather_dropped_item(tx, cart);
  }
}

}  // namespace orrery
