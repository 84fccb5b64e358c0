#pragma once

#include <vector>

#include "worlds/data/recipes.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/store/tx.hpp"

// A furnace counts what it has cooked, by recipe, until a player takes from its output or it breaks.
namespace orrery {

struct Menu;

void count_cooked(BlockEntity& furnace, const data::Recipe& recipe);

/// Scatters the furnace's experience at `to`, and returns the recipes that earned it.
std::vector<data::RecipeId> release_experience(Tx& tx, BlockPos furnace, Vec3 to);

/// For the `used` hook of a furnace's menu.
void reward_cook(Tx& tx, const Menu& menu);

}  // namespace orrery
