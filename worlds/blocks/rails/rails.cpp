#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/rails/track.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

/// How many rails beyond a powered one carry its power.
constexpr int rail_chain_blocks = 8;

bool rail_stands(const View& view, PlacedBlock rail) {
  const Track track = track_of(rail.state);
  return data::holds_rim(state_at(view, rail.at.below())) &&
         (!track.rises || data::holds_rim(state_at(view, rail.at.beside(track.ends[0]))));
}

std::optional<BlockState> place_rail(const View& /*view*/, const Placing& placing, BlockState usual) {
  const Face heading = heading_of(placing.look);
  return with_track(usual, {{heading, opposite(heading)}});
}

/// The next rail of the same kind in a straight line, which may go up or down.
std::optional<PlacedBlock> next_in_chain(const View& view, PlacedBlock rail, Face toward) {
  const Track track = track_of(rail.state);
  const bool uphill = track.rises && track.ends[0] == toward;
  for (const int height : {uphill ? 1 : 0, uphill ? 1 : -1}) {
    const PlacedBlock next = placed_at(view, rail.at.beside(toward).above(height));
    if (is(next.state, data::block_of(rail.state)) && track_of(next.state).leads_to(toward)) {
      return next;
    }
  }
  return std::nullopt;
}

bool is_fed_from(const View& view, PlacedBlock rail, Face toward) {
  for (int step = 0; step < rail_chain_blocks; ++step) {
    const auto next = next_in_chain(view, rail, toward);
    if (!next || !data::flag(next->state, Property::powered)) {
      return false;
    }
    if (is_powered(view, next->at)) {
      return true;
    }
    rail = *next;
  }
  return false;
}

/// The rails that go on a block lower or higher are no neighbours of its own.
void notify_along_slopes(Tx& tx, PlacedBlock rail) {
  notify_neighbours(tx, rail.at.below(), data::block_of(rail.state));
  if (track_of(rail.state).rises) {
    notify_neighbours(tx, rail.at.above(), data::block_of(rail.state));
  }
}

void follow_rail_power(Tx& tx, PlacedBlock rail, Block /*source*/) {
  const auto [one_end, other_end] = track_of(rail.state).ends;
  const bool powered = is_powered(tx, rail.at) || is_fed_from(tx, rail, one_end) || is_fed_from(tx, rail, other_end);
  if (change_block(tx, rail.at, data::with_flag(rail.state, Property::powered, powered))) {
    notify_along_slopes(tx, rail);
  }
}

void switch_junction(Tx& tx, PlacedBlock rail, Block source) {
  const auto has_rail = [&](Face side) { return rail_beside(tx, rail.at, side).has_value(); };
  if (behaviour_of(data::default_state(source)).power != nullptr &&
      std::count_if(horizontal_faces.begin(), horizontal_faces.end(), has_rail) == 3) {
    lay_rail(tx, rail, false);
  }
}

void join_rail(Tx& tx, PlacedBlock rail, BlockState before, bool /*by_piston*/) {
  if (!is(before, data::block_of(rail.state))) {
    lay_rail(tx, rail, true);
    notify_block(tx, rail.at, blocks::air);
  }
}

void leave_chain(Tx& tx, PlacedBlock was, bool by_piston) {
  if (!by_piston) {
    notify_along_slopes(tx, was);
  }
}

}  // namespace

void add_rails(Behaviours& behaviours) {
  behaviours.blocks("#rails",
                    {.place = place_rail, .appeared = join_rail, .removed = leave_chain, .stands = rail_stands});
  behaviours.blocks("rail", {.notified = switch_junction});
  behaviours.blocks("powered_rail activator_rail", {.notified = follow_rail_power});
}

}  // namespace orrery
