#include "worlds/blocks/destroy.hpp"

#include "worlds/blocks/carried_data.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/halves.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/loot.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/experience.hpp"

namespace orrery {
namespace {

data::LootContext loot_context(BlockState state, const Destruction& how) {
  const bool by_entity = how.breaker != EntityId::none || how.explosion_radius > 0;
  const auto cause = by_entity ? data::BrokenBy::entity : data::BrokenBy::world;
  // The stack decides whether it is the right tool, and a wrong one is as good as a hand.
  const bool wrong_tool = how.breaker != EntityId::none && !tool_use_of(how.tool, state).harvests;
  return {.cause = wrong_tool ? data::BrokenBy::player : cause,
          .tool = wrong_tool ? Item::air : how.tool.item,
          .silk_touch = enchantment_level(how.tool, "silk_touch") > 0,
          .fortune = enchantment_level(how.tool, "fortune"),
          .explosion_radius = how.explosion_radius};
}

/// The usual value is left out, so that the item stacks with a new one.
ItemStack with_kept_property(ItemStack stack, BlockState state, std::string_view name) {
  const auto value = name.empty() ? std::nullopt : data::property(state, name);
  if (!value || value == data::property(data::default_state(data::block_of(state)), name)) {
    return stack;
  }
  return with_component(std::move(stack), "block_state", {nbt::Compound({{std::string(name), {std::string(*value)}}})});
}

void drop_pot_sides(Tx& tx, BlockPos pot, int count, Random& random) {
  const auto* row = tx.row<BlockEntity>(pot);
  const auto data = row != nullptr ? row->data : nullptr;
  const auto sherds = Fields(data.get()).list("sherds");
  for (int side = 0; side < count; ++side) {
    const auto* name = side < std::ssize(sherds) ? sherds[side].as<std::string>() : nullptr;
    const auto sherd = name != nullptr ? data::find_item(*name) : std::nullopt;
    drop_from_block(tx, pot, ItemStack{sherd.value_or(items::brick)}.with_count(1), random);
  }
}

/// Stacks that the item takes along leave the block entity, so that they do not spill as well.
ItemStack with_kept_parts(Tx& tx, PlacedBlock block, const data::Drop& drop, int count) {
  ItemStack stack = with_kept_property({drop.item, count}, block.state, drop.kept_property);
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
  data::roll_loot(block.state, loot_context(block.state, how), random, [&](const data::Drop& drop, int count) {
    if (drop.is_pot_sides) {
      drop_pot_sides(tx, block.at, count, random);
    } else {
      drop_from_block(tx, block.at, with_kept_parts(tx, block, drop, count), random);
    }
  });
  if (how.breaker != EntityId::none) {
    spawn_orbs(tx, block.at.center(), data::roll_experience(block.state, loot_context(block.state, how), random));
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
