#pragma once

#include "worlds/mobs/species.hpp"
#include "worlds/model/villagers.hpp"

// What villagers think of players, which moves their prices and their golems.
namespace orrery {

enum class Deed : std::uint8_t { traded, cured, hurt, killed };

void remember(const Mob& villager, Uuid player, Deed deed);
/// From -700 to 150.
int reputation_with(const View& view, EntityId villager, Uuid player);
/// Once a day.
void let_gossip_fade(const Mob& villager);

}  // namespace orrery
