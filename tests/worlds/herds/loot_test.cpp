#include <algorithm>
#include <map>

#include <boost/json/serialize.hpp>

#include "tests/worlds/data/reference.hpp"
#include "tests/worlds/herds/pasture.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/mob_loot.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery::testing {
namespace {

using Json = boost::json::value;

class MobLootReference : public GameReference {};

bool mentions(const Json& value, std::string_view word) {
  return boost::json::serialize(value).find(word) != std::string::npos;
}

std::pair<double, double> span_of(const Json& count) {
  return count.is_object() ? std::pair(number(count.at("min")), number(count.at("max")))
                           : std::pair(number(count), number(count));
}

/// The pools of riders, captains, a ghast's own fireball, and wool, which is tested in play.
bool is_left_out(const Json& pool) {
  return std::ranges::any_of(std::array{"vehicle", "is_captain", "fireball", "sheep/color"},
                             [&](const char* word) { return mentions(pool, word); });
}

void expect_drop(const data::MobDrop& ours, const Json& entry) {
  const bool is_empty = bare(entry.at("type")) == "empty";
  EXPECT_EQ(data::name_of(ours.item), is_empty ? "air" : bare(entry.at("name")));
  EXPECT_EQ(ours.weight, number_or(entry, "weight", 1));
  std::map<std::string_view, Json> functions;
  for (const Json& function : list(entry, "functions")) {
    functions[bare(function.at("function"))] = function;
  }
  const auto count_of = [&](std::string_view name, double usual) {
    return functions.contains(name) ? span_of(functions.at(name).at("count")) : std::pair(usual, usual);
  };
  EXPECT_EQ((std::pair<double, double>(ours.min_count, ours.max_count)), count_of("set_count", is_empty ? 0 : 1));
  EXPECT_EQ((std::pair<double, double>(ours.min_bonus, ours.max_bonus)), count_of("enchanted_count_increase", 0));
  EXPECT_EQ(ours.limit, ours.max_bonus > 0 ? number_or(functions.at("enchanted_count_increase"), "limit", 0) : 0);
  EXPECT_EQ(ours.cooked != ours.item, functions.contains("furnace_smelt"));
  EXPECT_EQ(ours.potion.view(), functions.contains("set_potion") ? bare(functions.at("set_potion").at("id")) : "");
}

void expect_draw(const data::MobDraw& ours, const Json& pool) {
  EXPECT_EQ(ours.max_rolls, span_of(pool.at("rolls")).second);
  EXPECT_EQ(ours.needs == data::Circumstance::player, mentions(pool, "killed_by_player"));
  EXPECT_EQ(ours.needs == data::Circumstance::skeleton, mentions(pool, "#minecraft:skeletons"));
  EXPECT_EQ(ours.needs == data::Circumstance::lightning, mentions(pool, "is_lightning"));
  double chance = 1;
  double with_looting_three = 1;
  for (const Json& condition : list(pool, "conditions")) {
    chance = number_or(condition, "chance", number_or(condition, "unenchanted_chance", chance));
    const Json* enchanted = field(condition, "enchanted_chance");
    with_looting_three = enchanted != nullptr
                             ? number(enchanted->at("base")) + 2 * number(enchanted->at("per_level_above_first"))
                             : chance;
  }
  EXPECT_NEAR(ours.chance, chance, 1e-6);
  EXPECT_NEAR(ours.chance + 3 * ours.chance_per_looting, with_looting_three, 1e-6);
  // The reference lacks what a tag or another table stands for, and no frog eats slimes here.
  const auto entries = list(pool, "entries");
  if (field(entries[0], "name") != nullptr && bare(entries[0].at("type")) == "tag") {
    return;
  }
  if (bare(entries[0].at("type")) != "loot_table") {
    ASSERT_EQ(ours.drops.size(), mentions(pool, "frog") ? 1 : entries.size());
    for (std::size_t index = 0; index < ours.drops.size(); ++index) {
      expect_drop(ours.drops[index], entries[index]);
    }
  }
}

TEST_F(MobLootReference, EveryKindLeavesWhatTheGameSays) {
  // The game works these out in code, so the reference holds something else.
  const std::set<std::string_view> own_worth{"slime", "magma_cube", "tadpole"};
  for (const auto& [name, expected] : load("entities")) {
    SCOPED_TRACE(std::string(name));
    const data::MobLoot& ours = data::loot_of(data::find_entity_kind(name).value());
    if (!own_worth.contains(name)) {
      EXPECT_LE(ours.min_experience, number_or(expected, "experience_reward", 0));
      EXPECT_GE(ours.max_experience, number_or(expected, "experience_reward", 0));
    }
    const Json* table = field(expected, "loot_table");
    std::size_t compared = 0;
    for (const Json& pool : table != nullptr ? list(*table, "pools") : std::span<const Json>()) {
      if (!is_left_out(pool)) {
        ASSERT_LT(compared, ours.draws.size());
        expect_draw(ours.draws[compared++], pool);
      }
    }
    // The nether star is in no table of the game.
    EXPECT_EQ(ours.draws.size(), name == "wither" ? 1 : compared);
  }
}

double mean_count(EntityKind kind, Item item, const data::MobDeath& death) {
  constexpr int deaths = 4000;
  Random random(1);
  int total = 0;
  for (int died = 0; died < deaths; ++died) {
    for (const data::Spoil& spoil : data::roll_loot(kind, death, random)) {
      total += spoil.item == item ? spoil.count : 0;
    }
  }
  return static_cast<double>(total) / deaths;
}

TEST(MobLoot, CountsFollowLootingTheKillerAndTheSize) {
  using namespace entity_kinds;
  EXPECT_NEAR(mean_count(cow, items::beef, {}), 2, 0.05);
  EXPECT_NEAR(mean_count(cow, items::beef, {.looting = 3}), 3.5, 0.08);
  EXPECT_EQ(mean_count(spider, items::spider_eye, {}), 0);
  EXPECT_NEAR(mean_count(spider, items::spider_eye, {.by_player = true}), 1.0 / 3, 0.03);
  EXPECT_NEAR(mean_count(rabbit, items::rabbit_foot, {.by_player = true, .looting = 3}), 0.19, 0.02);
  EXPECT_NEAR(mean_count(stray, items::tipped_arrow, {.by_player = true, .looting = 3}), 11.0 / 12, 0.02);
  EXPECT_EQ(mean_count(slime, items::slime_ball, {.large = true}), 0);
  EXPECT_EQ(mean_count(magma_cube, items::magma_cream, {}), 0);
}

class Slaughter : public Pasture {
 protected:
  void slay(EntityId mob, EntityId killer) {
    edit([&](Tx& tx) { hurt(tx, mob, {damage_types::player_attack, 1000, killer}); });
  }
};

TEST_F(Slaughter, OnlyAPlayersKillGivesExperience) {
  slay(add(entity_kinds::pig), EntityId::none);
  EXPECT_GE(total(items::porkchop), 1);
  EXPECT_EQ(experience(), 0);
  slay(add(entity_kinds::zombie), alex);
  EXPECT_EQ(experience(), 5);
  slay(add(entity_kinds::zombie, within_reach, Baby{}), alex);
  EXPECT_EQ(experience(), 5 + 12);
}

TEST_F(Slaughter, MeatIsCookedByFireAndByFireAspect) {
  const EntityId pig = add(entity_kinds::pig);
  edit([&](Tx& tx) { set_on_fire(tx, pig, 100); });
  slay(pig, EntityId::none);
  set_slot(inventory().slot_of(Hand::main),
           with_enchantments({items::iron_sword, 1}, {{"fire_aspect", 1}, {"looting", 255}}));
  slay(add(entity_kinds::cow), alex);
  EXPECT_GE(total(items::cooked_porkchop), 1);
  EXPECT_GT(total(items::cooked_beef), 3);
  EXPECT_EQ(total(items::porkchop) + total(items::beef), 0);
}

TEST_F(Slaughter, ASheepLeavesItsOwnWoolUnlessSheared) {
  slay(add(entity_kinds::sheep, within_reach, Fleece{Dye::light_blue}), alex);
  slay(add(entity_kinds::sheep, within_reach, Fleece{Dye::light_blue, true}), alex);
  EXPECT_EQ(total(items::light_blue_wool), 1);
}

TEST_F(Slaughter, NothingComesOfACalfOrWithTheRuleOff) {
  slay(add(entity_kinds::cow, within_reach, Baby{}), alex);
  set_rule(GameRule::mob_drops, false);
  slay(add(entity_kinds::cow), alex);
  EXPECT_EQ(total(items::beef) + experience(), 0);
}

}  // namespace
}  // namespace orrery::testing
