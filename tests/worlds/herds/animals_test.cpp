#include <algorithm>
#include <set>

#include "tests/worlds/herds/pasture.hpp"
#include "worlds/mobs/animals/sheep.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery::testing {
namespace {

using Animals = Pasture;

TEST_F(Animals, EachKindBreedsOnceForItsFoodAndThenRests) {
  const std::vector<std::pair<EntityKind, Item>> menus{
      {entity_kinds::cow, items::wheat},   {entity_kinds::mooshroom, items::wheat},
      {entity_kinds::pig, items::carrot},  {entity_kinds::chicken, items::wheat_seeds},
      {entity_kinds::sheep, items::wheat}, {entity_kinds::rabbit, items::carrot}};
  for (const auto& [kind, food] : menus) {
    hold(food, 5);
    const int points = experience();
    const std::array parents{add(kind), add(kind, {1.5, ground, 1.5})};
    for (const EntityId parent : {parents[0], parents[1], parents[0]}) {
      click(parent);
    }
    EXPECT_EQ(held().count, 3);
    ASSERT_TRUE(within(200, [&] { return !view().entities_with<Baby>().empty(); }));
    EXPECT_GT(experience(), points);
    tick(70);
    EXPECT_EQ(all_of_kind(view(), kind).size(), 3);
    edit([&](Tx& tx) { tx.set(parents[0], Body{.position = within_reach}); });
    click(parents[0]);
    EXPECT_EQ(held().count, 3);
    EXPECT_GT(view().get<Breeding>(parents[1]).rest_ticks, 5800);
    edit([&](Tx& tx) { std::ranges::for_each(all_of_kind(tx, kind), [&](EntityId animal) { tx.remove(animal); }); });
  }
}

TEST_F(Animals, LoveWearsOff) {
  const EntityId cow = add(entity_kinds::cow, within_reach, Breeding{.love_ticks = 40});
  tick(41);
  EXPECT_FALSE(has<Breeding>(cow));
}

TEST_F(Animals, FollowOnlyTheirOwnFood) {
  hold(items::wheat);
  const EntityId cow = add(entity_kinds::cow, {0.5, ground, 9});
  const EntityId pig = add(entity_kinds::pig, {9, ground, 0.5});
  EXPECT_TRUE(within(120, [&] { return apart(cow, alex) < 2.6; }));
  EXPECT_FALSE(has<Mind>(pig) && view().get<Mind>(pig).goal == view().get<Mind>(cow).goal);
}

TEST_F(Animals, ACalfFollowsAnAdultAndGrowsUpSoonerForFood) {
  const EntityId calf = add(entity_kinds::cow, within_reach, Baby{2000});
  hold(items::wheat);
  click(calf);
  EXPECT_NEAR(view().get<Baby>(calf).ticks_left, 1800, 20);
  const EntityId cow = add(entity_kinds::cow, {0.5, ground, 9}, Mindless{});
  EXPECT_TRUE(within(100, [&] { return apart(calf, cow) < 3.1; }));
  edit([&](Tx& tx) { tx.set(calf, Baby{30}); });
  EXPECT_TRUE(within(41, [&] { return !has<Baby>(calf); }));
}

TEST_F(Animals, AdultsAreMilkedAndAMooshroomIsShearedIntoACow) {
  hold(items::bucket, 2);
  click(add(entity_kinds::cow, {-1, ground, 2}, Baby{}));
  EXPECT_EQ(total(items::milk_bucket), 0);
  const EntityId mooshroom = add(entity_kinds::mooshroom, within_reach, Mindless{});
  click(mooshroom);
  EXPECT_EQ(std::pair(total(items::bucket), total(items::milk_bucket)), std::pair(1, 1));
  hold(items::bowl);
  click(mooshroom);
  EXPECT_EQ(held().item, items::mushroom_stew);
  hold(items::shears);
  act(alex, actions::UseOnEntity{wire_id_of(mooshroom), Hand::main});
  click(mooshroom);
  EXPECT_EQ(total(items::red_mushroom), 5);
  EXPECT_EQ(all_of_kind(view(), entity_kinds::cow).size(), 2);
  EXPECT_FALSE(exists(mooshroom));
}

TEST_F(Animals, ASheepIsDyedAndShearedAndGrazesItsWoolBack) {
  const EntityId sheep = add(entity_kinds::sheep);
  hold(items::red_dye, 2);
  click(sheep);
  click(sheep);
  EXPECT_EQ(held().count, 1);
  hold(items::shears);
  click(sheep);
  click(sheep);
  EXPECT_EQ(damage_of(held()), 1);
  EXPECT_TRUE(total(items::red_wool) >= 1 && total(items::red_wool) <= 3);
  // A lamb grazes twenty times as often.
  edit([&](Tx& tx) { tx.set(sheep, Baby{}); });
  ASSERT_TRUE(within(600, [&] { return view().get<Fleece>(sheep) == Fleece{Dye::red}; }));
  EXPECT_EQ(block(block_at(position(sheep)).below()), "dirt");
}

TEST(Lambs, HaveTheMixOfTheirParentsColoursOrOneOfThem) {
  Random random(1);
  EXPECT_EQ(lamb_color(Dye::white, Dye::red, random), Dye::pink);
  std::set<Dye> colors;
  for (int born = 0; born < 20; ++born) {
    colors.insert(lamb_color(Dye::lime, Dye::brown, random));
  }
  EXPECT_EQ(colors, (std::set{Dye::lime, Dye::brown}));
}

TEST_F(Animals, AHenFluttersDownUnhurtAndLaysHerOwnEggs) {
  const EntityId hen = add(entity_kinds::chicken, {5, ground + 10, 5}, Laying{200}, Variant{"cold"});
  tick(40);
  EXPECT_GT(position(hen).y, ground + 2);
  tick(170);
  EXPECT_EQ(view().get<Health>(hen).points, 4);
  EXPECT_EQ(total(items::blue_egg), 1);
  EXPECT_GE(view().get<Laying>(hen).ticks, 5800);
}

TEST_F(Animals, AClickOutOfReachThroughAWallOrOnNothingIsTakenBack) {
  hold(items::wheat, 5);
  fill({-3, ground, 1}, {3, ground + 3, 1}, "stone");
  for (const EntityId target : {add(entity_kinds::cow, {0.5, ground, -9}, Mindless{}),
                                add(entity_kinds::cow, {0.5, ground, 3}, Mindless{}), EntityId{9999}, alex}) {
    click(target);
    EXPECT_EQ(held().count, 5);
    EXPECT_EQ(last<events::WindowPredicted>().size(), 1);
  }
  hold(items::bucket, 2);
  click(EntityId{9999});
  EXPECT_EQ(last<events::PlayerInDoubt>().size(), 1);
  EXPECT_TRUE(view().entities_with<Breeding>().empty());
}

TEST_F(Animals, ANameTagNamesAndKeepsAMob) {
  const EntityId zombie = add(entity_kinds::zombie, within_reach, Fleeting{}, Mindless{});
  hold(items::name_tag);
  click(zombie);
  EXPECT_TRUE(has<Fleeting>(zombie));
  set_slot(inventory().slot_of(Hand::main), with_custom_name({items::name_tag, 1}, literal("Bob")));
  click(zombie);
  EXPECT_EQ(view().get<CustomName>(zombie).name, literal("Bob"));
  EXPECT_TRUE(held().empty() && !has<Fleeting>(zombie));
}

TEST_F(Animals, AFishIsScoopedUpOnce) {
  const EntityId cod = add(entity_kinds::cod);
  hold(items::water_bucket);
  click(cod);
  EXPECT_EQ(held().item, items::cod_bucket);
  EXPECT_FALSE(exists(cod));
}

TEST_F(Animals, AFishIsLetOutUnderTheNameOfItsBucket) {
  set_slot(inventory().slot_of(Hand::main), with_custom_name({items::cod_bucket, 1}, literal("Wanda")));
  perform(actions::UseItem{.rotation = Rotation{.pitch = 60}});
  const std::vector<EntityId> named = view().entities_with<CustomName>();
  ASSERT_EQ(named.size(), 1U);
  EXPECT_EQ(view().get<CustomName>(named.front()).name, literal("Wanda"));
}

class Pets : public Pasture {
 protected:
  EntityId tame(EntityKind kind, Item treat) {
    hold(treat, 64);
    const EntityId pet = add(kind);
    for (int tries = 0; tries < 30 && !has<Tame>(pet); ++tries) {
      click(pet);
    }
    hold(Item::air, 0);
    return pet;
  }
};

TEST_F(Pets, SitUntilToldAndThenFollowTheirOwner) {
  for (const auto& [kind, treat] : {std::pair(entity_kinds::wolf, items::bone), {entity_kinds::cat, items::cod}}) {
    put(alex, {0.5, ground, 0.5});
    const EntityId pet = tame(kind, treat);
    ASSERT_TRUE(has<Tame>(pet));
    EXPECT_EQ(view().get<Health>(pet).points, kind == entity_kinds::wolf ? 40 : 10);
    put(alex, {20, ground, 0});
    tick(60);
    EXPECT_GT(apart(pet, alex), 17);
    put(alex, position(pet) + Vec3{1.5, 0, 0});
    click(pet);
    put(alex, {20, ground, 0});
    EXPECT_TRUE(within(60, [&] { return apart(pet, alex) < 6; }));
  }
}

TEST_F(Pets, ObeyAndAreDyedOnlyByTheirOwner) {
  const EntityId wolf = add(entity_kinds::wolf, within_reach, Tame{.owner = {1, 2}, .sitting = true});
  hold(items::blue_dye);
  click(wolf);
  EXPECT_EQ(view().get<Tame>(wolf), (Tame{.owner = {1, 2}, .sitting = true}));
  edit([&](Tx& tx) { tx.set(wolf, Tame{.owner = tx.get<Identity>(alex).uuid}); });
  click(wolf);
  EXPECT_EQ(view().get<Tame>(wolf).collar, Dye::blue);
}

TEST_F(Pets, AWolfFightsForItsOwnerAndNeverAgainstThem) {
  const EntityId wolf = tame(entity_kinds::wolf, items::bone);
  perform(actions::Attack{wire_id_of(wolf)});
  tick(40);
  EXPECT_FALSE(has<Target>(wolf) || view().get<Tame>(wolf).sitting);

  const EntityId victim = add(entity_kinds::pig, {2, ground, 0.5}, Mindless{});
  perform(actions::Attack{wire_id_of(victim)});
  EXPECT_TRUE(within(200, [&] { return !is_alive(view(), victim); }));

  const EntityId attacker = add(entity_kinds::pig, {-4, ground, 0.5}, Mindless{});
  edit([&](Tx& tx) { hurt(tx, alex, {damage_types::mob_attack, 1, attacker}); });
  EXPECT_TRUE(within(200, [&] { return !is_alive(view(), attacker); }));
}

}  // namespace
}  // namespace orrery::testing
