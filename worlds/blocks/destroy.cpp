#include "worlds/blocks/destroy.hpp"

#include "worlds/blocks/carried_data.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/halves.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/loot.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/experience.hpp"

namespace orrery {
namespace {

data::LootContext loot_context(const Destruction& how) {
  const auto unless_dug = how.explosion_radius > 0 ? data::BrokenBy::entity : data::BrokenBy::world;
  return {.cause = how.breaker == EntityId::none ? unless_dug : data::BrokenBy::player,
          .tool = how.tool.item,
          .silk_touch = enchantment_level(how.tool, "silk_touch") > 0,
          .fortune = enchantment_level(how.tool, "fortune"),
          .explosion_radius = how.explosion_radius};
}

/// Stacks that the item takes along leave the block entity, so that they do not spill as well.
ItemStack with_kept_parts(Tx& tx, PlacedBlock block, const data::Drop& drop, int count) {
  ItemStack stack{drop.item, count};
  for (const std::string_view name : drop.kept_components) {
    const auto* row = tx.row<BlockEntity>(block.at);
    if (row == nullptr) {
      break;
    }
    stack = with_carried(std::move(stack), *row, name);
    if (name == "container") {
      BlockEntity emptied = *row;
      emptied.stacks.assign(emptied.stacks.size(), {});
      tx.put_row(block.at, std::move(emptied));
    }
  }
  return stack;
}

void break_silently(Tx& tx, PlacedBlock block, const Destruction& how) {
  if (how.shown && !is(block.state, blocks::fire) && !is(block.state, blocks::soul_fire)) {
    tx.emit(events::BlockBroken{how.breaker, block.at, block.state});
  }
  if (how.drops) {
    drop_loot(tx, block, how);
  }
  if (!remove_block(tx, block.at, changes::silent)) {
    // A fluid leaves itself behind.
    change_block(tx, block.at, BlockState::air, changes::silent);
  }
}

}  // namespace

void drop_loot(Tx& tx, PlacedBlock block, const Destruction& how) {
  if (!rule_is_on(tx, GameRule::block_drops)) {
    return;
  }
  Random random = random_at(tx, "drops", block.at);
  data::roll_loot(block.state, loot_context(how), random, [&](const data::Drop& drop, int count) {
    drop_from_block(tx, block.at, with_kept_parts(tx, block, drop, count), random);
  });
  if (how.breaker != EntityId::none) {
    spawn_orbs(tx, block.at.center(), data::roll_experience(block.state, loot_context(how), random));
  }
}

bool destroy_block(Tx& tx, BlockPos at, const Destruction& how) {
  const PlacedBlock block = placed_at(tx, at);
  if (data::is_air(block.state)) {
    return false;
  }
  const auto expected = other_half(block);
  const PlacedBlock other = expected ? placed_at(tx, expected->at) : PlacedBlock{};
  const bool has_other = expected && is_same_half(other.state, expected->state);
  // Both go before either's updates, or the second would break by itself, with drops of its own.
  break_silently(tx, block, how);
  if (has_other) {
    break_silently(tx, other, how);
  }
  announce_change(tx, at, block.state);
  if (has_other) {
    announce_change(tx, other.at, other.state);
  }
  return true;
}

}  // namespace orrery
