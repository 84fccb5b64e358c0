#include <algorithm>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/generation/trees.hpp"
#include "worlds/growth/plant.hpp"

namespace orrery {
namespace {

using generation::TreeBlock;
using generation::TreeKind;

constexpr int sapling_chances = 7;
constexpr double sapling_meal_chance = 0.45;
constexpr double mushroom_meal_chance = 0.4;

constexpr std::array<BlockPos, 4> square_offsets{{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 0, 1}}};

/// The corner of a square of four that the sapling is part of.
std::optional<BlockPos> square_around(const View& view, PlacedBlock sapling) {
  for (const BlockPos own : square_offsets) {
    const BlockPos corner = sapling.at + BlockPos{-own.x, 0, -own.z};
    const auto matches = [&](BlockPos offset) {
      return is(state_at(view, corner + offset), data::block_of(sapling.state));
    };
    if (std::ranges::all_of(square_offsets, matches)) {
      return corner;
    }
  }
  return std::nullopt;
}

bool gives_way_to_tree(BlockState state) {
  return data::is_air(state) || (is_in<"replaceable_by_trees">(state) && !data::flag(state, Property::persistent));
}

void firm_up_soil(Tx& tx, TreeKind kind, BlockPos at) {
  const BlockState soil = state_at(tx, at);
  if (kind == TreeKind::azalea) {
    change_block(tx, at, data::default_state(blocks::rooted_dirt));
  } else if (is(soil, blocks::grass_block) || is(soil, blocks::mycelium) || is(soil, blocks::farmland)) {
    change_block(tx, at, data::default_state(blocks::dirt));
  }
}

/// `feet` are the places of its saplings, from `origin`. Nothing happens if the trunk has no room.
void raise_tree(Tx& tx, TreeKind kind, BlockPos origin, std::span<const BlockPos> feet, Random& random) {
  const std::vector<TreeBlock> parts = generation::tree_blocks(kind, random);
  const auto is_blocked = [&](const TreeBlock& part) {
    const BlockState present = state_at(tx, origin + part.at);
    const bool free = gives_way_to_tree(present) || data::is_leaves(present) || is_in<"logs">(present);
    return part.trunk &&
           (!is_in_world(tx, origin + part.at) || (!free && std::ranges::find(feet, part.at) == feet.end()));
  };
  if (std::ranges::any_of(parts, is_blocked)) {
    return;
  }
  const bool is_wood = is_in<"saplings">(state_at(tx, origin));
  // The updates wait for the whole tree, so that no part finds itself without support.
  std::vector<PlacedBlock> replaced;
  for (const BlockPos foot : feet) {
    replaced.push_back(placed_at(tx, origin + foot));
    remove_block(tx, origin + foot, changes::silent);
  }
  for (const TreeBlock& part : parts) {
    const PlacedBlock present = placed_at(tx, origin + part.at);
    const bool takes = gives_way_to_tree(present.state) || (part.trunk && data::is_leaves(present.state));
    if (takes && change_block(tx, present.at, soaked(tx, {present.at, part.state}), changes::silent)) {
      replaced.push_back(present);
    }
  }
  for (const PlacedBlock before : replaced) {
    announce_change(tx, before.at, before.state);
  }
  for (const BlockPos foot : is_wood ? feet : feet.first(0)) {
    firm_up_soil(tx, kind, (origin + foot).below());
  }
}

void grow_tree(Tx& tx, PlacedBlock sapling, Random& random) {
  const Block block = data::block_of(sapling.state);
  const auto corner = square_around(tx, sapling);
  if (const auto giant = corner ? generation::tree_of(block, true, random) : std::nullopt) {
    raise_tree(tx, *giant, *corner, square_offsets, random);
  } else if (const auto kind = generation::tree_of(block, false, random)) {
    raise_tree(tx, *kind, sapling.at, std::span(square_offsets).first(1), random);
  }
}

/// Azaleas have no stages.
void advance_sapling(Tx& tx, PlacedBlock sapling, Random& random) {
  if (!change_block(tx, sapling.at, data::with_number(sapling.state, Property::stage, 1), changes::quiet)) {
    grow_tree(tx, sapling, random);
  }
}

void grow_sapling(Tx& tx, PlacedBlock sapling, Random& random) {
  if (one_in(random, sapling_chances) && brightness_at(tx, sapling.at.above()) >= least_growing_light) {
    advance_sapling(tx, sapling, random);
  }
}

bool feed_sapling(Tx& tx, PlacedBlock sapling, Random& random) {
  if (random.fraction() < sapling_meal_chance) {
    advance_sapling(tx, sapling, random);
  }
  return true;
}

bool feed_azalea(Tx& tx, PlacedBlock azalea, Random& random) {
  return !data::has_fluid(state_at(tx, azalea.at.above())) && feed_sapling(tx, azalea, random);
}

void grow_propagule(Tx& tx, PlacedBlock propagule, Random& random) {
  if (data::flag(propagule.state, Property::hanging)) {
    ripen(tx, propagule);
  } else if (one_in(random, sapling_chances)) {
    advance_sapling(tx, propagule, random);
  }
}

bool feed_propagule(Tx& tx, PlacedBlock propagule, Random& random) {
  return data::flag(propagule.state, Property::hanging) ? ripen(tx, propagule) : feed_sapling(tx, propagule, random);
}

bool feed_mushroom(Tx& tx, PlacedBlock mushroom, Random& random) {
  const BlockState soil = state_at(tx, mushroom.at.below());
  if (random.fraction() < mushroom_meal_chance && (is_in<"substrate_overworld">(soil) || is_in<"nylium">(soil))) {
    grow_tree(tx, mushroom, random);
  }
  return true;
}

template <Block Nylium>
bool feed_fungus(Tx& tx, PlacedBlock fungus, Random& random) {
  return is(state_at(tx, fungus.at.below()), Nylium) && feed_mushroom(tx, fungus, random);
}

/// Only leaves that are too far from a log, and that no player placed, get random ticks.
void decay_leaves(Tx& tx, PlacedBlock leaves, Random& /*random*/) {
  destroy_block(tx, leaves.at, {.shown = false});
}

}  // namespace

void add_saplings(Behaviours& behaviours) {
  behaviours.blocks("#saplings -*azalea -mangrove_propagule", {.random_tick = grow_sapling, .fertilize = feed_sapling});
  behaviours.blocks("mangrove_propagule", {.random_tick = grow_propagule, .fertilize = feed_propagule});
  behaviours.blocks("azalea flowering_azalea", {.fertilize = feed_azalea});
  behaviours.blocks("brown_mushroom red_mushroom", {.fertilize = feed_mushroom});
  behaviours.blocks("crimson_fungus", {.fertilize = feed_fungus<blocks::crimson_nylium>});
  behaviours.blocks("warped_fungus", {.fertilize = feed_fungus<blocks::warped_nylium>});
  behaviours.blocks("#leaves", {.random_tick = decay_leaves});
}

}  // namespace orrery
