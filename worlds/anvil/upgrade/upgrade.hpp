#pragma once

#include "worlds/anvil/tags.hpp"

// Each brings a value that an earlier game saved into the form of 26.1, in place. What it does not know stays.
namespace orrery::anvil {

void upgrade_stack(Compound& stack, int version);
/// The stack under `key`, or each in the list there.
void upgrade_stacks(Compound& owner, std::string_view key, int version);
void upgrade_components(Compound& components, int version);
/// The components for the `tag` that an item had before 1.20.5.
Compound components_from_tag(std::string_view item, Compound tag, int version);

void upgrade_block_entity(Compound& data, int version);
/// Those in a spawner or a hive.
void upgrade_held_entities(Compound& data, int version);
/// With its passengers.
void upgrade_entity(Compound& entity, int version);
void upgrade_player(Compound& player, int version);

/// `files` holds the `Data` of level.dat as "level", and the `data` of the dimension's other files under their names.
/// Whatever 26.1 keeps in a file of its own is moved there.
void upgrade_level(Compound& files, int version);

}  // namespace orrery::anvil
