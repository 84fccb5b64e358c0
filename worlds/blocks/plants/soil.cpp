#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/halves.hpp"
#include "worlds/blocks/support.hpp"

namespace orrery {
namespace {

constexpr int least_crop_light = 8;
constexpr int most_mushroom_light = 12;
constexpr int tall_pitcher_age = 3;
constexpr int opaque = 15;

bool crop_stands(const View& view, PlacedBlock crop) {
  return stands_on<"supports_crops">(view, crop) && light_at(view, crop.at) >= least_crop_light;
}

bool mushroom_stands(const View& view, PlacedBlock mushroom) {
  const BlockState below = state_at(view, mushroom.at.below());
  return is_in<"overrides_mushroom_light_requirement">(below) ||
         (data::is_full_cube(below) && data::light_opacity(below) == opaque &&
          light_at(view, mushroom.at) <= most_mushroom_light);
}

bool cactus_flower_stands(const View& view, PlacedBlock flower) {
  return stands_on<"support_override_cactus_flower">(view, flower) || stands_on_firm_middle(view, flower);
}

bool cocoa_stands(const View& view, PlacedBlock pod) {
  return is_in<"supports_cocoa">(state_at(view, pod.at.beside(data::facing(pod.state))));
}

bool propagule_stands(const View& view, PlacedBlock propagule) {
  return data::flag(propagule.state, Property::hanging)
             ? is_in<"supports_hanging_mangrove_propagule">(state_at(view, propagule.at.above()))
             : stands_on<"supports_mangrove_propagule">(view, propagule);
}

std::optional<BlockState> place_propagule(const View& /*view*/, const Placing& /*placing*/, BlockState usual) {
  return data::with_number(usual, Property::age, data::max_number(usual, Property::age));
}

bool spore_blossom_stands(const View& view, PlacedBlock blossom) {
  return has_firm_middle(view, blossom.at, Face::up) && !data::is_water(state_at(view, blossom.at));
}

bool hanging_roots_stand(const View& view, PlacedBlock roots) {
  return has_sturdy_face(view, roots.at, Face::up);
}

bool seagrass_stands(const View& view, PlacedBlock grass) {
  return stands_on_sturdy_face(view, grass) && !stands_on<"cannot_support_seagrass">(view, grass);
}

bool small_dripleaf_stands(const View& view, PlacedBlock leaf) {
  return stands_on<"supports_small_dripleaf">(view, leaf) ||
         (data::is_water(leaf.state) && stands_on<"supports_vegetation">(view, leaf));
}

/// A stem that loses its fruit is ripe for the next.
template <Block Fruit, Block Stem>
BlockState shape_attached_stem(Tx& /*tx*/, PlacedBlock stem, Face side, BlockState neighbour) {
  const BlockState loose = data::default_state(Stem);
  return side == data::facing(stem.state) && !is(neighbour, Fruit)
             ? data::with_number(loose, Property::age, data::max_number(loose, Property::age))
             : stem.state;
}

BlockState shape_tall_plant(Tx& /*tx*/, PlacedBlock plant, Face side, BlockState neighbour) {
  const PlacedBlock other = other_half(plant).value();
  const bool still_short = is(plant.state, blocks::pitcher_crop) &&
                           data::number(plant.state, Property::age) < tall_pitcher_age && side == Face::up;
  const bool torn = other.at == plant.at.beside(side) && !is_same_half(neighbour, other.state) && !still_short;
  return torn ? BlockState::air : plant.state;
}

template <bool (*LowerStands)(const View&, PlacedBlock)>
BlockBehaviour tall_plant() {
  const auto stands = [](const View& view, PlacedBlock plant) {
    return data::word(plant.state, Property::half) == Word::upper || LowerStands(view, plant);
  };
  return {.stands = stands, .reshape = shape_tall_plant};
}

BlockState shape_snowy_ground(const View& /*view*/, PlacedBlock ground, Face side, BlockState neighbour) {
  return side == Face::up ? data::with_flag(ground.state, Property::snowy, is_in<"snow">(neighbour)) : ground.state;
}

/// A face that has once touched more of the mushroom shows its inside for good.
BlockState shape_mushroom_block(const View& /*view*/, PlacedBlock block, Face side, BlockState neighbour) {
  return is(neighbour, data::block_of(block.state)) ? data::with_flag(block.state, data::side_property(side), false)
                                                    : block.state;
}

void add_farm_soil(Behaviours& behaviours) {
  behaviours.blocks("wheat carrots potatoes beetroots torchflower_crop", {.stands = crop_stands});
  behaviours.blocks("pitcher_crop", tall_plant<crop_stands>());
  behaviours.blocks("*melon_stem", {.stands = stands_on<"supports_melon_stem">});
  behaviours.blocks("*pumpkin_stem", {.stands = stands_on<"supports_pumpkin_stem">});
  behaviours.blocks("attached_melon_stem", {.reshape = shape_attached_stem<blocks::melon, blocks::melon_stem>});
  behaviours.blocks("attached_pumpkin_stem", {.reshape = shape_attached_stem<blocks::pumpkin, blocks::pumpkin_stem>});
  behaviours.blocks("nether_wart", {.stands = stands_on<"supports_nether_wart">});
  behaviours.blocks("cocoa", {.stands = cocoa_stands});
}

}  // namespace

void add_soil(Behaviours& behaviours) {
  add_farm_soil(behaviours);
  behaviours.blocks(
      "#saplings #small_flowers -*azalea -mangrove_propagule -wither_rose short_grass fern bush "
      "firefly_bush sweet_berry_bush pink_petals wildflowers",
      {.stands = stands_on<"supports_vegetation">});
  behaviours.blocks("sunflower lilac rose_bush peony tall_grass large_fern pitcher_plant",
                    tall_plant<stands_on<"supports_vegetation">>());
  behaviours.blocks("dead_bush *_dry_grass", {.stands = stands_on<"supports_dry_vegetation">});
  behaviours.blocks("azalea flowering_azalea", {.stands = stands_on<"supports_azalea">});
  behaviours.blocks("wither_rose", {.stands = stands_on<"supports_wither_rose">});
  behaviours.blocks("crimson_fungus", {.stands = stands_on<"supports_crimson_fungus">});
  behaviours.blocks("warped_fungus", {.stands = stands_on<"supports_warped_fungus">});
  behaviours.blocks("crimson_roots", {.stands = stands_on<"supports_crimson_roots">});
  behaviours.blocks("warped_roots", {.stands = stands_on<"supports_warped_roots">});
  behaviours.blocks("nether_sprouts", {.stands = stands_on<"supports_nether_sprouts">});
  behaviours.blocks("brown_mushroom red_mushroom", {.stands = mushroom_stands});
  behaviours.blocks("cactus_flower", {.stands = cactus_flower_stands});
  behaviours.blocks("leaf_litter", {.stands = stands_on_sturdy_face});
  behaviours.blocks("mangrove_propagule", {.place = place_propagule, .stands = propagule_stands});
  behaviours.blocks("spore_blossom", {.stands = spore_blossom_stands});
  behaviours.blocks("hanging_roots", {.stands = hanging_roots_stand});
  behaviours.blocks("seagrass", {.stands = seagrass_stands});
  behaviours.blocks("tall_seagrass", tall_plant<seagrass_stands>());
  behaviours.blocks("small_dripleaf", tall_plant<small_dripleaf_stands>());
  behaviours.blocks("grass_block podzol mycelium", shaped_by<shape_snowy_ground>());
  behaviours.blocks("*_mushroom_block mushroom_stem", shaped_by<shape_mushroom_block>());
}

}  // namespace orrery
