#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

bool flip_lever(Tx& tx, PlacedBlock lever, const Touch& /*touch*/) {
  const bool on = !is_on(lever.state);
  change_block(tx, lever.at, switched(lever.state, on));
  notify_around_mount(tx, lever);
  play_sound(tx, "block.lever.click", lever.at.center(), {.volume = 0.3F, .pitch = on ? 0.6F : 0.5F});
  return true;
}

}  // namespace

void add_lever(Behaviours& behaviours) {
  behaviours.blocks("lever", {.removed = notify_if_it_gave_power,
                              .stands = has_sturdy_mount,
                              .use = flip_lever,
                              .power = power_all_round,
                              .strong_power = power_into_mount});
}

}  // namespace orrery
