#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "tests/worlds/gear/range.hpp"
#include "worlds/data/effect_names.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/model/actions.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/environment.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/effects.hpp"

namespace orrery::testing {
namespace {

class Weapons : public Range {
 protected:
  EntityId target_at(double z) { return summon(entity_kinds::iron_golem, {0.5, ground, z}); }

  void take_wing(Vec3 at) {
    set_slot(slots::chest, {items::elytra, 1});
    put(alex, at);
    perform(actions::Move{});
    perform(actions::Glide{});
  }

  static ItemStack starred_rocket() {
    const nbt::Compound star({{"shape", {std::string("star")}}});
    return with_component({items::firework_rocket, 1}, "fireworks",
                          {nbt::Compound({{"explosions", {nbt::List{{star}}}}})});
  }
};

TEST_F(Weapons, ATridentStrikesOnceAndIsPickedUp) {
  const EntityId golem = target_at(5.5);
  hold(items::trident);
  draw_for(5);
  EXPECT_EQ(held().count, 1);
  draw_for(10);
  EXPECT_TRUE(held().empty());
  const EntityId trident = only(entity_kinds::trident);
  tick(30);
  EXPECT_EQ(health_of(golem), 92);
  put(alex, {position(trident).x, ground, position(trident).z});
  EXPECT_FALSE(exists(trident));
  EXPECT_EQ(total(items::trident), 1);
  EXPECT_EQ(damage_of(held()), 1);
}

TEST_F(Weapons, TridentsReturnByLoyaltyAndFromTheVoid) {
  put(alex, home, {.pitch = 15});
  wield(enchanted(items::trident, "loyalty", 2));
  draw_for(10);
  ASSERT_TRUE(held().empty());
  EXPECT_TRUE(soon([&] { return !held().empty(); }));
  fill({-1, ground - 4, -1}, {1, ground - 1, 1}, "air");
  put(alex, home, {.pitch = 90});
  hold(items::trident);
  draw_for(10);
  ASSERT_TRUE(held().empty());
  EXPECT_TRUE(soon([&] { return !held().empty(); }));
  EXPECT_EQ(total(items::trident), 1);
  EXPECT_TRUE(all(entity_kinds::trident).empty());
}

TEST_F(Weapons, RiptideNeedsWaterAndStrikesWhatItMeets) {
  wield(enchanted(items::trident, "riptide", 1));
  const EntityId golem = target_at(1.8);
  draw_for(10);
  EXPECT_EQ(health_of(golem), 100);
  set_block({0, ground, 0}, "water");
  draw_for(10);
  EXPECT_EQ(health_of(golem), 92);
  EXPECT_EQ(damage_of(held()), 1);
}

TEST_F(Weapons, ChannelingCallsLightningInAStorm) {
  edit([](Tx& tx) { set_weather(tx, Weather::thunder); });
  tick(100);
  target_at(8.5);
  wield(enchanted(items::trident, "channeling", 1));
  draw_for(10);
  EXPECT_TRUE(soon([&] { return !all(entity_kinds::lightning_bolt).empty(); }, 10));
}

TEST_F(Weapons, MultishotSpendsOneArrowAndGivesOneBack) {
  wield(with_enchantments({items::crossbow, 1}, {{"multishot", 1}, {"quick_charge", 3}}));
  set_slot(slots::first_storage, {items::arrow, 5});
  draw_for(5);
  EXPECT_EQ(total(items::arrow), 5);
  draw_for(10);
  EXPECT_EQ(total(items::arrow), 4);
  use();
  const std::vector<EntityId> arrows = all(entity_kinds::arrow);
  ASSERT_EQ(arrows.size(), 3U);
  EXPECT_EQ(std::ranges::count_if(arrows, [&](EntityId id) { return view().get<Projectile>(id).can_be_picked_up; }), 1);
  EXPECT_NEAR(std::abs(position(arrows[1]).x - position(arrows[2]).x), 1.09, 0.15);
  EXPECT_EQ(component(held(), "charged_projectiles"), nullptr);
  EXPECT_EQ(damage_of(held()), 3);
}

TEST_F(Weapons, APiercingBoltPassesThroughAsManyAsItsLevel) {
  const std::array golems{target_at(3.5), target_at(6.5), target_at(9.5)};
  wield(enchanted(items::crossbow, "piercing", 1));
  set_slot(slots::first_storage, {items::arrow, 1});
  draw_for(25);
  use();
  tick(10);
  EXPECT_LT(health_of(golems[0]), 100);
  EXPECT_LT(health_of(golems[1]), 100);
  EXPECT_EQ(health_of(golems[2]), 100);
}

TEST_F(Weapons, ARocketFromACrossbowBurstsOnItsTarget) {
  const EntityId golem = target_at(10.5);
  hold(items::crossbow);
  set_slot(slots::off_hand, starred_rocket());
  draw_for(25);
  use();
  tick(10);
  EXPECT_NEAR(health_of(golem), 94.5, 1);
  EXPECT_EQ(health(), 20);
  EXPECT_TRUE(all(entity_kinds::firework_rocket).empty());
}

TEST_F(Weapons, RocketsClimbFromTheGroundAndDriveOnlyGliders) {
  hold(items::firework_rocket, 2);
  use();
  perform(use_on({2, ground - 1, 2}, Face::up, {0.5, 1, 0.5}));
  tick(20);
  EXPECT_GT(position(only(entity_kinds::firework_rocket)).y, ground + 8);
  take_wing({0.5, ground + 20, -15});
  tick(15);
  use();
  const EntityId rocket = only(entity_kinds::firework_rocket);
  EXPECT_EQ(view().get<Tether>(rocket).to, alex);
  for (int step = 1; step <= 15; ++step) {
    perform(actions::Move{Vec3{0.5, ground + 20, -15 + 2.0 * step}});
  }
  EXPECT_EQ(position(rocket), (Vec3{0.5, ground + 20, 15}));
  EXPECT_TRUE(held().empty());
}

TEST_F(Weapons, FlyingIntoAWallHurts) {
  set_block({0, ground + 5, 4}, "stone");
  take_wing({0.5, ground + 5, 0.5});
  for (const double z : {2.0, 3.5, 3.7, 3.7}) {
    perform(actions::Move{Vec3{0.5, ground + 5, z - 1e-6}});
  }
  EXPECT_NEAR(health(), 8, 0.01);
}

TEST_F(Weapons, AWindChargeThrowsItsUserOpensTrapdoorsAndSparesTheFall) {
  set_block({1, ground, 0}, "oak_trapdoor[facing=west]");
  put(alex, home, {.pitch = 90});
  hold(items::wind_charge, 2);
  use();
  use();
  EXPECT_GT(view().get<Body>(alex).velocity.y, 0.9);
  EXPECT_EQ(held().count, 1);
  EXPECT_NE(block({1, ground, 0}).find("open=true"), std::string::npos);
  perform(actions::Move{home + Vec3{0, 7, 0}});
  perform(actions::Move{.position = home, .on_ground = true});
  EXPECT_EQ(health(), 20);
}

TEST_F(Weapons, AMaceTurnsAFallIntoDamage) {
  const EntityId golem = target_at(2.5);
  const EntityId pig = summon(entity_kinds::pig, {2.5, ground, 2.5});
  hold(items::mace);
  put(alex, home + Vec3{0, 5, 0});
  tick(40);
  perform(actions::Move{home + Vec3{0, 1, 0}});
  hit(golem);
  EXPECT_EQ(health_of(golem), 100 - (6 + 14) * 1.5);
  EXPECT_GT(view().get<Body>(pig).velocity.x, 1);
  perform(actions::Move{.position = home, .on_ground = true});
  EXPECT_EQ(health(), 20);
}

TEST_F(Weapons, AFireballThatIsStruckBackKillsAGhast) {
  const EntityId ghast = summon(entity_kinds::ghast, {0.5, ground, 12.5});
  hit(spawn(make_entity(entity_kinds::fireball, {{0.5, ground + 1, 2.5}})));
  EXPECT_TRUE(soon([&] { return is_dead(view(), ghast); }, 20));
}

TEST_F(Weapons, BaneSlowsSpidersAndThornsPrickMobs) {
  const EntityId spider = summon(entity_kinds::spider, {0.5, ground, 2.5});
  wield(enchanted(items::wooden_sword, "bane_of_arthropods", 1));
  hit(spider);
  EXPECT_EQ(effect_level(view(), spider, effects::slowness), 4);
  const EntityId zombie = summon(entity_kinds::zombie, {2.5, ground, 0.5});
  set_difficulty(Difficulty::normal);
  set_slot(slots::chest, enchanted(items::iron_chestplate, "thorns", 7));
  edit([&](Tx& tx) { strike(mob_of(tx, zombie), alex); });
  EXPECT_LT(health_of(zombie), 20);
}

}  // namespace

}  // namespace orrery::testing
