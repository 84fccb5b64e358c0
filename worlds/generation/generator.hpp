#pragma once

#include <functional>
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
namespace generation {
struct Draft;
}

std::vector<std::string_view> generator_names();

/// An entry of the game's dimension_type registry, such as "minecraft:overworld". None for an unknown generator.
std::optional<std::string_view> dimension_type_of(std::string_view generator);

/// The block that a new player's feet are in. It takes some microseconds.
BlockPos spawn_of(const WorldInfo& world);

/// Whether the ground is just above the world's floor. A client that is not told so draws a black horizon and black
/// fog.
bool is_flat(const WorldInfo& world);

/// Whether each chunk is different. Such chunks are costly, and a later release may make them differently, so they are
/// saved as soon as they are made. Any other generator hands out the same few columns, in every world.
bool is_landscape(const WorldInfo& world);

/// The first half of making a landscape's chunk: its blocks, without light.
std::shared_ptr<const generation::Draft> draft_of(const WorldInfo& world, ChunkPos at);

/// Gives what `draft_of` would. A chunk needs the drafts of the 3 x 3 around it, so it pays to remember them.
using DraftSource = std::function<std::shared_ptr<const generation::Draft>(ChunkPos)>;

/// The chunk as it is before anyone changes it, lit.
std::shared_ptr<const Column> generate(const WorldInfo& world, ChunkPos at, const DraftSource& drafts = {});

}  // namespace orrery
