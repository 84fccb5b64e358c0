#include <set>

#include "tests/worlds/vehicles/depot.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/population/wild.hpp"
#include "worlds/survival/attributes.hpp"

namespace orrery::testing {
namespace {

class Horses : public Depot {
 protected:
  static constexpr Vec3 stall{0.5, ground, 2.5};

  EntityId tame(EntityKind kind) {
    EntityData horse = make_entity(kind, {stall});
    horse.set(Horse{.max_health = 20, .movement_speed = 0.2, .jump_strength = 0.6, .tame = true});
    horse.set(Health{.points = 20});
    return spawn(horse);
  }
  /// Fetches the animal first, in case it has wandered.
  void offer(EntityId animal, Item item) {
    hold(item, item == Item::air ? 0 : 1);
    edit([&](Tx& tx) { teleport_within(tx, animal, {position(alex) + Vec3{0, 0, 2}}); });
    click(animal);
  }
};

TEST_F(Horses, AHerdSharesAColourAndDiffersInBuild) {
  edit([](Tx& tx) {
    Random random(1);
    for (int x = 2; x < 14; x += 2) {
      spawn_wild(tx, entity_kinds::horse, {x, ground, 8}, true, random);
    }
  });
  std::set<int> colors;
  std::set<double> speeds;
  for (const EntityId horse : all_of(entity_kinds::horse)) {
    colors.insert(view().get<Horse>(horse).color);
    speeds.insert(attribute_of(view(), horse, attributes::movement_speed));
    EXPECT_EQ(view().get<Health>(horse).points, max_health_of(view(), horse));
  }
  EXPECT_EQ(colors.size(), 1U);
  ASSERT_EQ(speeds.size(), 6U);
  EXPECT_GE(*speeds.begin(), 0.1125);
  EXPECT_LE(*speeds.rbegin(), 0.3375);
}

TEST_F(Horses, AWildOneBucksUntilItIsTameAndIsDrivenOnlyWithASaddle) {
  const EntityId horse = summon(entity_kinds::horse, stall);
  const auto is_tame = [&] { return view().get<Horse>(horse).tame; };
  EXPECT_LE(view().get<Health>(horse).points, 30);
  offer(horse, items::saddle);
  EXPECT_FALSE(held().empty());
  offer(horse, Item::air);
  ASSERT_EQ(ridden(), horse);
  ASSERT_TRUE(until([&] { return ridden() == EntityId::none; }, 1000));
  EXPECT_EQ(view().get<Horse>(horse).temper, 5);
  for (int meal = 0; meal < 10; ++meal) {
    offer(horse, items::golden_apple);
  }
  offer(horse, Item::air);
  ASSERT_TRUE(until(is_tame, 1000));
  EXPECT_EQ(ridden(), horse);
  EXPECT_EQ(driver_of(view(), horse), EntityId::none);

  hold(items::saddle);
  confirm_teleport();
  perform(actions::OpenVehicle{});
  shift_click(2 + 27);
  ASSERT_EQ(driver_of(view(), horse), alex);
  const Vec3 aloft = position(horse) + Vec3{0.5, 0.9, 0};
  perform(actions::Drive{{aloft}});
  tick(20);
  EXPECT_EQ(position(horse), aloft) << "only the client moves it";
}

TEST_F(Horses, ArmourProtectsAHorseAndADonkeyTakesAChestInstead) {
  const EntityId horse = tame(entity_kinds::horse);
  offer(horse, items::diamond_horse_armor);
  EXPECT_EQ(attribute_of(view(), horse, attributes::armor), 11);
  offer(horse, items::shears);
  EXPECT_EQ(total(items::diamond_horse_armor), 1);
  edit([&](Tx& tx) { tx.remove(horse); });

  const EntityId donkey = tame(entity_kinds::donkey);
  offer(donkey, items::chest);
  offer(donkey, items::saddle);
  perform(actions::Sneak{true});
  offer(donkey, items::iron_horse_armor);
  ASSERT_EQ(window().kind, MenuKind::pack_horse);
  shift_click(17 + 27);
  EXPECT_TRUE(cargo(donkey)[Cargo::armour_slot].empty());
  EXPECT_EQ(cargo(donkey)[Cargo::tack_slots].item, items::iron_horse_armor);
  edit([&](Tx& tx) { kill(tx, donkey); });
  tick();
  EXPECT_EQ(window().id, 0);
  for (const Item item : {items::saddle, items::iron_horse_armor, items::chest}) {
    EXPECT_EQ(total(item), 1);
  }
}

TEST_F(Horses, AHorseAndADonkeyHaveAMule) {
  for (const EntityKind kind : {entity_kinds::horse, entity_kinds::donkey}) {
    offer(tame(kind), items::golden_carrot);
    EXPECT_TRUE(held().empty());
  }
  ASSERT_TRUE(until([&] { return !all_of(entity_kinds::mule).empty(); }, 500));
  const EntityId foal = all_of(entity_kinds::mule).front();
  EXPECT_NEAR(view().get<Horse>(foal).movement_speed, 0.2, 0.034);
  offer(foal, Item::air);
  EXPECT_EQ(ridden(), EntityId::none);
}

TEST_F(Horses, ASaddledPigFollowsACarrotOnAStick) {
  const EntityId pig = summon(entity_kinds::pig, stall);
  offer(pig, Item::air);
  EXPECT_EQ(ridden(), EntityId::none);
  offer(pig, items::saddle);
  offer(pig, Item::air);
  ASSERT_EQ(ridden(), pig);
  EXPECT_EQ(driver_of(view(), pig), EntityId::none);
  hold(items::carrot_on_a_stick);
  EXPECT_EQ(driver_of(view(), pig), alex);
  perform(actions::UseItem{});
  perform(actions::UseItem{});
  EXPECT_GE(view().get<Dash>(pig).ticks, 140);
  EXPECT_EQ(damage_of(held()), 7);
}

}  // namespace
}  // namespace orrery::testing
