#pragma once

#include "worlds/crafting/craft.hpp"

namespace orrery {

/// What the grid makes by a recipe whose result depends on its inputs. Empty if it does not fit, and for any other kind
/// of recipe.
ItemStack special_result(const data::Recipe& recipe, Grid grid);

}  // namespace orrery
