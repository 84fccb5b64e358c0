#pragma once

namespace orrery {

class SpeciesTable;
class ThingTable;

void add_shulker(SpeciesTable& table);
void add_shulker_things(ThingTable& table);

}  // namespace orrery
