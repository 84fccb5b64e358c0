#include "tests/worlds/machines/workshop.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/placement.hpp"
#include "worlds/blocks/placing.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::testing {
namespace {

/// What a block's drop keeps of it.
class Keeping : public Workshop {
 protected:
  void place(const ItemStack& stack) {
    edit([&](Tx& tx) { ASSERT_TRUE(place_block(tx, {.stack = stack, .at = here, .face = Face::up})); });
  }
  void destroy(const Destruction& how = {}) {
    edit([&](Tx& tx) { destroy_block(tx, here, how); });
  }
  void expect_only_drop(const ItemStack& stack) const {
    const std::vector<EntityId> drops = view().entities_with<DroppedItem>();
    ASSERT_EQ(drops.size(), 1);
    EXPECT_TRUE(view().get<DroppedItem>(drops.front()).stack == stack);
  }

  const ItemStack box = with_custom_name(
      with_contents({items::red_shulker_box, 1}, std::array{ItemStack{}, ItemStack{items::dirt, 7}}), literal("Kit"));
};

TEST_F(Keeping, AShulkerBoxThatIsDug) {
  place(box);
  destroy({.breaker = player()});
  expect_only_drop(box);
}

TEST_F(Keeping, AShulkerBoxWithBlockDropsOff) {
  place(box);
  edit([](Tx& tx) { set_game_rule(tx, GameRule::block_drops, 0); });
  destroy();
  expect_only_drop(box);
}

TEST_F(Keeping, AShulkerBoxThatIsPushed) {
  place(box);
  put(here.beside(Face::west), "piston[facing=east]");
  put(here.beside(Face::west).above(), "redstone_block");
  tick(4);
  expect_only_drop(box);
}

TEST_F(Keeping, AShulkerBoxInABlast) {
  place(box);
  destroy({.explosion_radius = 1000});
  expect_only_drop(box);
}

TEST_F(Keeping, APotBreaksIntoItsSherds) {
  const nbt::List sides{{"brick"}, {"heart_pottery_sherd"}, {"heart_pottery_sherd"}, {"skull_pottery_sherd"}};
  place(with_component({items::decorated_pot, 1}, "pot_decorations", {sides}));
  hold({items::iron_pickaxe, 1});
  act(player(), actions::Dig{.stage = actions::Dig::Stage::start, .at = here});
  tick();
  EXPECT_EQ(dropped(items::brick), 1);
  EXPECT_EQ(dropped(items::heart_pottery_sherd), 2);
  EXPECT_EQ(dropped(items::skull_pottery_sherd), 1);
}

TEST_F(Keeping, AHiveKeepsItsHoney) {
  put(here, "beehive[honey_level=5]");
  destroy({.breaker = player(), .tool = with_enchantments({items::iron_axe, 1}, {{"silk_touch", 1}})});
  expect_only_drop(with_component({items::beehive, 1}, "block_state",
                                  {nbt::Compound({{"honey_level", nbt::Tag{std::string("5")}}})}));
}

}  // namespace
}  // namespace orrery::testing
