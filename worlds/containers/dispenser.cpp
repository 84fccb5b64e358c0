#include "worlds/containers/dispenser.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/containers/dispensed_armour.hpp"
#include "worlds/containers/hopper.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

constexpr int dispensing_delay_ticks = 4;
constexpr double muzzle_blocks = 0.7;
constexpr double throw_spread = 0.0172275 * 6;

void trigger_by_power(Tx& tx, PlacedBlock dispenser, Block /*source*/) {
  const bool powered = is_powered_here_or_above(tx, dispenser.at);
  if (powered && !data::flag(dispenser.state, Property::triggered)) {
    schedule_tick(tx, dispenser, dispensing_delay_ticks);
  }
  change_block(tx, dispenser.at, data::with_flag(dispenser.state, Property::triggered, powered), changes::quiet);
}

void puff(Tx& tx, PlacedBlock dispenser, Spectacle sound) {
  show_spectacle(tx, sound, dispenser.at);
  show_spectacle(tx, Spectacle::dispenser_smoked, dispenser.at, static_cast<int>(data::facing(dispenser.state)));
}

void throw_out(Tx& tx, PlacedBlock dispenser, const ItemStack& stack) {
  throw_from_block(tx, dispenser.at, data::facing(dispenser.state), stack);
  puff(tx, dispenser, Spectacle::dispensed);
}

/// Any slot that holds something. An empty dispenser clicks.
std::optional<ContainerSlot> draw_slot(Tx& tx, PlacedBlock dispenser) {
  const BlockEntity* row = block_entity_of(tx, dispenser);
  std::vector<int> filled;
  for (int slot = 0; row != nullptr && slot < std::ssize(row->stacks); ++slot) {
    if (!row->stacks[slot].empty()) {
      filled.push_back(slot);
    }
  }
  if (filled.empty()) {
    show_spectacle(tx, Spectacle::dispenser_failed, dispenser.at);
    return std::nullopt;
  }
  const int drawn = random_at(tx, "dispenser slot", dispenser.at).below(static_cast<int>(filled.size()));
  return ContainerSlot{dispenser.at, filled[drawn]};
}

void fire_dropper(Tx& tx, PlacedBlock dropper) {
  const auto slot = draw_slot(tx, dropper);
  if (!slot) {
    return;
  }
  const ItemStack& stack = tx.row<BlockEntity>(dropper.at)->stacks[slot->index];
  const Face facing = data::facing(dropper.state);
  const PlacedBlock front = placed_at(tx, dropper.at.beside(facing));
  const Hatch hatch(tx, front, opposite(facing));
  if (const BlockBehaviour& eater = behaviour_of(front.state); eater.eats != nullptr) {
    if (eater.eats(front, opposite(facing), stack.item)) {
      eater.fed(tx, front, take_one(tx, *slot).item);
    }
  } else if (!hatch.exists()) {
    throw_out(tx, dropper, take_one(tx, *slot));
  } else if (const auto room = hatch.room_for(stack)) {
    push_item(tx, {*slot, *room});
  }
}

void put_back(Tx& tx, PlacedBlock dispenser, int slot, ItemStack stack, ItemStack extra) {
  BlockEntity row = *tx.row<BlockEntity>(dispenser.at);
  row.stacks[slot] = std::move(stack);
  store_block_entity(tx, dispenser.at, std::move(row));
  if (const ItemStack rest = stow(tx, dispenser.at, std::move(extra)); !rest.empty()) {
    throw_out(tx, dispenser, rest);
  }
}

void fire_dispenser(Tx& tx, PlacedBlock dispenser) {
  const auto slot = draw_slot(tx, dispenser);
  if (!slot) {
    return;
  }
  ItemStack stack = tx.row<BlockEntity>(dispenser.at)->stacks[slot->index];
  ItemStack extra;
  const ItemBehaviour& behaviour = behaviour_of(stack.item);
  if ((behaviour.dispense != nullptr && behaviour.dispense(tx, dispenser, stack, extra)) ||
      equip_from_dispenser(tx, dispenser, stack)) {
    put_back(tx, dispenser, slot->index, std::move(stack), std::move(extra));
    puff(tx, dispenser, Spectacle::dispensed);
  } else if (behaviour.never_thrown) {
    puff(tx, dispenser, Spectacle::dispenser_failed);
  } else {
    throw_out(tx, dispenser, take_one(tx, *slot));
  }
}

}  // namespace

void throw_from_block(Tx& tx, BlockPos at, Face facing, const ItemStack& stack) {
  const Vec3 ahead = BlockPos{}.beside(facing).corner();
  Random random = random_at(tx, "dispensed", at);
  const auto around = [&random](double middle) {
    const double first = random.fraction();
    return middle + (first - random.fraction()) * throw_spread;
  };
  const double speed = 0.2 + random.fraction() * 0.1;
  const Vec3 velocity{around(ahead.x * speed), around(0.2), around(ahead.z * speed)};
  const Vec3 sunk{0, is_vertical(facing) ? 0.125 : 0.15625, 0};
  tx.spawn(make_item(stack, at.center() + ahead * muzzle_blocks - sunk, velocity, 0));
}

void add_dispensers(Behaviours& behaviours) {
  behaviours.blocks("dispenser dropper",
                    {.notified = trigger_by_power, .use = open_own_window, .gauge = fullness_gauge});
  behaviours.blocks("dispenser", {.tick = fire_dispenser});
  behaviours.blocks("dropper", {.tick = fire_dropper});
}

}  // namespace orrery
