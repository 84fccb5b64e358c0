#include "worlds/containers/lid.hpp"

#include <algorithm>
#include <string>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/containers/chest.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/inventory/window.hpp"

namespace orrery {
namespace {

std::string lid_sound_family(Block block) {
  if (block == blocks::barrel) {
    return "block.barrel";
  }
  if (block == blocks::ender_chest) {
    return "block.ender_chest";
  }
  if (data::block_entity_kind(block) == block_entity_kinds::shulker_box) {
    return "block.shulker_box";
  }
  if (block == blocks::chest || block == blocks::trapped_chest) {
    return "block.chest";
  }
  if (block == blocks::weathered_copper_chest || block == blocks::waxed_weathered_copper_chest) {
    return "block.copper_chest_weathered";
  }
  if (block == blocks::oxidized_copper_chest || block == blocks::waxed_oxidized_copper_chest) {
    return "block.copper_chest_oxidized";
  }
  return "block.copper_chest";
}

/// A double chest creaks once, from its middle.
void creak(Tx& tx, PlacedBlock block, bool opens) {
  const auto partner = partner_of(tx, block);
  if (partner && !is_first_half(block.state)) {
    return;
  }
  play_sound(tx, lid_sound_family(data::block_of(block.state)) + (opens ? ".open" : ".close"),
             (block.at.center() + partner.value_or(block).at.center()) * 0.5,
             {.volume = 0.5F, .pitch = 0.9F, .pitch_spread = 0.1F});
}

}  // namespace

void move_lid(Tx& tx, BlockPos at, int viewers_before, int viewers) {
  const PlacedBlock block = placed_at(tx, at);
  const bool open = viewers > 0;
  if (!is(block.state, blocks::barrel)) {
    constexpr int set_viewer_count = 1;
    show_block_action(tx, at, set_viewer_count, std::min(viewers, UINT8_MAX));
  }
  if (open != (viewers_before > 0)) {
    creak(tx, block, open);
  }
  if (is(block.state, blocks::trapped_chest) || is(block.state, blocks::barrel)) {
    recount_lid(tx, block);
  }
}

void recount_lid(Tx& tx, PlacedBlock block) {
  constexpr int recount_ticks = 20;
  const bool open = lid_holders(tx, block.at) > 0;
  if (open) {
    schedule_tick(tx, block, recount_ticks);
  }
  if (is(block.state, blocks::barrel)) {
    change_block(tx, block.at, data::with_flag(block.state, Property::open, open));
  } else {
    notify_neighbours(tx, block.at, blocks::trapped_chest);
    notify_neighbours(tx, block.at.below(), blocks::trapped_chest);
  }
}

}  // namespace orrery
