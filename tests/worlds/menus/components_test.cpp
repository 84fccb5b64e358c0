#include "tests/worlds/menus/at_menu.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/inventory/abridged.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/hands/readiness.hpp"
#include "worlds/workstations/enchanting.hpp"

namespace orrery::testing {
namespace {

class OwnComponents : public AtMenu {
 protected:
  static constexpr int hand = slots::first_hotbar;

  void set_mode(GameMode mode) {
    edit([&](Tx& tx) { tx.set(alex, Abilities{.mode = mode}); });
  }
  void start_digging() { perform(actions::Dig{.stage = actions::Dig::Stage::start, .at = station}); }
  bool is_there(BlockPos at) const { return !data::is_air(state_at(view(), at)); }
};

TEST(StackFacts, ASpeltOutDefaultIsNoComponent) {
  EXPECT_EQ(stack("apple[food={nutrition:4,saturation:2.4}]"), stack("apple"));
  EXPECT_EQ(stack("elytra[glider={}]"), stack("elytra"));
  EXPECT_EQ(stack("iron_sword[weapon={},enchantable={value:14}]"), stack("iron_sword"));
  EXPECT_EQ(stack("ender_pearl[use_cooldown={seconds:1}]"), stack("ender_pearl"));
  EXPECT_EQ(stack("honey_bottle[use_remainder={id:glass_bottle}]"), stack("honey_bottle"));
  EXPECT_NE(stack("apple[food={nutrition:5,saturation:2.4}]"), stack("apple"));
}

TEST(StackFacts, OwnComponentsComeBeforeDefaults) {
  EXPECT_TRUE(is_glider(stack("stick[glider={}]")));
  EXPECT_FALSE(is_glider(stack("elytra[!glider]")));
  EXPECT_EQ(wear_per_attack_of(stack("iron_sword[weapon={item_damage_per_attack:7}]")), 7);
  EXPECT_EQ(wear_per_attack_of(stack("iron_sword[!weapon]")), 0);
  EXPECT_TRUE(is_repaired_by(stack("iron_sword[repairable={items:'#planks'}]"), items::oak_planks));
  EXPECT_FALSE(is_repaired_by(stack("iron_sword[repairable={items:[dirt,stick]}]"), items::iron_ingot));
  EXPECT_TRUE(resists(stack("stick[damage_resistant={types:'#is_fire'}]"), damage_types::lava));
  EXPECT_FALSE(resists(stack("netherite_ingot[!damage_resistant]"), damage_types::lava));
  EXPECT_FALSE(wearing_of(stack("stick[equippable={slot:head,allowed_entities:pig}]"), entity_kinds::player));
  EXPECT_FALSE(wearing_of(stack("iron_helmet[!equippable]"), entity_kinds::player));
  EXPECT_FALSE(tool_use_of(stack("iron_pickaxe[!tool]"), data::default_state(blocks::stone)).harvests);
  EXPECT_EQ(enchanting_offers(1, stack("iron_sword[!enchantable]"), 15)[2].cost_levels, 0);
  EXPECT_EQ(enchantability_of(stack("shears[enchantable={value:9}]")), 9);
}

TEST(StackFacts, APermitTestsProperties) {
  const ItemStack sickle = stack("stick[can_break={blocks:'#crops',state:{age:{min:'6'}}}]");
  EXPECT_TRUE(permits(sickle, "can_break", *data::parse_state("wheat[age=7]")));
  EXPECT_FALSE(permits(sickle, "can_break", *data::parse_state("wheat[age=5]")));
  EXPECT_FALSE(permits(sickle, "can_break", *data::parse_state("cactus[age=7]")));
  EXPECT_FALSE(permits(sickle, "can_place_on", *data::parse_state("wheat[age=7]")));
}

TEST_F(OwnComponents, AnythingCanBeMadeEdible) {
  put(hand, {stack("stick[consumable={consume_seconds:0.25,on_consume_effects:[{type:apply_effects,effects:"
                   "[{id:speed,duration:99,amplifier:1}]}]},use_remainder={id:coal},use_cooldown={seconds:2}]")});
  perform(actions::UseItem{});
  tick(5);
  EXPECT_EQ(slot(hand), stack("coal"));
  EXPECT_EQ(effect_level(view(), alex, effects::speed), 2);
  EXPECT_TRUE(is_cooling_down(view(), alex, items::stick));
}

TEST_F(OwnComponents, ACooldownHoldsBackWhatIsThrown) {
  put(hand, {stack("snowball[use_cooldown={seconds:1}]", 5)});
  perform(actions::UseItem{});
  perform(actions::UseItem{});
  EXPECT_EQ(slot(hand).count, 4);
}

TEST_F(OwnComponents, AnythingCanSaveFromDeath) {
  put(hand, {stack("stick[death_protection={death_effects:[{type:apply_effects,effects:[{id:speed,duration:99}]}]}]")});
  edit([&](Tx& tx) { hurt(tx, alex, {damage_types::magic, 100}); });
  EXPECT_GT(view().get<Health>(alex).points, 0);
  EXPECT_EQ(effect_level(view(), alex, effects::speed), 1);
  EXPECT_TRUE(slot(hand).empty());
}

TEST_F(OwnComponents, OneOfAStackIsPutOn) {
  put(slots::head, {stack("iron_helmet")});
  put(hand, {stack("stick[equippable={slot:head}]", 3)});
  perform(actions::UseItem{});
  EXPECT_EQ(slot(slots::head), stack("stick[equippable={slot:head}]"));
  EXPECT_EQ(total(items::stick), 3);
  EXPECT_EQ(total(items::iron_helmet), 1);
}

TEST_F(OwnComponents, AToolsRulesDecideSpeedAndDrops) {
  place(station, "iron_ore");
  put(hand, {stack("stick[tool={rules:[{blocks:'#mineable/pickaxe',speed:999,correct_for_drops:true}]}]")});
  start_digging();
  EXPECT_EQ(total(items::raw_iron), 1);
}

TEST_F(OwnComponents, AnAdventurerBreaksAndPlacesOnlyWhereTheStackPermits) {
  set_mode(GameMode::adventure);
  place(station, "slime_block");
  for (const bool permitted : {false, true}) {
    put(hand, {stack(permitted ? "dirt[can_place_on={blocks:slime_block}]" : "dirt[can_place_on={blocks:stone}]")});
    perform(actions::UseOnBlock{.at = station, .face = Face::up, .cursor = {0.5, 1, 0.5}});
    EXPECT_EQ(is_there(station.above()), permitted);
  }
  for (const bool permitted : {false, true}) {
    put(hand, {stack(permitted ? "stick[can_break={blocks:[stone,slime_block]}]" : "stick")});
    start_digging();
    EXPECT_EQ(is_there(station), !permitted);
  }
}

TEST_F(OwnComponents, AHeavyStackStaysWholeWhenItIsMovedInCreativeMode) {
  const ItemStack heavy = stack("paper[custom_name='Deed',custom_data={text:" + std::string(9000, 'a') + "}]");
  const ItemStack box = with_contents(stack("shulker_box"), std::array{heavy});
  const ItemStack seen = with_contents(stack("shulker_box"), std::array{stack("paper[custom_name='Deed']")});
  set_mode(GameMode::creative);
  put(hand, {box});
  perform(actions::SetCreativeSlot{hand, {}});
  perform(actions::SetCreativeSlot{hand + 1, seen});
  EXPECT_EQ(slot(hand + 1), box);
  EXPECT_FALSE(is_abridged_from(stack("shulker_box"), box));
  EXPECT_FALSE(is_abridged_from(with_contents(stack("shulker_box"), std::array{stack("dirt")}), box));
  EXPECT_FALSE(is_abridged_from(stack("paper[custom_name='Deed']"), stack("paper[custom_name='Deed',lore=['a']]")));
}

}  // namespace
}  // namespace orrery::testing
