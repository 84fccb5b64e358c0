#include "tests/worlds/support/yard.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/items/held.hpp"

namespace orrery::testing {
namespace {

class Fluids : public Yard {
 protected:
  int amount(BlockPos at) const { return fluid_of(state_at(view(), at)).amount; }
};

TEST_F(Fluids, WaterSpreadsOneBlockInFiveTicksToADiamondOfSevenAndDrains) {
  put({0, ground, 0}, "water");
  EXPECT_EQ(ticks_until([&] { return amount({3, ground, 0}) > 0; }), 15);
  settle();
  for (int x = -9; x <= 9; ++x) {
    for (int z = -9; z <= 9; ++z) {
      ASSERT_EQ(amount({x, ground, z}), std::max(8 - std::abs(x) - std::abs(z), 0)) << x << " " << z;
    }
  }
  EXPECT_EQ(flow_at(view(), placed_at(view(), {2, ground, 0})), (Vec3{1, 0, 0}));
  put({0, ground, 0}, "air");
  settle();
  for (int x = -8; x <= 8; ++x) {
    EXPECT_EQ(block({x, ground, 0}), "air");
  }
}

TEST_F(Fluids, LavaSpreadsThreeBlocksAtThirtyTicksEach) {
  put({0, ground, 0}, "lava");
  EXPECT_EQ(ticks_until([&] { return amount({2, ground, 0}) > 0; }), 60);
  settle();
  EXPECT_EQ(block({3, ground, 0}), "lava[level=6]");
  EXPECT_EQ(block({4, ground, 0}), "air");
}

TEST_F(Fluids, WaterTakesOnlyTheShortestWayToAHoleWithinFiveBlocks) {
  put({5, ground - 1, 0}, "air");
  put({0, ground, 0}, "water");
  settle();
  EXPECT_EQ(block({5, ground - 1, 0}), "water[level=8]");
  EXPECT_EQ(block({-1, ground, 0}), "air");
  EXPECT_EQ(block({2, ground, 1}), "air");

  put({6, ground - 1, 20}, "air");
  put({0, ground, 20}, "water");
  settle();
  EXPECT_EQ(amount({-1, ground, 20}), 7);
}

TEST_F(Fluids, TwoSourcesMakeAThirdOfWaterButOfLavaOnlyByTheRule) {
  for (const auto& [fluid, z] : {std::pair{"water", 0}, {"lava", 4}}) {
    fill({0, ground - 1, z}, {2, ground - 1, z}, "air");
    put({0, ground - 1, z}, fluid);
    put({2, ground - 1, z}, fluid);
  }
  settle();
  EXPECT_EQ(block({1, ground - 1, 0}), "water[level=0]");
  EXPECT_EQ(block({1, ground - 1, 4}), "lava[level=2]");
  edit([](Tx& tx) { set_game_rule(tx, GameRule::lava_source_conversion, 1); });
  put({1, ground - 1, 4}, "air");
  settle();
  EXPECT_EQ(block({1, ground - 1, 4}), "lava[level=0]");
}

TEST_F(Fluids, WaterAndLavaMakeObsidianStoneAndBasalt) {
  put({0, ground - 1, 0}, "lava");
  put({0, ground, 0}, "water");
  EXPECT_EQ(block({0, ground - 1, 0}), "obsidian");

  put({20, ground - 1, 0}, "water");
  put({20, ground + 1, 0}, "lava");
  put({-20, ground - 1, 0}, "soul_soil");
  put({-21, ground, 0}, "blue_ice");
  put({-19, ground, 0}, "lava");
  settle();
  EXPECT_EQ(block({20, ground - 1, 0}), "stone");
  EXPECT_EQ(block({-20, ground, 0}), "basalt[axis=y]");
}

TEST_F(Fluids, ACobblestoneGeneratorGivesBlockAfterBlock) {
  constexpr BlockPos product{2, ground - 1, 0};
  fill({0, ground - 1, 0}, {3, ground - 1, 0}, "air");
  put({1, ground - 2, 0}, "air");
  put({0, ground - 1, 0}, "water");
  put({3, ground - 1, 0}, "lava");
  for (int round = 0; round < 5; ++round) {
    ASSERT_EQ(ticks_until([&] { return block(product) == "cobblestone"; }), 30) << round;
    settle();
    put(product, "air");
  }
  EXPECT_EQ(block({3, ground - 1, 0}), "lava[level=0]");
}

TEST_F(Fluids, WaterWashesAwayATorchAndIsHeldByASign) {
  fill({0, ground - 1, 0}, {4, ground - 1, 0}, "air");
  put({1, ground - 1, 0}, "torch");
  put({3, ground - 1, 0}, "oak_sign");
  put({0, ground - 1, 0}, "water");
  settle();
  EXPECT_EQ(amount({2, ground - 1, 0}), 6);
  EXPECT_EQ(amount({3, ground - 1, 0}), 0);
  EXPECT_EQ(view().get<DroppedItem>(view().entities_with<DroppedItem>().at(0)).stack, (ItemStack{items::torch, 1}));
}

TEST_F(Fluids, WaterloggedStairsLeakOnlyThroughTheirOpenFaces) {
  put({0, ground, 0}, "oak_stairs[facing=north,waterlogged=true]");
  tick(5);
  EXPECT_EQ(amount({0, ground, 1}), 7);
  EXPECT_EQ(amount({1, ground, 0}), 7);
  EXPECT_EQ(amount({0, ground, -1}), 0);
}

TEST_F(Fluids, ABucketCarriesOneSourceAndWaterlogsASlab) {
  const EntityId alex = join();
  const BlockPos feet = block_at(view().get<Body>(alex).position);
  const auto use = [&] {
    act(alex, actions::UseItem{.rotation = Rotation{.pitch = 90}});
    tick();
    return held_by(view(), alex, Hand::main);
  };
  edit([&](Tx& tx) { set_held(tx, alex, Hand::main, {items::bucket, 1}); });
  EXPECT_EQ(use().item, items::bucket);
  put(feet.below(), "water");
  EXPECT_EQ(use().item, items::water_bucket);
  EXPECT_EQ(block(feet.below()), "air");
  put(feet.below(), "oak_slab[type=top]");
  EXPECT_EQ(use().item, items::bucket);
  EXPECT_EQ(block(feet.below()), "oak_slab[type=top,waterlogged=true]");
  EXPECT_EQ(use().item, items::water_bucket);
  EXPECT_EQ(block(feet.below()), "oak_slab[type=top,waterlogged=false]");
}

TEST_F(Fluids, ARayFindsTheFirstShapeAndItsFace) {
  put({3, ground, 0}, "oak_slab");
  put({5, ground, 0}, "stone");
  const auto over = cast_ray(view(), {0.5, ground + 0.75, 0.5}, {9, ground + 0.75, 0.5}).value();
  EXPECT_EQ(over.block.at.x, 5);
  EXPECT_EQ(over.face, Face::west);
  EXPECT_EQ(cast_ray(view(), {4.5, ground + 0.25, 0.5}, {0, ground + 0.25, 0.5}).value().point.x, 4);
  EXPECT_FALSE(cast_ray(view(), {0.5, ground + 0.75, 0.5}, {4.9, ground + 0.75, 0.5}));
}

}  // namespace
}  // namespace orrery::testing
