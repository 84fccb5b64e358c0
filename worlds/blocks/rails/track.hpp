#pragma once

#include <array>
#include <optional>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

// How rails join.
namespace orrery {

/// The two sides that a rail leads to. A slope rises toward the first.
struct Track {
  std::array<Face, 2> ends{};
  bool rises = false;

  bool leads_to(Face side) const { return ends[0] == side || ends[1] == side; }
  bool operator==(const Track&) const = default;
};

Track track_of(BlockState rail);
BlockState with_track(BlockState rail, Track track);

/// The rail on `side`, or a block higher or lower.
std::optional<PlacedBlock> rail_beside(const View& view, BlockPos at, Face side);

/// Turns a rail toward those around it that have an end to spare. Power decides between the curves of a junction.
/// If it is new or has turned, those that it now leads to turn to meet it.
void lay_rail(Tx& tx, PlacedBlock rail, bool is_new);

}  // namespace orrery
