#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/growth/plant.hpp"

namespace orrery {
namespace {

constexpr int least_pitcher_light = 8;
constexpr int tall_pitcher_age = 3;

/// Each field around the crop helps, a wet one most. Crops of its kind halve that, unless they stand in a row.
double growth_speed(const View& view, PlacedBlock crop) {
  double speed = 1;
  bool along_x = false;
  bool along_z = false;
  bool diagonal = false;
  for (int x = -1; x <= 1; ++x) {
    for (int z = -1; z <= 1; ++z) {
      const BlockState soil = state_at(view, crop.at + BlockPos{x, -1, z});
      const double worth = data::number(soil, Property::moisture) > 0 ? 3 : 1;
      const bool own = x == 0 && z == 0;
      speed += is_in<"grows_crops">(soil) ? worth / (own ? 1 : 4) : 0;
      if (!own && is(state_at(view, crop.at + BlockPos{x, 0, z}), data::block_of(crop.state))) {
        along_x = along_x || z == 0;
        along_z = along_z || x == 0;
        diagonal = diagonal || (x != 0 && z != 0);
      }
    }
  }
  return diagonal || (along_x && along_z) ? speed / 2 : speed;
}

bool thrives(const View& view, PlacedBlock crop, Random& random, int least_light = least_growing_light) {
  return light_at(view, crop.at) >= least_light && one_in(random, static_cast<int>(25 / growth_speed(view, crop)) + 1);
}

int boost_from_meal(Random& random) {
  return random.between(2, 5);
}

void grow_crop(Tx& tx, PlacedBlock crop, Random& random) {
  if (thrives(tx, crop, random)) {
    ripen(tx, crop);
  }
}

bool feed_crop(Tx& tx, PlacedBlock crop, Random& random) {
  return ripen(tx, crop, boost_from_meal(random));
}

void grow_beetroots(Tx& tx, PlacedBlock crop, Random& random) {
  if (!one_in(random, 3)) {
    grow_crop(tx, crop, random);
  }
}

bool feed_beetroots(Tx& tx, PlacedBlock crop, Random& random) {
  ripen(tx, crop, boost_from_meal(random) / 3);
  return !is_ripe(crop.state);
}

bool advance_torchflower(Tx& tx, PlacedBlock crop, Random& /*random*/) {
  return ripen(tx, crop) || change_block(tx, crop.at, data::default_state(blocks::torchflower), changes::quiet);
}

void grow_torchflower(Tx& tx, PlacedBlock crop, Random& random) {
  if (!one_in(random, 3) && thrives(tx, crop, random)) {
    advance_torchflower(tx, crop, random);
  }
}

bool is_upper_pitcher(BlockState state) {
  return data::word(state, Property::half) == Word::upper;
}

bool advance_pitcher(Tx& tx, PlacedBlock either, Random& /*random*/) {
  const PlacedBlock crop = is_upper_pitcher(either.state) ? placed_at(tx, either.at.below()) : either;
  const BlockState older = aged(crop.state);
  const bool tall = age_of(older) >= tall_pitcher_age;
  const bool has_room = is_empty_at(tx, crop.at.above()) || is(state_at(tx, crop.at.above()), blocks::pitcher_crop);
  if (!is(older, blocks::pitcher_crop) || (tall && !has_room) || light_at(tx, crop.at) < least_pitcher_light ||
      !ripen(tx, crop)) {
    return false;
  }
  if (tall) {
    change_block(tx, crop.at.above(), data::with_word(older, Property::half, Word::upper));
  }
  return true;
}

void grow_pitcher(Tx& tx, PlacedBlock crop, Random& random) {
  if (!is_upper_pitcher(crop.state) && thrives(tx, crop, random, least_pitcher_light)) {
    advance_pitcher(tx, crop, random);
  }
}

void grow_stem(Tx& tx, PlacedBlock stem, Random& random) {
  if (!thrives(tx, stem, random) || ripen(tx, stem)) {
    return;
  }
  const bool melon = is(stem.state, blocks::melon_stem);
  const Face side = any_side(random);
  const BlockPos at = stem.at.beside(side);
  if (is_empty_at(tx, at) && is_in<"supports_stem_fruit">(state_at(tx, at.below()))) {
    change_block(tx, at, data::default_state(melon ? blocks::melon : blocks::pumpkin));
    const Block attached = melon ? blocks::attached_melon_stem : blocks::attached_pumpkin_stem;
    change_block(tx, stem.at, data::with_facing(data::default_state(attached), side));
  }
}

bool feed_stem(Tx& tx, PlacedBlock stem, Random& random) {
  if (!feed_crop(tx, stem, random)) {
    return false;
  }
  if (const PlacedBlock grown = placed_at(tx, stem.at);
      is(grown.state, data::block_of(stem.state)) && is_ripe(grown.state)) {
    grow_stem(tx, grown, random);
  }
  return true;
}

template <int Chances>
void grow_in_any_light(Tx& tx, PlacedBlock plant, Random& random) {
  if (one_in(random, Chances)) {
    ripen(tx, plant);
  }
}

}  // namespace

void add_crops(Behaviours& behaviours) {
  behaviours.blocks("wheat carrots potatoes", {.random_tick = grow_crop, .fertilize = feed_crop});
  behaviours.blocks("beetroots", {.random_tick = grow_beetroots, .fertilize = feed_beetroots});
  behaviours.blocks("torchflower_crop", {.random_tick = grow_torchflower, .fertilize = advance_torchflower});
  behaviours.blocks("pitcher_crop", {.random_tick = grow_pitcher, .fertilize = advance_pitcher});
  behaviours.blocks("melon_stem pumpkin_stem", {.random_tick = grow_stem, .fertilize = feed_stem});
  behaviours.blocks("nether_wart", {.random_tick = grow_in_any_light<10>});
  behaviours.blocks("cocoa", {.random_tick = grow_in_any_light<5>});
  behaviours.blocks("cocoa sweet_berry_bush",
                    {.fertilize = [](Tx& tx, PlacedBlock plant, Random&) { return ripen(tx, plant); }});
}

}  // namespace orrery
