#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "worlds/model/geometry.hpp"

// These are pure, and any thread may call them. Those that take a WorldInfo throw std::invalid_argument if it names
// no known generator.

namespace orrery {

struct Column;
struct WorldInfo;

std::vector<std::string_view> generator_names();

/// An entry of the game's dimension_type registry, such as "minecraft:overworld". None for an unknown generator.
std::optional<std::string_view> dimension_type_of(std::string_view generator);

/// The block that a new player's feet are in.
BlockPos spawn_of(const WorldInfo& world);

/// Whether the ground is just above the world's floor. A client that is not told so draws a black horizon and black
/// fog.
bool is_flat(const WorldInfo& world);

/// The chunk as it is before anyone changes it, lit. Equal chunks are the same Column, in every world.
std::shared_ptr<const Column> generate(const WorldInfo& world, ChunkPos at);

}  // namespace orrery
