#pragma once

#include "worlds/mobs/species.hpp"
#include "worlds/model/entity_data.hpp"

// Horses, donkeys and mules.
namespace orrery {

void add_horses(SpeciesTable& table);

bool is_horse(EntityKind kind);

/// Gives a new one its health, speed, jump and coat. Those of one chunk are of one colour, as a herd is.
void make_wild_horse(EntityData& horse, Random& random);

/// The kind besides its own that it mates with; its own if there is none.
EntityKind cross_breed_partner_of(EntityKind kind);
/// Makes `young` the foal of the two: a mule if they differ, and with a mix of what they are.
void make_foal(const View& view, EntityData& young, EntityId mother, EntityId father, Random& random);

}  // namespace orrery
