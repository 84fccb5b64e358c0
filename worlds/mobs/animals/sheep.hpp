#pragma once

#include <optional>

#include "worlds/model/animals.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

Fleece fleece_of(const View& view, EntityId sheep);
/// One wool of its colour; empty if it is sheared.
ItemStack wool_of(const View& view, EntityId sheep);
/// The mix of its parents' colours, if their dyes make one; otherwise either.
Dye lamb_color(Dye first, Dye second, Random& random);

/// None for what is not a dye.
std::optional<Dye> dye_of(Item item);

}  // namespace orrery
