#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/placing.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

constexpr int lamp_afterglow_ticks = 4;

BlockState lit_if_powered(const View& view, PlacedBlock lamp) {
  return data::with_flag(lamp.state, Property::lit, is_powered(view, lamp.at));
}

void check_lamp(Tx& tx, PlacedBlock lamp, Block /*source*/) {
  if (!data::flag(lamp.state, Property::lit)) {
    change_block(tx, lamp.at, lit_if_powered(tx, lamp), changes::quiet);
  } else if (!is_powered(tx, lamp.at)) {
    schedule_tick(tx, lamp, lamp_afterglow_ticks);
  }
}

}  // namespace

void add_lamp(Behaviours& behaviours) {
  behaviours.blocks(
      "redstone_lamp",
      {.place = [](const View& view, const Placing& placing, BlockState usual) -> std::optional<BlockState> {
         return lit_if_powered(view, {placing.at, usual});
       },
       .notified = check_lamp,
       .tick = [](Tx& tx, PlacedBlock lamp) { change_block(tx, lamp.at, lit_if_powered(tx, lamp), changes::quiet); }});
}

}  // namespace orrery
