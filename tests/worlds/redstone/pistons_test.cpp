#include <map>

#include "tests/worlds/redstone/bench.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/redstone/pistons/moving.hpp"

namespace orrery::testing {
namespace {

class Pistons : public Bench {
 protected:
  /// In the air, so that slime does not stick to the ground. `P` is sticky and `p` is not; both face east.
  void build_aloft(std::initializer_list<Layer> layers, std::string_view other = "air") {
    edit([&](Tx& tx) {
      lay(tx, at(1, 2), layers,
          {{'P', "sticky_piston[facing=east]"}, {'p', "piston[facing=east]"}, {'H', "honey_block"}, {'?', other}});
    });
  }
  void power_up() { set(at(0, 2), "redstone_block"); }
  void power_down() { set(at(0, 2), "air"); }
  std::string ahead(int count, int z = 0) const { return row(at(1, 2, z), count); }
  bool extends() {
    power_up();
    const bool extended = active(at(1, 2));
    tick(2);
    return extended;
  }
};

TEST_F(Pistons, BlocksLandTwoTicksAfterEachStroke) {
  build_aloft({{"P#"}});
  power_up();
  EXPECT_EQ(last<events::BlockActed>().at(0).action, 0);
  EXPECT_EQ(last<events::BlockActed>().at(0).detail, static_cast<int>(Face::east));
  tick();
  EXPECT_EQ(ahead(3), "sticky_piston moving_piston moving_piston");
  tick();
  EXPECT_EQ(ahead(3), "sticky_piston piston_head stone");
  power_down();
  EXPECT_EQ(last<events::BlockActed>().at(0).action, 1);
  EXPECT_EQ(last<events::BlockActed>().at(0).block, blocks::sticky_piston);
  tick();
  EXPECT_EQ(ahead(3), "moving_piston moving_piston air");
  tick();
  EXPECT_EQ(ahead(3), "sticky_piston stone air");
  EXPECT_TRUE(view().rows<BlockEntity>().empty());
}

TEST_F(Pistons, ShortPulseDropsTheBlockAtOnce) {
  build_aloft({{"P#"}});
  power_up();
  power_down();
  EXPECT_EQ(last<events::BlockActed>().at(0).action, 2);
  EXPECT_EQ(ahead(3), "moving_piston air stone");
}

TEST_F(Pistons, PushTwelveButNotThirteen) {
  build_aloft({{"p#############"}});
  EXPECT_FALSE(extends());
  power_down();
  set(at(14, 2), "air");
  EXPECT_TRUE(extends());
  EXPECT_EQ(name(at(14, 2)), "stone");
}

TEST_F(Pistons, AreStoppedByWhatCannotMove) {
  for (const char* block : {"obsidian", "bedrock", "chest", "piston[extended=true,facing=up]"}) {
    build_aloft({{"p#"}});
    edit([&](Tx& tx) {
      change_block(tx, at(3, 2), *data::parse_state(block), changes::silent);
      change_block(tx, at(0, 2), data::default_state(blocks::redstone_block));
    });
    EXPECT_EQ(ahead(2), "piston stone") << block;
    power_down();
  }
}

TEST_F(Pistons, StopAtTheTopOfTheWorldAndAtItsBorder) {
  const BlockPos top{0, view().max_y() - 2, 0};
  edit([&](Tx& tx) { lay(tx, top, {{"BU"}, {" #"}}, {{'U', "piston[facing=up]"}}); });
  EXPECT_FALSE(active(top.beside(Face::east)));
  edit([](Tx& tx) {
    Environment environment = environment_of(tx);
    environment.border = {.center_x = -10, .from_size = 20, .to_size = 20};
    set_environment(tx, environment);
  });
  build_aloft({{"p#"}});
  EXPECT_FALSE(extends());
}

TEST_F(Pistons, BreakWhatIsFragile) {
  build_aloft({{"p#?"}}, "melon");
  EXPECT_TRUE(extends());
  EXPECT_EQ(ahead(4), "piston piston_head stone air");
  EXPECT_GT(dropped(items::melon_slice), 0);
}

TEST_F(Pistons, SlimeDragsAllButHoneyAndGlazedTerracotta) {
  build_aloft({{"PS", " S", " H"}, {" #", " ?"}}, "red_glazed_terracotta");
  EXPECT_TRUE(extends());
  EXPECT_EQ(ahead(3, 1), "air air slime_block");
  EXPECT_EQ(ahead(3, 2), "air honey_block air");
  EXPECT_EQ(name(at(3, 3)), "stone");
  EXPECT_EQ(name(at(2, 3, 1)), "red_glazed_terracotta");
  power_down();
  tick(2);
  EXPECT_EQ(ahead(3, 1), "air slime_block air");
}

TEST_F(Pistons, TakeNoPowerFromTheFrontButSomeFromAbove) {
  build_aloft({{"pB"}});
  EXPECT_FALSE(active(at(1, 2)));
  set(at(0, 3), "redstone_block");
  EXPECT_FALSE(active(at(1, 2))) << "nothing has updated it";
  set(at(1, 1), "glass");
  EXPECT_TRUE(active(at(1, 2)));
}

TEST_F(Pistons, BreakingEitherPartLeavesOnePiston) {
  for (const int x : {1, 2}) {
    build_aloft({{"p"}});
    ASSERT_TRUE(extends());
    edit([&](Tx& tx) { destroy_block(tx, at(x, 2)); });
    EXPECT_EQ(ahead(2), "air air");
    EXPECT_EQ(dropped(items::piston), x);
    power_down();
  }
}

TEST_F(Pistons, PushEntitiesAndSlimeThrowsThem) {
  build({{"lp", "", "", "lU"}, {"", "", "", " S"}}, {{'p', "piston[facing=east]"}, {'U', "piston[facing=up]"}});
  EntityId pushed{};
  EntityId thrown{};
  edit([&](Tx& tx) {
    pushed = tx.spawn(make_item({items::stick, 1}, at(2).corner() + Vec3{0.5, 0, 0.5}, {}, 0));
    thrown = tx.spawn(make_item({items::coal, 1}, at(1, 2, 3).corner() + Vec3{0.5, 0, 0.5}, {}, 0));
    operate(tx, origin);
    operate(tx, at(0, 0, 3));
  });
  tick(5);
  EXPECT_NEAR(view().get<Body>(pushed).position.x, at(3).x + 0.135, 0.001);
  EXPECT_GT(view().get<Body>(thrown).position.y, at(0, 6).y);
}

/// Blocks at rest, on the move and lying about as items. A head is part of its piston.
std::map<Item, int> census(const View& view, BlockPos low, BlockPos high) {
  std::map<Item, int> counts;
  for (BlockPos place = low; place.y <= high.y; ++place.y) {
    for (place.z = low.z; place.z <= high.z; ++place.z) {
      for (place.x = low.x; place.x <= high.x; ++place.x) {
        const auto moving = moving_block_at(view, place);
        ++counts[data::item_of(data::block_of(moving ? moving->carried : state_at(view, place)))];
      }
    }
  }
  for (const EntityId entity : view.entities_with<DroppedItem>()) {
    counts[view.get<DroppedItem>(entity).stack.item] += view.get<DroppedItem>(entity).stack.count;
  }
  counts.erase(Item::air);
  return counts;
}

TEST_F(Pistons, RandomMachinesConserveBlocks) {
  constexpr std::array palette{blocks::sticky_piston,  blocks::sticky_piston, blocks::piston,
                               blocks::slime_block,    blocks::slime_block,   blocks::honey_block,
                               blocks::redstone_block, blocks::observer,      blocks::iron_block,
                               blocks::white_carpet,   blocks::rail,          blocks::pumpkin};
  constexpr int side = 7;
  Random random(7'331);
  const auto anywhere = [&] {
    const auto along = [&] { return static_cast<int>(random.below(side)); };
    return at(along(), 20 + along(), along());
  };
  const auto count = [&] { return census(view(), at(-6, 14, -6), at(side + 6, 26 + side, side + 6)); };
  std::size_t strokes = 0;
  for (int round = 0; round < 12; ++round) {
    edit([&](Tx& tx) {
      for (int added = 0; added < 16; ++added) {
        const BlockState block = data::default_state(palette[random.below(palette.size())]);
        if (const BlockPos place = anywhere(); data::is_air(state_at(tx, place))) {
          change_block(tx, place, data::with_facing(block, all_faces[random.below(6)]));
        }
      }
    });
    const auto before = count();
    for (int step = 0; step < 50; ++step) {
      edit([&](Tx& tx) {
        for (int hop = 0; hop < 100; ++hop) {
          const PlacedBlock from = placed_at(tx, anywhere());
          if (const BlockPos to = anywhere();
              is(from.state, blocks::redstone_block) && data::is_air(state_at(tx, to))) {
            remove_block(tx, from.at);
            change_block(tx, to, from.state);
          }
        }
      });
      strokes += last<events::BlockActed>().size();
    }
    ASSERT_EQ(count(), before) << "round " << round;
  }
  EXPECT_GT(strokes, 300U);
}

}  // namespace
}  // namespace orrery::testing
