#include "worlds/data/blocks.hpp"

#include <map>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/digging.hpp"
#include "worlds/data/item_names.hpp"

namespace orrery::data {
namespace {

BlockState state(std::string_view text) {
  return *parse_state(text);
}

TEST(BlockData, EveryStateSurvivesItsText) {
  for (std::size_t id = 0; id < block_state_count; ++id) {
    const auto original = static_cast<BlockState>(id);
    ASSERT_EQ(state(state_text(original)), original) << state_text(original);
  }
}

TEST(BlockData, EachBlockOwnsOneStateForEachCombinationOfValues) {
  std::size_t next_state = 0;
  for (std::size_t id = 0; id < block_count; ++id) {
    const auto block = static_cast<Block>(id);
    std::size_t combinations = 1;
    for (const auto& listed : properties_of(block)) {
      combinations *= listed.values.size();
    }
    ASSERT_EQ(state_count(block), combinations) << name_of(block);
    ASSERT_EQ(first_state(block), static_cast<BlockState>(next_state));
    ASSERT_EQ(block_of(default_state(block)), block);
    ASSERT_EQ(find_block(name_of(block)), block);
    next_state += combinations;
  }
  EXPECT_EQ(next_state, 29'873U);
}

TEST(BlockData, SettingAPropertyChangesThatOneAlone) {
  std::mt19937 random{1};
  for (int round = 0; round < 2'000; ++round) {
    const auto before = static_cast<BlockState>(random() % block_state_count);
    for (const auto& [name, values] : properties_of(block_of(before))) {
      const auto value = values[random() % values.size()];
      const auto after = with_property(before, name, value).value();
      ASSERT_EQ(block_of(after), block_of(before));
      for (const auto& old : property_values(before)) {
        ASSERT_EQ(property(after, old.name), old.name == name ? value : old.value);
      }
    }
  }
}

TEST(BlockData, TextMayHaveTheNamespaceAndLeaveOutProperties) {
  EXPECT_EQ(state("minecraft:oak_slab[type=top]"), BlockState{13'331});
  EXPECT_EQ(state_text(BlockState{13'331}), "oak_slab[type=top,waterlogged=false]");
  EXPECT_EQ(state("stone[]"), default_state(blocks::stone));
  EXPECT_EQ(property(state("stone"), "type"), std::nullopt);
}

TEST(BlockData, BadTextIsRefusedWithItsCause) {
  for (const auto& [text, message] : std::map<std::string_view, std::string_view>{
           {"", "unknown block ''"},
           {"other:stone", "unknown block 'other:stone'"},
           {"stone[", "the properties of block 'stone' do not end with ']'"},
           {"stone[lit=true]", "block 'stone' has no property 'lit'"},
           {"furnace[lit]", "property 'lit' of block 'furnace' cannot be ''"},
           {"furnace[lit=1]", "property 'lit' of block 'furnace' cannot be '1'"},
           {"furnace[lit=true,lit=true]", "property 'lit' of block 'furnace' is set twice"}}) {
    EXPECT_EQ(parse_state(text).error().message, message);
  }
}

TEST(BlockData, Matter) {
  const auto expect = [](bool (*holds)(BlockState), const std::vector<std::string_view>& yes,
                         const std::vector<std::string_view>& no) {
    for (const auto text : yes) {
      EXPECT_TRUE(holds(state(text))) << text;
    }
    for (const auto text : no) {
      EXPECT_FALSE(holds(state(text))) << text;
    }
  };
  expect(is_air, {"air", "cave_air", "void_air"}, {"structure_void", "light"});
  expect(is_water, {"water[level=3]", "kelp", "bubble_column", "chest[waterlogged=true]"}, {"water_cauldron", "lava"});
  expect(has_fluid, {"lava", "tall_seagrass"}, {"chest", "lava_cauldron"});
  expect(blocks_motion, {"oak_slab", "oak_sign", "oak_leaves", "brick_wall[up=false]", "oak_fence_gate[open=true]"},
         {"air", "water", "cobweb", "ladder", "white_carpet", "snow[layers=8]", "flower_pot"});
  expect(is_leaves, {"azalea_leaves"}, {"leaf_litter"});
  expect(is_replaceable, {"air", "water", "short_grass", "snow"}, {"snow[layers=2]", "poppy"});
  expect(is_full_cube, {"glass", "oak_slab[type=double]"}, {"oak_slab", "soul_sand"});
  expect(has_collision, {"white_carpet"}, {"torch", "snow"});
  EXPECT_EQ(friction(state("blue_ice")), 0.989F);
  EXPECT_EQ(friction(state("stone")), 0.6F);
}

TEST(BlockData, CollisionBoxes) {
  const auto slab = collision_boxes(state("oak_slab[type=top]"));
  ASSERT_EQ(slab.size(), 1U);
  EXPECT_EQ(slab[0].min, (Vec3{0, 0.5, 0}));
  EXPECT_EQ(slab[0].max, (Vec3{1, 1, 1}));
  EXPECT_EQ(collision_boxes(state("oak_fence"))[0].max.y, 1.5);
  EXPECT_TRUE(collision_boxes(BlockState::air).empty());
}

TEST(BlockData, BambooAndDripstoneStandOffCentreByTheirColumn) {
  const auto bamboo = state("bamboo");
  EXPECT_EQ(collision_boxes(bamboo)[0].min, (Vec3{6.5 / 16, 0, 6.5 / 16}));
  EXPECT_EQ(collision_origin(bamboo, {0, 7, 0}), (Vec3{-0.25, 7, -0.25}));
  EXPECT_EQ(collision_origin(state("pointed_dripstone"), {0, 7, 0}), (Vec3{-0.125, 7, -0.125}));
  EXPECT_EQ(collision_origin(state("stone"), {1, 2, 3}), (Vec3{1, 2, 3}));

  std::set<double> shifts;
  for (int x = -world_radius_blocks; x < world_radius_blocks; x += 100'003) {
    shifts.insert(collision_origin(bamboo, {x, 0, 0}).z);
  }
  EXPECT_EQ(shifts.size(), 16U);
}

TEST(BlockData, BlockEntitiesAndItems) {
  EXPECT_EQ(block_entity_kind(blocks::waxed_copper_chest), block_entity_kinds::chest);
  EXPECT_EQ(block_entity_kind(blocks::piston_head), std::nullopt);
  EXPECT_EQ(name_of(block_entity_kind(blocks::spawner).value()), "mob_spawner");
  EXPECT_EQ(find_block_entity_kind("minecraft:sign"), block_entity_kind(blocks::oak_wall_sign));
  EXPECT_EQ(item_of(blocks::wall_torch), items::torch);
  EXPECT_EQ(item_of(blocks::wheat), items::wheat_seeds);
  EXPECT_EQ(item_of(blocks::water), Item::air);
}

TEST(BlockLight, EmissionFollowsTheState) {
  for (const auto& [text, level] : std::map<std::string_view, int>{{"furnace", 0},
                                                                   {"furnace[lit=true]", 13},
                                                                   {"torch", 14},
                                                                   {"redstone_torch[lit=false]", 0},
                                                                   {"red_candle[candles=3,lit=true]", 9},
                                                                   {"light[level=4]", 4},
                                                                   {"sea_pickle[pickles=4]", 15},
                                                                   {"sea_pickle[waterlogged=false]", 0},
                                                                   {"respawn_anchor[charges=2]", 7},
                                                                   {"waxed_weathered_copper_bulb[lit=true]", 8}}) {
    EXPECT_EQ(light_emission(state(text)), level) << text;
  }
}

TEST(BlockLight, OpacityFollowsTheState) {
  for (const auto& [text, level] : std::map<std::string_view, int>{{"glass", 0},
                                                                   {"tinted_glass", 15},
                                                                   {"water", 1},
                                                                   {"oak_leaves", 1},
                                                                   {"oak_slab", 0},
                                                                   {"oak_slab[waterlogged=true]", 1},
                                                                   {"oak_slab[type=double]", 15},
                                                                   {"piston[extended=true]", 0},
                                                                   {"conduit[waterlogged=false]", 0}}) {
    EXPECT_EQ(light_opacity(state(text)), level) << text;
  }
}

TEST(BlockLight, TouchingFacesStopLightOnlyIfTogetherTheyCoverTheSquare) {
  const auto bottom = state("stone_slab");
  const auto top = state("stone_slab[type=top]");
  const auto stairs = state("oak_stairs[facing=east]");
  EXPECT_TRUE(faces_block_light(bottom, BlockState::air, Face::down));
  EXPECT_FALSE(faces_block_light(BlockState::air, bottom, Face::down));
  EXPECT_TRUE(faces_block_light(bottom, top, Face::north));
  EXPECT_FALSE(faces_block_light(bottom, bottom, Face::north));
  EXPECT_TRUE(faces_block_light(BlockState::air, stairs, Face::west));
  EXPECT_FALSE(faces_block_light(BlockState::air, stairs, Face::east));
  EXPECT_TRUE(faces_block_light(state("snow[layers=4]"), top, Face::east));
  EXPECT_FALSE(faces_block_light(state("snow[layers=3]"), top, Face::east));
  EXPECT_FALSE(has_shaped_faces(state("oak_trapdoor")));
  EXPECT_EQ(light_shape(top), light_shape(state("oak_slab[type=top]")));
}

TEST(Digging, ToolsDecideSpeedHarvestAndWear) {
  const auto ore = state("iron_ore");
  EXPECT_EQ(hardness(ore), 3);
  EXPECT_LT(hardness(state("bedrock")), 0);
  EXPECT_EQ(tool_speed(items::diamond_pickaxe, ore), 8);
  EXPECT_EQ(tool_speed(items::diamond_axe, ore), 1);
  EXPECT_TRUE(harvests(items::stone_pickaxe, ore));
  EXPECT_FALSE(harvests(items::golden_pickaxe, ore));
  EXPECT_TRUE(harvests(Item::air, state("oak_log")));
  EXPECT_EQ(wear_from_digging(items::iron_sword, ore), 2);
  EXPECT_EQ(wear_from_digging(items::iron_axe, state("poppy")), 0);
  EXPECT_EQ(wear_from_digging(items::shears, state("poppy")), 1);
  EXPECT_FALSE(breaks_blocks_in_creative(items::mace));
}

}  // namespace
}  // namespace orrery::data
