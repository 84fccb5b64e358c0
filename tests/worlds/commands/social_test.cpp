#include <gtest/gtest.h>

#include "tests/worlds/commands/test_server.hpp"
#include "worlds/commands/tree.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/shared/scoreboard/rules.hpp"

namespace orrery::testing {
namespace {

class Social : public ::testing::Test, public TestServer {
 protected:
  Social() {
    join("Alex", 2);
    join("Sam");
    prepare({"scoreboard objectives add n dummy", "tp Alex 0.5 -60 0.5 0 0", "tp Sam 10.5 -60 0.5 90 0"});
  }

  std::optional<int> score(std::string_view holder, std::string_view objective = "n") {
    const auto* found = scoreboard().find<Score>(objective, holder);
    return found != nullptr ? std::optional{found->value} : std::nullopt;
  }
  std::optional<int> result_of(const std::string& line) {
    run("execute store result score result n run " + line);
    return score("result");
  }
  std::string heard_by(const std::string& name) { return told[uuid_of(name)].back(); }
  template <class Shown>
  Shown last_shown(const std::string& name) {
    return std::get<Shown>(shown[uuid_of(name)].back().value);
  }
  /// Where `execute SUBCOMMANDS` ends up, when Alex runs it.
  Vec3 place_after(const std::string& subcommands, const std::string& offset = "~ ~ ~") {
    run("execute " + subcommands + " run tp Sam " + offset, "Alex");
    return player("Sam").body->position;
  }
};

TEST_F(Social, ScoresAreSetAndRead) {
  EXPECT_EQ(run("scoreboard objectives add n dummy"), "! An objective already exists by that name");
  EXPECT_EQ(run("scoreboard players set @a n 5"), "Set [n] for 2 entities to 5");
  EXPECT_EQ(run("scoreboard players add alex n 2147483647"), "Added 2147483647 to [n] for Alex (now -2147483644)");
  EXPECT_EQ(run("scoreboard players remove #x n 3"), "Removed 3 from [n] for #x (now -3)");
  EXPECT_EQ(run("scoreboard players list"), "There are 3 tracked entity/entities: #x, Alex, Sam");
  EXPECT_EQ(run("scoreboard players list Sam"), "Sam has 1 score(s):\n[n]: 5");
  EXPECT_EQ(run("scoreboard players reset Sam"), "Reset all scores for Sam");
  EXPECT_EQ(run("scoreboard players get Sam n"), "! Can't get value of n for Sam; none is set");
  EXPECT_EQ(run("scoreboard players reset *"), "Reset all scores for 2 entities");
  EXPECT_TRUE(scoreboard().all<Score>().empty());
  prepare({"scoreboard objectives add hp health"});
  EXPECT_EQ(run("scoreboard players set Sam hp 1"), "! Scoreboard objective 'hp' is read-only");
  EXPECT_TRUE(run("scoreboard objectives add a air").starts_with("! Unknown criterion 'air'. This server counts only"));
}

TEST_F(Social, OperationsRoundDownAndWrap) {
  const auto outcome = [&](int left, const std::string& sign, int right) {
    prepare(
        {"scoreboard players set a n " + std::to_string(left), "scoreboard players set b n " + std::to_string(right)});
    run("scoreboard players operation a n " + sign + " b n");
    return score("a");
  };
  EXPECT_EQ(outcome(-7, "/=", 2), -4);
  EXPECT_EQ(outcome(-7, "%=", 2), 1);
  EXPECT_EQ(outcome(7, "%=", -2), -1);
  EXPECT_EQ(outcome(INT32_MIN, "/=", -1), INT32_MIN);
  EXPECT_EQ(outcome(65536, "*=", 65536), 0);
  EXPECT_EQ(outcome(3, "<", 2), 2);
  EXPECT_EQ(outcome(3, "><", 2), 2);
  EXPECT_EQ(score("b"), 3);
  EXPECT_EQ(outcome(3, "/=", 0), 3);
  EXPECT_EQ(replies.back().lines.at(0).content, "arguments.operation.div0");
}

TEST_F(Social, AScoreCommandAsksNothingOfWorldsOrTheDisk) {
  const std::size_t before = requests;
  start("execute as @a[scores={n=..0}] run say nobody");
  start("execute as @a store result score @s n run scoreboard players add #next n 1");
  start("execute as @a[scores={n=2}] if score @s n = #next n run scoreboard players add @s n 10");
  EXPECT_EQ(finish(), 0);
  EXPECT_EQ(requests, before);
  EXPECT_EQ(score("Alex"), 1);
  EXPECT_EQ(score("Sam"), 12);
}

TEST_F(Social, ATriggerWorksOnceForEachEnabling) {
  prepare({"scoreboard objectives add t trigger"});
  EXPECT_EQ(run("trigger t", "Sam"), "! You cannot trigger this objective yet");
  prepare({"scoreboard players enable Sam t"});
  EXPECT_EQ(run("trigger t set 7", "Sam"), "Triggered [t] (set value to 7)");
  EXPECT_EQ(run("trigger t add 1", "Sam"), "! You cannot trigger this objective yet");
  EXPECT_EQ(run("trigger n", "Sam"), "! You can only trigger objectives that are 'trigger' type");
  EXPECT_EQ(score("Sam", "t"), 7);
  const commands::ScoreboardNames names{.objectives = {"n", "t"}, .triggers = {"t"}};
  EXPECT_EQ(commands::complete("trigger ", 0, {}, {}, names).matches, std::vector<std::string>{"t"});
}

TEST_F(Social, TeamsDressNamesAndSelect) {
  prepare({"team add red 'Reds'", "team join red Sam", "team modify red prefix '<'", "team modify red suffix '>'"});
  EXPECT_EQ(run("team modify red color red"), "Updated the color for team [Reds] to red");
  EXPECT_EQ(run("team modify red friendlyFire true"),
            "! Nothing changed. Friendly fire is already enabled for that team");
  EXPECT_EQ(run("team modify red collisionRule pushOwnTeam"),
            "Collision rule for team [Reds] is now \"Push own team\"");
  run("execute as @a[team=red] run say @s and @a[team=]");
  EXPECT_EQ(broadcasts.back(), "[<Sam>] <Sam> and Alex");
  EXPECT_EQ(run("tm hi", "Alex"), "! You must be on a team to message your team");
  run("team join red", "Alex");
  run("tm hi", "Sam");
  EXPECT_EQ(heard_by("Alex"), "[Reds] <<Sam>> hi");
  prepare({"team modify red deathMessageVisibility hideForOtherTeams"});
  EXPECT_TRUE(hears_of_death(scoreboard(), "Alex", "Sam"));
  EXPECT_FALSE(hears_of_death(scoreboard(), "Other", "Sam"));
  EXPECT_EQ(run("team remove red"), "Removed team [Reds]");
  EXPECT_TRUE(scoreboard().all<TeamMember>().empty());
}

TEST_F(Social, ATextThatQuotesItselfStopsGrowing) {
  prepare({"team add red", "team join red Sam"});
  for (int round = 0; round < 30; ++round) {
    run("team modify red prefix [{selector:Sam},{selector:Sam}]");
  }
  EXPECT_TRUE(plain_text(replies.back().lines.at(0)).starts_with("A text that is kept may be at most"));
}

TEST_F(Social, BossBars) {
  EXPECT_EQ(run("bossbar add fight 'Fight'"), "Created custom bossbar [Fight]");
  EXPECT_EQ(run("bossbar set minecraft:fight players @a"), "Custom bossbar [Fight] now has 2 player(s): Alex, Sam");
  EXPECT_EQ(run("bossbar set fight color white"), "! Nothing changed. That's already the color of this bossbar");
  prepare({"execute store result bossbar fight max run list", "bossbar set fight style notched_6"});
  EXPECT_EQ(run("bossbar get fight max"), "Custom bossbar [Fight] has a maximum of 2");
  EXPECT_EQ(run("bossbar remove other"), "! No bossbar exists with the ID 'minecraft:other'");
  EXPECT_TRUE(run("bossbar add Fight 'x'").starts_with("! Invalid ID"));
}

TEST_F(Social, PlayersWithoutALevelGetNoSelectors) {
  EXPECT_EQ(run("w Alex where is @a[", "Sam"), "You whisper to Alex: where is @a[");
  EXPECT_EQ(heard_by("Alex"), "Sam whispers to you: where is @a[");
  EXPECT_TRUE(run("msg @p[x=0,y=0,z=0] hi", "Sam").starts_with("! Selector not allowed"));
  run("me sees @a", "Alex");
  EXPECT_EQ(broadcasts.back(), "* Alex sees Alex, Sam");
  EXPECT_EQ(run("help msg", "Sam"), "/msg <targets> <message>");
  EXPECT_EQ(run("help", "Sam").find("/tellraw"), std::string::npos);
  const auto tree = commands::command_tree(highest_permission_level);
  EXPECT_EQ(result_of("help"), std::ssize(tree.front().children));
}

TEST_F(Social, TextIsFilledInForEachReader) {
  prepare(
      {"scoreboard players set Alex n 1", "scoreboard players set Sam n 2",
       "tellraw @a [{selector:'@a',separator:'+'},' ',{score:{name:'*',objective:n}},{score:{name:no,objective:n}}]"});
  EXPECT_EQ(heard_by("Sam"), "Alex+Sam 2");
  prepare({"scoreboard players display numberformat Sam n fixed 'two'"});
  EXPECT_EQ(run("title @a subtitle {score:{name:'*',objective:n}}"), "Showing new subtitle for 2 players");
  EXPECT_EQ(plain_text(last_shown<displays::Title>("Alex").text), "1");
  EXPECT_EQ(plain_text(last_shown<displays::Title>("Sam").text), "two");
  EXPECT_EQ(last_shown<displays::Title>("Sam").place, displays::Title::Place::subtitle);
  EXPECT_EQ(run("tellraw @a {score:{name:'@a',objective:n}}"),
            "! Only one entity is allowed, but the provided selector allows more than one");
  EXPECT_TRUE(run("tellraw @a {color:red}").starts_with("! Invalid chat component"));
  EXPECT_TRUE(run("tellraw @a {selector:'@x'}").starts_with("! Invalid chat component"));
}

TEST_F(Social, SoundsAndParticlesReachThoseNearEnough) {
  EXPECT_EQ(run("playsound a:b voice @a 20 -60 0"), "Played sound a:b to Sam");
  EXPECT_EQ(run("playsound a:b voice Alex 90 -60 0"), "! The sound is too far away to be heard");
  prepare({"playsound a:b voice Alex 90 -60 0 1 1 0.25"});
  EXPECT_EQ(last_shown<displays::PlaySound>("Alex").sound.at, (Vec3{2.5, -60, 0.5}));
  EXPECT_EQ(last_shown<displays::PlaySound>("Alex").sound.volume, 0.25F);
  EXPECT_EQ(run("stopsound Sam voice a:b"), "Stopped sound 'a:b' on source 'voice'");
  EXPECT_EQ(result_of("particle dust{color:[1,0,0],scale:2} 40 -60 0"), 1);
  EXPECT_EQ(last_shown<displays::Particles>("Sam").options.color, static_cast<std::int32_t>(0xffff0000));
  EXPECT_EQ(result_of("particle flame 400 -60 0 0 0 0 0 1 force"), 2);
  EXPECT_EQ(run("execute in the_nether run particle flame"), "! The particle was not visible for anybody");
  EXPECT_TRUE(run("particle dust{scale:1}").starts_with("! Can't parse particle options: color is missing"));
  start("execute as @a at @s run particle flame");
  EXPECT_LE(finish(), 3);
}

TEST_F(Social, TagsAndNames) {
  EXPECT_EQ(run("summon pig 3 -60 3 {Tags:[b,a],CustomName:'Babe',NoAI:1}"), "Summoned new Babe");
  prepare({"summon pig 4 -60 3 {NoAI:1}"});
  EXPECT_EQ(result_of("tag @e add a"), 3);
  EXPECT_EQ(run("tag @e[tag=a,tag=b] list"), "Babe has 2 tags: a, b");
  EXPECT_EQ(result_of("tag @e[tag=!b] remove a"), 3);
  EXPECT_EQ(result_of("execute if entity @e[tag=]"), 3);
  EXPECT_EQ(run("tag Sam remove a"), "! Target does not have this tag");
  // The limit applies after the scores.
  prepare({"scoreboard players set @e[type=pig,name=!Babe] n 1", "tag @n[scores={n=1}] add c"});
  EXPECT_EQ(run("tag @e[tag=c] list"), "Pig has 1 tags: c");
  EXPECT_EQ(result_of("execute if entity @e[level=0]"), 2);
  EXPECT_EQ(result_of("execute if entity @e[level=1..]"), 0);
}

TEST_F(Social, ExecuteMovesAndTurns) {
  EXPECT_EQ(place_after("positioned 3.7 -59.5 -2.2 align xz"), (Vec3{3, -59.5, -3}));
  EXPECT_EQ(place_after("rotated 90 0", "^ ^ ^2"), (Vec3{-1.5, -60, 0.5}));
  EXPECT_EQ(place_after("facing 9.5 -60 0.5", "^ ^ ^2"), (Vec3{2.5, -60, 0.5}));
  EXPECT_EQ(place_after("facing entity Sam feet", "^ ^ ^5"), (Vec3{5.5, -60, 0.5}));
  EXPECT_NEAR(place_after("anchored eyes at @s", "^ ^ ^").y, -60 + 1.62, 1e-6);
  EXPECT_EQ(place_after("anchored eyes positioned ~ ~ ~", "^ ^ ^").y, -60);
  prepare({"setblock 7 -50 7 oak_leaves[persistent=true]"});
  EXPECT_EQ(place_after("positioned 7 0 7 positioned over motion_blocking").y, -49);
  EXPECT_EQ(place_after("positioned 7 0 7 positioned over motion_blocking_no_leaves").y, -60);
  EXPECT_EQ(run("execute summon pig run tag @s add new"), "Added tag 'new' to Pig");
}

TEST_F(Social, ExecuteTestsAndStores) {
  EXPECT_EQ(result_of("fill 2 -60 2 3 -60 4 stone"), 6);
  EXPECT_EQ(run("execute if blocks 2 -60 2 3 -59 2 2 -60 4 all"), "Test passed. Count: 4");
  EXPECT_EQ(run("execute if blocks 2 -60 2 3 -59 2 2 -60 5 all"), "! Test failed");
  EXPECT_EQ(run("execute if blocks 2 -59 2 3 -59 2 2 -60 2 masked"), "Test passed. Count: 0");
  EXPECT_EQ(run("execute if biome 0 -60 0 plains if dimension overworld if loaded 0 0 0 unless loaded 9999 0 0"),
            "Test passed");
  prepare({"give Sam oak_log 70"});
  EXPECT_EQ(result_of("execute if items entity @a hotbar.* #logs"), 70);
  EXPECT_EQ(result_of("execute if items entity Sam weapon.mainhand *"), 64);
  EXPECT_EQ(run("execute if items block 2 -60 2 container.0 *"), "! Source position 2, -60, 2 is not a container");
  run("execute as @a store result score @s n store success score #had n run clear @s oak_log 0");
  EXPECT_EQ(score("Alex"), 0);
  EXPECT_EQ(score("Sam"), 70);
  EXPECT_EQ(score("#had"), 1);
  EXPECT_EQ(run("execute if score Sam n > Alex n unless score none n matches ..0"), "Test passed");
  prepare({"time set 100"});
  EXPECT_NEAR(result_of("time query daytime").value(), 100, 2);
}

TEST_F(Social, ABlockRunsCommandsAsAGameMaster) {
  const CommandSource block{.world = WorldId{1},
                            .placement = {{9.5, -60, 0.5}},
                            .automaton = Automaton{.block = BlockPos{9, -60, 0}, .name = literal("@")}};
  start("say @p", block);
  start("op Sam", block);
  finish();
  EXPECT_EQ(broadcasts.back(), "[@] Sam");
  EXPECT_FALSE(replies.back().succeeded);
}

}  // namespace
}  // namespace orrery::testing
