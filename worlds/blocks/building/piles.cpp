#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/placement.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/data/items.hpp"

namespace orrery {
namespace {

bool is_more_of(PlacedBlock block, const Placing& placing) {
  return data::block_placed_by(placing.stack.item) == data::block_of(block.state);
}

/// A slab takes a second one in its empty half.
bool slab_yields(PlacedBlock slab, const Placing& placing) {
  const Word type = data::word(slab.state, Property::type);
  const bool on_upper_half = is_vertical(placing.face) ? placing.face == Face::up : placing.hit.y > 0.5;
  return is_more_of(slab, placing) && type != Word::double_value &&
         (!placing.in_place || on_upper_half == (type == Word::bottom));
}

std::optional<BlockState> place_slab(const View& view, const Placing& placing, BlockState usual) {
  return is(state_at(view, placing.at), data::block_of(usual))
             ? data::with_flag(data::with_word(usual, Property::type, Word::double_value), Property::waterlogged, false)
             : usual;
}

template <Property Count>
bool takes_one_more(PlacedBlock pile, const Placing& placing) {
  return is_more_of(pile, placing) && data::number(pile.state, Count) < data::max_number(pile.state, Count);
}

template <Property Count>
std::optional<BlockState> place_on_pile(const View& view, const Placing& placing, BlockState usual) {
  const BlockState pile = state_at(view, placing.at);
  return is(pile, data::block_of(usual)) ? data::with_number(pile, Count, data::number(pile, Count) + 1) : usual;
}

template <Property Count>
BlockBehaviour piled_by() {
  const auto yields = [](PlacedBlock pile, const Placing& placing) {
    return (!placing.sneaking && takes_one_more<Count>(pile, placing)) || yields_by_default(pile, placing);
  };
  return {.yields = yields, .place = place_on_pile<Count>};
}

bool snow_yields(PlacedBlock snow, const Placing& placing) {
  return takes_one_more<Property::layers>(snow, placing) ? !placing.in_place || placing.face == Face::up
                                                         : data::number(snow.state, Property::layers) == 1;
}

bool snow_stands(const View& view, PlacedBlock snow) {
  const BlockState below = state_at(view, snow.at.below());
  const bool on_full_snow =
      is(below, blocks::snow) && data::number(below, Property::layers) == data::max_number(below, Property::layers);
  return !is_in<"cannot_support_snow_layer">(below) &&
         (is_in<"support_override_snow_layer">(below) || on_full_snow || has_whole_face(view, snow.at, Face::down));
}

/// Any part of a top will do.
bool pickle_stands(const View& view, PlacedBlock pickle) {
  const auto boxes = data::collision_boxes(state_at(view, pickle.at.below()));
  return stands_on_sturdy_face(view, pickle) ||
         std::any_of(boxes.begin(), boxes.end(), [](const Box& box) { return box.max.y >= 1; });
}

}  // namespace

void add_piles(Behaviours& behaviours) {
  behaviours.blocks("#slabs", {.yields = slab_yields, .place = place_slab});
  behaviours.blocks("snow", {.yields = snow_yields, .place = place_on_pile<Property::layers>, .stands = snow_stands});
  behaviours.blocks("#candles", piled_by<Property::candles>());
  behaviours.blocks("turtle_egg", piled_by<Property::eggs>());
  behaviours.blocks("pink_petals wildflowers", piled_by<Property::flower_amount>());
  behaviours.blocks("leaf_litter", piled_by<Property::segment_amount>());
  behaviours.blocks("sea_pickle", piled_by<Property::pickles>());
  behaviours.blocks("sea_pickle", {.stands = pickle_stands});
}

}  // namespace orrery
