#include "tests/worlds/machines/workshop.hpp"
#include "worlds/blasts/lightning.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/weather.hpp"

namespace orrery::testing {
namespace {

/// The blocks with which builders move entities and catch lightning.
class Contraptions : public Workshop {
 protected:
  EntityId drop_at(Vec3 at) {
    EntityId item{};
    edit([&](Tx& tx) { item = tx.spawn(make_item({items::dirt, 1}, at, {}, 0)); });
    return item;
  }
  double height_of(EntityId entity) const { return view().get<Body>(entity).position.y; }

  /// How far an item goes in ten ticks, from the middle of a shaft of water.
  double rise_over(std::string_view floor) {
    fill({1, ground, -1}, {3, ground + 20, 1}, "glass");
    fill(here, here.above(18), "water");
    put(here.below(), floor);
    tick(25);
    const EntityId item = drop_at(here.above(9).center());
    const double start = height_of(item);
    tick(10);
    return height_of(item) - start;
  }
};

TEST_F(Contraptions, BubblesLiftOverSoulSandAndDragOverMagma) {
  EXPECT_GT(rise_over("soul_sand"), 2);
  EXPECT_LT(rise_over("magma_block"), -1);
}

TEST_F(Contraptions, ABigDripleafGivesWayUnlessItIsPowered) {
  put(here.below(), "big_dripleaf");
  put(here.below().beside(Face::east), "redstone_block");
  const EntityId item = drop_at(here.center());
  tick(60);
  EXPECT_GT(height_of(item), ground + 0.9);
  put(here.below().beside(Face::east), "air");
  tick(60);
  EXPECT_EQ(height_of(item), ground);
  settle();
  EXPECT_EQ(data::word(state_at(view(), here.below()), Property::tilt), Word::none);
}

TEST_F(Contraptions, LightningGoesToTheNearestOpenRodAndPowersIt) {
  constexpr BlockPos covered{17, ground, 8};
  constexpr BlockPos open{-14, ground, 8};
  put(covered, "lightning_rod");
  put(covered.above(3), "stone");
  put(open, "lightning_rod");
  edit([](Tx& tx) { set_weather(tx, Weather::rain); });
  tick(40);
  edit([](Tx& tx) {
    Random random(1);
    strike_chunk(tx, {0, 0}, random);
  });
  EXPECT_TRUE(flag(open, Property::powered));
  EXPECT_FALSE(flag(covered, Property::powered));
}

TEST(WetSponge, DriesOnlyInTheNether) {
  constexpr BlockPos at{0, 200, 0};
  for (const auto& [generator, block] : {std::pair{"flat", blocks::wet_sponge}, {"nether", blocks::sponge}}) {
    Scenario world(generator);
    world.load({0, 0}, 1);
    world.edit([&](Tx& tx) { change_block(tx, at, data::default_state(blocks::wet_sponge)); });
    EXPECT_TRUE(is(state_at(world.view(), at), block)) << generator;
  }
}

}  // namespace
}  // namespace orrery::testing
