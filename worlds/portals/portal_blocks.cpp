#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/items/held.hpp"
#include "worlds/portals/entry.hpp"
#include "worlds/portals/eye_of_ender.hpp"
#include "worlds/portals/gateway.hpp"
#include "worlds/portals/index.hpp"

namespace orrery {
namespace {

/// From the middle of an end portal to its frames.
constexpr int ring_radius_blocks = 2;

void nether_portal_appeared(Tx& tx, PlacedBlock portal, BlockState /*before*/, bool /*by_piston*/) {
  index_portal(tx, portal.at);
}

void nether_portal_removed(Tx& tx, PlacedBlock was, bool /*by_piston*/) {
  tx.erase_row<KnownPortal>(was.at);
}

/// A gap in the frame or in the portal spreads from block to block.
BlockState reshape_nether_portal(Tx& /*tx*/, PlacedBlock portal, Face side, BlockState neighbour) {
  const bool along_x = data::word(portal.state, Property::axis) == Word::x;
  const bool in_plane = is_vertical(side) || along_x == (side == Face::east || side == Face::west);
  const bool holds = !in_plane || is(neighbour, blocks::nether_portal) || is(neighbour, blocks::obsidian);
  return holds ? portal.state : BlockState::air;
}

/// Twelve frames, each with an eye, and facing inward.
bool is_ringed_with_eyes(const View& view, BlockPos middle) {
  for (const Face side : horizontal_faces) {
    for (int aside = -1; aside <= 1; ++aside) {
      const BlockState frame = state_at(view, middle.beside(side, ring_radius_blocks).beside(clockwise(side), aside));
      if (!is(frame, blocks::end_portal_frame) || !data::flag(frame, Property::eye) ||
          data::facing(frame) != opposite(side)) {
        return false;
      }
    }
  }
  return true;
}

void open_end_portal(Tx& tx, BlockPos middle) {
  for (int x = -1; x <= 1; ++x) {
    for (int z = -1; z <= 1; ++z) {
      destroy_block(tx, middle + BlockPos{x, 0, z});
      change_block(tx, middle + BlockPos{x, 0, z}, data::default_state(blocks::end_portal), changes::quiet);
    }
  }
  play_sound(tx, "block.end_portal.spawn", middle.center(), {.source = SoundSource::hostile});
}

bool insert_eye(Tx& tx, PlacedBlock frame, const Touch& touch) {
  if (!is(frame.state, blocks::end_portal_frame) || data::flag(frame.state, Property::eye)) {
    return false;
  }
  change_block(tx, frame.at, data::with_flag(frame.state, Property::eye, true));
  use_up_held(tx, touch.player, touch.hand);
  show_spectacle(tx, Spectacle::eye_placed, frame.at);
  const Face inward = data::facing(frame.state);
  for (int aside = -1; aside <= 1; ++aside) {
    const BlockPos middle = frame.at.beside(inward, ring_radius_blocks).beside(clockwise(inward), aside);
    if (is_ringed_with_eyes(tx, middle)) {
      open_end_portal(tx, middle);
    }
  }
  return true;
}

}  // namespace

void add_portals(Behaviours& behaviours) {
  behaviours.blocks(
      "nether_portal",
      {.appeared = nether_portal_appeared, .removed = nether_portal_removed, .reshape = reshape_nether_portal});
  behaviours.blocks("nether_portal end_portal", {.entity_inside = touch_portal});
  behaviours.blocks("end_gateway", {.tick = mature_gateway, .entity_inside = touch_gateway});
  behaviours.items("ender_eye", {.use_on_block = insert_eye, .use = throw_eye});
}

}  // namespace orrery
