#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/fluids/fluid.hpp"

namespace orrery {
namespace {

std::optional<Block> hardened(const View& view, PlacedBlock lava) {
  const bool on_soul_soil = is(state_at(view, lava.at.below()), blocks::soul_soil);
  for (const Face side : {Face::up, Face::north, Face::south, Face::west, Face::east}) {
    const BlockState beside = state_at(view, lava.at.beside(side));
    if (data::is_water(beside)) {
      return fluid_of(lava.state).is_source() ? blocks::obsidian : blocks::cobblestone;
    }
    if (on_soul_soil && is(beside, blocks::blue_ice)) {
      return blocks::basalt;
    }
  }
  return std::nullopt;
}

void harden_if_quenched(Tx& tx, PlacedBlock lava) {
  if (const auto rock = hardened(tx, lava)) {
    change_block(tx, lava.at, data::default_state(*rock));
    show_spectacle(tx, Spectacle::lava_fizzed, lava.at);
  }
}

}  // namespace

void add_lava(Behaviours& behaviours) {
  behaviours.blocks("lava",
                    {.appeared = [](Tx& tx, PlacedBlock lava, BlockState, bool) { harden_if_quenched(tx, lava); },
                     .notified = [](Tx& tx, PlacedBlock lava, Block) { harden_if_quenched(tx, lava); }});
}

}  // namespace orrery
