#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/model/villagers.hpp"
#include "worlds/store/tx.hpp"

// The blocks that villagers claim, and finding them.
namespace orrery {

inline constexpr double site_range_blocks = 48;

bool is_bed_head(BlockState state);
bool is_bell(BlockState state);
/// `none` for a block at which nobody works.
Profession profession_at(BlockState state);

/// Takes one of the few searches that a world may make in a tick. False if none is left.
bool begin_site_search(Tx& tx);

/// The wanted blocks within range, nearest first. It reads a bounded number of sections, and only those whose palette
/// has such a block.
std::vector<PlacedBlock> find_sites(const View& view, Vec3 at, const std::function<bool(BlockState)>& is_wanted);

}  // namespace orrery
