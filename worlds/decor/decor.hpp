#pragma once

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/entities/things.hpp"

namespace orrery {

class Behaviours;
class ThingTable;

// Each gives its entities, or the items that place them, their hooks.

void add_frames(ThingTable& table);
void add_frames(Behaviours& behaviours);
void add_paintings(ThingTable& table);
void add_paintings(Behaviours& behaviours);
void add_armour_stands(ThingTable& table);
void add_armour_stands(Behaviours& behaviours);

}  // namespace orrery
