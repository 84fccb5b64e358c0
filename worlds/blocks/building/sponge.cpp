#include <algorithm>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/environment/environment.hpp"

namespace orrery {
namespace {

constexpr int sponge_reach_steps = 6;
constexpr std::size_t sponge_capacity_blocks = 64;

/// The nearest first, through water alone.
std::vector<BlockPos> water_in_reach(const View& view, BlockPos sponge) {
  std::vector<BlockPos> found{sponge};
  std::size_t next = 0;
  for (int step = 0; step < sponge_reach_steps; ++step) {
    for (const std::size_t end = found.size(); next < end; ++next) {
      for (const Face side : all_faces) {
        const BlockPos at = found[next].beside(side);
        if (found.size() <= sponge_capacity_blocks && data::is_water(state_at(view, at)) &&
            std::find(found.begin(), found.end(), at) == found.end()) {
          found.push_back(at);
        }
      }
    }
  }
  found.erase(found.begin());
  return found;
}

void soak_up(Tx& tx, PlacedBlock sponge) {
  const std::vector<BlockPos> water = water_in_reach(tx, sponge.at);
  if (water.empty()) {
    return;
  }
  change_block(tx, sponge.at, data::default_state(blocks::wet_sponge), changes::quiet);
  for (const BlockPos at : water) {
    const PlacedBlock block = placed_at(tx, at);
    if (data::has(block.state, Property::waterlogged)) {
      change_block(tx, at, data::with_flag(block.state, Property::waterlogged, false));
    } else if (data::is_water(block.state)) {
      drop_loot(tx, block);
      change_block(tx, at, BlockState::air);
    }
  }
  play_sound(tx, "block.sponge.absorb", sponge.at.center());
}

/// A sponge that has just soaked up water stays wet, or it would go on for as long as there is water.
void dry_in_nether(Tx& tx, PlacedBlock sponge, BlockState before, bool /*by_piston*/) {
  if (is_nether(tx) && !is(before, blocks::sponge)) {
    change_block(tx, sponge.at, data::default_state(blocks::sponge));
    show_spectacle(tx, Spectacle::water_evaporated, sponge.at);
    play_sound(tx, "block.wet_sponge.dries", sponge.at.center(), {.pitch = 0.7F, .pitch_spread = 0.14F});
  }
}

}  // namespace

void add_sponges(Behaviours& behaviours) {
  behaviours.blocks("sponge", {.appeared = [](Tx& tx, PlacedBlock sponge, BlockState, bool) { soak_up(tx, sponge); },
                               .notified = [](Tx& tx, PlacedBlock sponge, Block) { soak_up(tx, sponge); }});
  behaviours.blocks("wet_sponge", {.appeared = dry_in_nether});
}

}  // namespace orrery
