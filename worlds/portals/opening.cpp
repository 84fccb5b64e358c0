#include "worlds/portals/opening.hpp"

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/environment/environment.hpp"

namespace orrery {
namespace {

constexpr int least_width_blocks = 2;
constexpr int least_height_blocks = 3;

/// The rectangle that the blocks for which `belongs` holds seem to make, judging by its bottom and by one side.
Opening measure(const View& view, BlockPos at, bool along_x, const auto& belongs) {
  const auto run_from = [&](BlockPos start, Face way) {
    int length = 1;
    while (length < KnownPortal::max_side_blocks && belongs(state_at(view, start.beside(way, length)))) {
      ++length;
    }
    return length;
  };
  Opening opening{at.below(run_from(at, Face::down) - 1), {along_x}};
  opening.corner = opening.block(1 - run_from(opening.corner, opposite(opening.along())), 0);
  opening.size.width = run_from(opening.corner, opening.along());
  opening.size.height = run_from(opening.corner, Face::up);
  return opening;
}

bool is_air_or_fire(BlockState state) {
  return data::is_air(state) || is_in<"fire">(state);
}

/// A frame needs no corners.
bool is_framed_and_empty(const View& view, const Opening& opening) {
  const auto [along_x, width, height] = opening.size;
  for (int step = -1; step <= width; ++step) {
    for (int rise = -1; rise <= height; ++rise) {
      const bool is_side = step == -1 || step == width;
      const bool is_end = rise == -1 || rise == height;
      const BlockState state = state_at(view, opening.block(step, rise));
      if (!(is_side && is_end) && !(is_side || is_end ? is(state, blocks::obsidian) : is_air_or_fire(state))) {
        return false;
      }
    }
  }
  return width >= least_width_blocks && height >= least_height_blocks;
}

}  // namespace

std::optional<Opening> empty_frame_around(const View& view, BlockPos at) {
  if (!is_overworld(view) && !is_nether(view)) {
    return std::nullopt;
  }
  for (const bool along_x : {true, false}) {
    if (const Opening opening = measure(view, at, along_x, is_air_or_fire); is_framed_and_empty(view, opening)) {
      return opening;
    }
  }
  return std::nullopt;
}

std::optional<Opening> portal_at(const View& view, BlockPos at) {
  const BlockState portal = state_at(view, at);
  if (!is(portal, blocks::nether_portal)) {
    return std::nullopt;
  }
  const bool along_x = data::word(portal, Property::axis) == Word::x;
  return measure(view, at, along_x, [portal](BlockState state) { return state == portal; });
}

void light_portal(Tx& tx, const Opening& opening) {
  const BlockState portal = data::with_word(data::default_state(blocks::nether_portal), Property::axis,
                                            opening.size.along_x ? Word::x : Word::z);
  for (int step = 0; step < opening.size.width; ++step) {
    for (int rise = 0; rise < opening.size.height; ++rise) {
      change_block(tx, opening.block(step, rise), portal, changes::silent);
    }
  }
  tx.put_row(opening.corner, opening.size);
}

}  // namespace orrery
