#include <algorithm>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"
#include "worlds/vehicles/kinds.hpp"

namespace orrery {
namespace {

constexpr int detector_check_ticks = 20;
constexpr Box detector_box{{0.2, 0, 0.2}, {0.8, 0.8, 0.8}};

std::vector<EntityId> minecarts_on(const View& view, BlockPos rail) {
  std::vector<EntityId> found = view.entities_in(detector_box.moved(rail.corner()));
  std::erase_if(found, [&](EntityId entity) { return !is_minecart(view.get<Identity>(entity).kind); });
  return found;
}

void detect(Tx& tx, PlacedBlock rail) {
  const bool pressed = !minecarts_on(tx, rail.at).empty();
  if (change_block(tx, rail.at, switched(rail.state, pressed))) {
    notify_neighbours(tx, rail.at.below(), blocks::detector_rail);
  }
  if (pressed) {
    schedule_tick(tx, rail, detector_check_ticks);
  }
  notify_comparators(tx, rail.at, blocks::detector_rail);
}

void detect_if_released(Tx& tx, PlacedBlock rail, EntityId entity) {
  if (!is_on(rail.state) && is_minecart(tx.get<Identity>(entity).kind)) {
    detect(tx, rail);
  }
}

int detector_power(const View& /*view*/, PlacedBlock rail, Face /*toward*/) {
  return is_on(rail.state) ? full_power : 0;
}

int detector_strong_power(const View& view, PlacedBlock rail, Face toward) {
  return toward == Face::down ? detector_power(view, rail, toward) : 0;
}

int cargo_gauge(const View& view, PlacedBlock rail, Face /*toward*/) {
  for (const EntityId cart : is_on(rail.state) ? minecarts_on(view, rail.at) : std::vector<EntityId>()) {
    if (const auto* cargo = view.find<Cargo>(cart)) {
      return fullness_of(cargo->stacks);
    }
  }
  return 0;
}

}  // namespace

void add_detector_rail(Behaviours& behaviours) {
  behaviours.blocks("detector_rail", {.tick = detect,
                                      .entity_inside = detect_if_released,
                                      .power = detector_power,
                                      .strong_power = detector_strong_power,
                                      .gauge = cargo_gauge});
}

}  // namespace orrery
