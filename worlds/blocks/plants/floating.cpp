#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/placement.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/input/guards.hpp"

namespace orrery {
namespace {

template <TagName Ground>
bool floats_or_stands_on(const View& view, PlacedBlock block) {
  const BlockState below = state_at(view, block.at.below());
  const bool on_water = data::is_water(below) && fluid_of(below).is_source();
  return (on_water || is_in<Ground>(below)) && !data::has_fluid(state_at(view, block.at));
}

/// A click passes through water, so the client only says that the item was used.
bool set_afloat(Tx& tx, EntityId player, Hand hand) {
  const auto hit = looked_at(tx, player, RayStops::sources_too);
  return hit && may_build(tx, player, hit->block.at) &&
         place_held_block(tx, hit->block.at.above(), {player, hand, hit->face, {0.5, 0, 0.5}});
}

}  // namespace

void add_floating_plants(Behaviours& behaviours) {
  behaviours.blocks("lily_pad", {.stands = floats_or_stands_on<"supports_lily_pad">});
  behaviours.blocks("frogspawn", {.stands = floats_or_stands_on<"supports_frogspawn">});
  behaviours.items("lily_pad frogspawn", {.use = set_afloat});
}

}  // namespace orrery
