#pragma once

#include "net/protocol/frame_writer.hpp"
#include "worlds/data/recipes.hpp"

// How a client shows recipes and their slots.
namespace orrery::net {

/// The recipe is one that the book shows.
void write_recipe_display(PacketWriter& packet, const data::Recipe& recipe);
void write_result_display(PacketWriter& packet, const data::Recipe& recipe);
/// As the protocol's IDSet.
void write_ingredient(PacketWriter& packet, const data::ItemSet& ingredient);

}  // namespace orrery::net
