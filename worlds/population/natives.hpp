#pragma once

#include <vector>

#include "worlds/model/native.hpp"

// The mobs that new land comes with. They are saved with their chunk as it is made, and come to life when it is
// first loaded, after which they are entities like any others.
namespace orrery {

class Tx;
struct Column;
struct WorldInfo;

/// The herds of a landscape's chunk that was just generated. It is pure, so any thread may call it.
std::vector<Native> natives_of(const WorldInfo& world, ChunkPos at, const Column& column);

/// Their chunk must be loaded. While the rule spawn_mobs is off, no animals come, but the others do. The first
/// of several pillagers is their captain.
void release_natives(Tx& tx, const std::vector<Native>& natives);

}  // namespace orrery
