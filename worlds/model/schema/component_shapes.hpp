#pragma once

#include <vector>

#include "worlds/model/schema/shape.hpp"

// Together, every item component of the game, by its name without the namespace.
namespace orrery::schema {

/// What the item does: as a tool, a weapon, food or armour.
std::vector<Field> behaviour_components();
/// What it looks like, and what it holds.
std::vector<Field> content_components();
/// What the mob that hatches from it looks like.
std::vector<Field> variant_components();

/// A status effect with its duration and level.
Shape effect_instance();

}  // namespace orrery::schema
