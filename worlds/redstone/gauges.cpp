#include "worlds/behaviours/behaviours.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

int cake_gauge(const View& /*view*/, PlacedBlock cake, Face /*toward*/) {
  constexpr int slices = 7;
  return (slices - data::number(cake.state, Property::bites)) * 2;
}

int portal_frame_gauge(const View& /*view*/, PlacedBlock frame, Face /*toward*/) {
  return data::flag(frame.state, Property::eye) ? full_power : 0;
}

int hive_gauge(const View& /*view*/, PlacedBlock hive, Face /*toward*/) {
  return data::number(hive.state, Property::honey_level);
}

}  // namespace

void add_simple_gauges(Behaviours& behaviours) {
  behaviours.blocks("*cake", {.gauge = cake_gauge});
  behaviours.blocks("end_portal_frame", {.gauge = portal_frame_gauge});
  behaviours.blocks("#beehives", {.gauge = hive_gauge});
}

}  // namespace orrery
