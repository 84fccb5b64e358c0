#pragma once

#include "worlds/inventory/menu_kind.hpp"
#include "worlds/mobs/species.hpp"

// Saddles, armour and chests on animals, which keep them in their `Cargo`.
namespace orrery {

bool is_saddled(const View& view, EntityId animal);

/// An `interact` for an adult that allows it: puts on what is offered, or takes something off with shears.
bool change_tack(const Mob& mob, const Offer& offer);

/// Lets pigs be saddled and ridden.
void add_pig_riding(SpeciesTable& table);
/// The `use` of a carrot on a stick.
bool spur_pig(Tx& tx, EntityId player, Hand hand);

MenuRules horse_menu();
MenuRules pack_horse_menu();

}  // namespace orrery
