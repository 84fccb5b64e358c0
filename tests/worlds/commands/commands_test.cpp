#include <gtest/gtest.h>

#include "tests/worlds/commands/test_server.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery::testing {
namespace {

class Commands : public ::testing::Test, public TestServer {
 protected:
  Vec3 position(const std::string& name) { return player(name).body->position; }
  std::string names(const std::string& selector, const std::string& sender = "") {
    EXPECT_EQ(run("say " + selector, sender), "");
    return broadcasts.back().substr(broadcasts.back().find(' ') + 1);
  }
};

TEST_F(Commands, OperatorsAreMadeAndUnmade) {
  join("Alex");
  EXPECT_EQ(run("op Alex", "Alex"), "! Unknown or incomplete command. See below for error\nop Alex<--[HERE]");
  EXPECT_EQ(run("op alex"), "Made Alex a server operator");
  EXPECT_EQ(replies.back().lines.at(0).content, "commands.op.success");
  EXPECT_EQ(run("op @a"), "! Nothing changed. The player already is an operator");
  EXPECT_EQ(run("op Absent", "Alex"), "Made Absent a server operator");
  EXPECT_EQ(permission_level(shared(), uuid_of("Absent"), "ABSENT"), 4);
  start("deop Alex", "Alex");
  EXPECT_TRUE(run("stop", "Alex").starts_with("! Unknown"));
  EXPECT_FALSE(stopped);
  EXPECT_EQ(run("stop"), "Stopping the server");
  EXPECT_TRUE(stopped);
}

TEST_F(Commands, NobodyGainsALevelThroughAnotherCommand) {
  join("Alex", 3);
  join("Owner", 4);
  join("Sam");
  EXPECT_TRUE(run("execute as Owner run stop", "Alex").starts_with("! Unknown"));
  EXPECT_TRUE(run("world delete the_nether", "Alex").starts_with("! Incorrect argument"));
  run("op Sam", "Alex");
  EXPECT_EQ(permission_level(shared(), uuid_of("Sam"), "Sam"), 3);
}

TEST_F(Commands, OtherOperatorsAndTheLogAreTold) {
  join("Alex", 4);
  join("Sam", 2);
  join("Kim");
  run("time set 5", "Alex");
  const std::vector<std::string> notice{"[Alex: Set minecraft:overworld to 5 tick(s)]"};
  EXPECT_EQ(logged, notice);
  EXPECT_EQ(told, (std::map<Uuid, std::vector<std::string>>{{uuid_of("Sam"), notice}}));
}

TEST_F(Commands, AnAddressIsBannedInAnySpellingOrByItsPlayer) {
  join("Alex");
  join("Sam");
  EXPECT_EQ(run("ban-ip Alex noise"), "Banned IP 192.0.2.1: noise\nThis ban affects 1 player(s): Alex");
  EXPECT_EQ(run("ban-ip ::ffff:192.0.2.1"), "! Nothing changed. That IP is already banned");
  EXPECT_EQ(run("ban-ip 2001:DB8:0:0:0:0:0:1"), "Banned IP 2001:db8::1: Banned by an operator.");
  for (const std::string bad : {"Nobody", "192.0.2", "192.0.2.256", "abcd", "192.0.2.0/24"}) {
    EXPECT_EQ(run("ban-ip " + bad), "! Invalid IP address or unknown player");
  }
  EXPECT_EQ(expulsion(shared(), {.address = "192.0.2.1"}), translate("multiplayer.disconnect.ip_banned"));
  EXPECT_FALSE(refusal(shared(), {.address = "192.0.2.11"}));
  EXPECT_EQ(run("pardon-ip 2001:db8::1"), "Unbanned IP 2001:db8::1");
  EXPECT_EQ(run("pardon-ip 2001:db8::1"), "! Nothing changed. That IP isn't banned");
  EXPECT_EQ(run("pardon-ip Kim"), "! Invalid IP address");
  EXPECT_EQ(run("banlist ips"), "There are 1 ban(s):\n192.0.2.1 was banned by Server: noise");
  EXPECT_EQ(run("banlist players"), "There are no bans");
}

TEST_F(Commands, ABanEndsAtItsDate) {
  shared_state().bans = {{{"Kim"}, "a day", "Server", 86'400}};
  shared_state().address_bans = {{"192.0.2.9", "an hour", "Server", 3600}};
  EXPECT_EQ(plain_text(*refusal(shared(), {.address = "192.0.2.9", .now = 3599})),
            "Your IP address is banned from this server.\nReason: an hour\n"
            "Your ban will be removed on 1970-01-01 01:00:00 UTC");
  EXPECT_FALSE(refusal(shared(), {.address = "192.0.2.9", .now = 3600}));
  EXPECT_TRUE(expulsion(shared(), {.name = "Kim", .now = 86'399}));
  EXPECT_FALSE(expulsion(shared(), {.name = "Kim", .now = 86'400}));
  now_s = 3600;
  EXPECT_EQ(run("banlist"), "There are 1 ban(s):\nKim was banned by Server: a day (until 1970-01-02 00:00:00 UTC)");
  now_s = 86'400;
  EXPECT_EQ(run("ban Kim again"), "Banned Kim: again");
}

TEST_F(Commands, BansAndTheWhitelist) {
  EXPECT_EQ(run("banlist"), "There are no bans");
  EXPECT_EQ(run("ban Kim"), "Banned Kim: Banned by an operator.");
  EXPECT_EQ(run("ban Sam 100%s \"rude\""), "Banned Sam: 100%s \"rude\"");
  EXPECT_EQ(run("pardon kim"), "Unbanned kim");
  EXPECT_EQ(run("pardon Kim"), "! Nothing changed. The player isn't banned");
  EXPECT_EQ(run("banlist players"), "There are 1 ban(s):\nSam was banned by Server: 100%s \"rude\"");
  EXPECT_EQ(run("whitelist off"), "! Whitelist is already turned off");
  prepare({"whitelist on", "whitelist add Kim", "whitelist add Lee", "whitelist add Max", "whitelist remove Lee"});
  EXPECT_EQ(run("whitelist list"), "There are 2 whitelisted player(s): Kim, Max");
  EXPECT_TRUE(refusal(shared(), {uuid_of("Lee"), "Lee"}));
}

TEST_F(Commands, ListKickAndSayNeedNoWorld) {
  join("Alex");
  join("Sam");
  EXPECT_EQ(run("list", "Sam"), "There are 2 of a max of 20 players online: Alex, Sam");
  EXPECT_EQ(run("/say hello @a, mail me @ home\r"), "");
  EXPECT_EQ(broadcasts.back(), "[Server] hello Alex, Sam, mail me @ home");
  EXPECT_EQ(run("kick Sam too loud"), "Kicked Sam: too loud");
  EXPECT_EQ(kicked.at(uuid_of("Sam")), "too loud");
  EXPECT_EQ(run("kick Kim"), "! No player was found");
  EXPECT_EQ(requests, 0);
}

TEST_F(Commands, HelpShowsWhatTheSenderMayUse) {
  join("Alex");
  EXPECT_EQ(run("help", "Alex"),
            "/help [<command>]\n/list [uuids]\n/me <action>\n/msg <targets> <message>\n/teammsg <message>\n"
            "/tell -> msg\n/tm -> teammsg\n/trigger <objective> [add|set]\n/w -> msg");
  EXPECT_EQ(run("help give", "Alex"), "! Unknown command or insufficient permissions");
  EXPECT_EQ(run("help give"), "/give <targets> <item> [<count>]");
  EXPECT_EQ(run("help stop"), "/stop");
}

TEST_F(Commands, TeleportInEachForm) {
  join("Alex", 2);
  join("Sam");
  EXPECT_EQ(run("tp 1 2 3"), "! An entity is required to run this command here");
  EXPECT_EQ(run("tp 100 -50 -7.0", "Alex"), "Teleported Alex to 100.500000, -50.000000, -7.000000");
  run("tp @s ~1 ~ ~-1 90 0", "Alex");
  EXPECT_EQ(position("Alex"), (Vec3{101.5, -50, -8}));
  run("tp ^1 ^2 ^3", "Alex");
  EXPECT_EQ(position("Alex"), (Vec3{98.5, -48, -7}));
  EXPECT_EQ(run("teleport Sam Alex"), "Teleported Sam to Alex");
  EXPECT_EQ(player("Sam").body->rotation, (Rotation{90, 0}));
  run("tp Sam 0 0 0 facing 5 5 0");
  EXPECT_EQ(player("Sam").body->rotation, (Rotation{-90, -45}));
  run("tp Alex 0 0 10 facing entity Sam feet");
  EXPECT_EQ(player("Alex").body->rotation, (Rotation{-180, 0}));
  EXPECT_EQ(run("tp Sam", "Alex"), "Teleported Alex to Sam");
  EXPECT_EQ(run("tp @a 30000000 0 0"), "! Invalid position for teleport");
}

TEST_F(Commands, ACommandTypedBeforeATeleportRunsWhereItEnded) {
  join("Alex", 2);
  start("execute in the_nether run tp @s 8 10 8", "Alex");
  start("tp ~ ~1 ~", "Alex");
  start("setblock ~ ~5 ~ gold_block", "Alex");
  finish();
  EXPECT_EQ(world_of("Alex"), "the_nether");
  EXPECT_EQ(block({8, 16, 8}, "the_nether"), "gold_block");
}

TEST_F(Commands, WorldsAreCreatedEnteredAndDeleted) {
  join("Alex");
  EXPECT_EQ(run("world create minecraft:arena void -9000000000"), "Created world arena");
  EXPECT_EQ(find_world("arena")->seed, -9'000'000'000);
  EXPECT_EQ(find_world("arena")->generator, "void");
  EXPECT_EQ(run("world create ../up"), "! a name is 1 to 64 lower-case letters, digits, _ or -");
  EXPECT_EQ(run("world list"), "There are 3 world(s): overworld, the_nether, arena");
  EXPECT_EQ(run("world tp Alex minecraft:the_nether"), "Teleported Alex to the_nether");
  EXPECT_EQ(view("the_nether").entities_with<Player>().size(), 1);
  EXPECT_EQ(run("world delete arena"), "Deleted world arena");
  EXPECT_EQ(run("world tp Alex arena"), "! Unknown dimension 'minecraft:arena'");
}

TEST_F(Commands, GameModeTellsWhomItChanged) {
  join("Alex", 2);
  join("Sam");
  EXPECT_EQ(run("gamemode creative"), "! A player is required to run this command here");
  EXPECT_EQ(run("gamemode creative @a", "Alex"),
            "Set own game mode to Creative Mode\nSet Sam's game mode to Creative Mode");
  EXPECT_EQ(told[uuid_of("Sam")], std::vector<std::string>{"Your game mode has been updated to Creative Mode"});
  EXPECT_EQ(player("Sam").abilities->mode, GameMode::creative);
  EXPECT_EQ(run("gamemode creative Sam"), "");
}

TEST_F(Commands, GiveAndClear) {
  join("Alex");
  EXPECT_EQ(run("clear Alex"), "! No items were found on player Alex");
  EXPECT_EQ(run("give Alex oak_log 70"), "Gave 70 [Oak Log] to Alex");
  prepare({"give Alex minecraft:iron_sword[damage=7, enchantments={sharpness:2}]", "give Alex iron_sword"});
  const ItemStack sword = player("Alex").inventory->stacks[slots::first_hotbar + 2];
  EXPECT_EQ(sword.item, items::iron_sword);
  EXPECT_EQ(*sword.components->get<std::int32_t>("minecraft:damage"), 7);
  EXPECT_EQ(run("give Alex iron_sword 101"), "! Can't give more than 100 of [Iron Sword]");
  EXPECT_EQ(run("clear Alex #logs 0"), "Found 70 matching item(s) on player Alex");
  EXPECT_EQ(run("clear Alex oak_log 65"), "Removed 65 item(s) from player Alex");
  EXPECT_EQ(run("clear Alex *[damage=7]"), "Removed 1 item(s) from player Alex");
  EXPECT_EQ(run("clear @a"), "Removed 6 item(s) from player Alex");
  EXPECT_EQ(*player("Alex").inventory, Inventory{});
}

TEST_F(Commands, SetBlockWaitsForItsWorldAndChunk) {
  EXPECT_EQ(run("setblock 900 0 -900 oak_slab[ type = top ]"), "Changed the block at 900, 0, -900");
  EXPECT_EQ(block({900, 0, -900}), "oak_slab[type=top,waterlogged=false]");
  EXPECT_EQ(run("setblock 900 0 -900 oak_slab[type=top]"), "! Could not set the block");
  EXPECT_EQ(run("setblock 900 0 -900 stone keep"), "! Could not set the block");
  EXPECT_EQ(run("setblock 900 0 -900 air destroy"), "Changed the block at 900, 0, -900");
  EXPECT_EQ(names("@e"), "Oak Slab");
  EXPECT_EQ(run("setblock 0 320 0 stone"), "! That position is out of this world!");
  EXPECT_EQ(run("execute in the_nether run setblock 0 -1 0 stone"), "! That position is out of this world!");
}

TEST_F(Commands, FillInEachMode) {
  EXPECT_EQ(run("fill 2 2 2 -2 -2 -2 stone outline"), "Successfully filled 98 block(s)");
  EXPECT_EQ(run("fill 2 2 2 -2 -2 -2 oak_log keep"), "Successfully filled 27 block(s)");
  EXPECT_EQ(run("fill 2 2 2 -2 0 -2 dirt replace #logs[axis=y]"), "Successfully filled 18 block(s)");
  EXPECT_EQ(run("fill 2 2 2 -2 -2 -2 stone hollow"), "Successfully filled 27 block(s)");
  EXPECT_EQ(block({0, 0, 0}), "air");
  EXPECT_EQ(run("fill 0 0 0 1 1 1 air"), "! No blocks were filled");
  EXPECT_EQ(run("fill 0 0 0 256 255 255 air"),
            "! Too many blocks in the specified area (maximum 16777216, but specified 16842752)");
  EXPECT_EQ(run("fill 0 0 0 9000000 0 0 air"), "! A fill may touch at most 66049 chunks");
  EXPECT_TRUE(run("fill -29999999 -19999999 -29999999 29999999 19999999 29999999 air").starts_with("! Too many"));
}

TEST_F(Commands, ABigFillTakesBoundedSteps) {
  EXPECT_EQ(run("fill -20 -61 -20 19 -12 19 air"), "Successfully filled 1600 block(s)");
  EXPECT_EQ(run("fill -20 -64 -20 19 -15 19 glass"), "Successfully filled 80000 block(s)");
  EXPECT_LE(most_blocks_in_a_tick, commands::limits::fill_blocks_per_tick);
  start("fill 0 -62 0 3199 -62 0 dirt");
  EXPECT_GE(finish(), 200 / commands::limits::fill_chunks_per_tick);
}

TEST_F(Commands, SummonTakesTheTagsOfEachKind) {
  prepare({"summon falling_block 5 99 5 {BlockState:{Name:oak_log,Properties:{axis:x}}}",
           "summon tnt 9 99 9 {fuse:900}", "summon experience_orb 9 99 0 {Value:37}",
           "summon pig 3 -60 3 {NoAI:1b,Health:3}"});
  const auto only = [&]<class Component>(const Component& /*kind*/) {
    return view().get<Component>(view().entities_with<Component>().at(0));
  };
  EXPECT_EQ(data::state_text(only(FallingBlock{}).state), "oak_log[axis=x]");
  EXPECT_GT(only(Fuse{}).ticks, 800);
  EXPECT_EQ(only(ExperienceOrb{}).points, 37);
  EXPECT_EQ(view().get<Health>(view().entities_with<Mindless>().at(0)).points, 3);
  EXPECT_EQ(run("summon tnt 0 0 0 {fuse:-1}"), "! fuse must be a number from 0 to 32767");
  EXPECT_EQ(run("summon pig 0 0 0 {Health:0}"), "! Health must be above 0");
  EXPECT_TRUE(run("summon falling_block 0 0 0 {BlockState:{Name:no}}").starts_with("! BlockState must be"));
}

TEST_F(Commands, SummonTakesTheTagsThatAreSimulated) {
  EXPECT_EQ(run("summon pig 3 -60 3 {NoAI:1b, Rotation:[450f,0f]}"), "Summoned new Pig");
  const Body& pig = view().get<Body>(view().entities_with<Mindless>().at(0));
  EXPECT_EQ(pig.position, (Vec3{3.5, -60, 3.5}));
  EXPECT_EQ(pig.rotation.yaw, 90);
  EXPECT_EQ(run("summon item 0 9 0 {Item:{id:\"minecraft:diamond\",count:5},Motion:[0.5,0,99]}"),
            "Summoned new Diamond");
  const EntityId item = view().entities_with<DroppedItem>().at(0);
  EXPECT_EQ(view().get<DroppedItem>(item).stack, (ItemStack{items::diamond, 5}));
  EXPECT_GT(view().get<Body>(item).velocity.x, 0.4);
  EXPECT_EQ(view().get<Body>(item).velocity.z, 0);
  EXPECT_TRUE(run("summon pig 0 0 0 {fuse:3}").starts_with("! The tag 'fuse' is not supported"));
  EXPECT_EQ(run("summon pig 0 0 0 {Motion:[1]}"), "! Motion must be a list of 3 numbers");
  EXPECT_EQ(run("summon item 0 0 0 {Item:{id:egg,count:17}}"), "! Egg can only stack up to 16");
  EXPECT_EQ(run("kill @e"), "Killed 2 entities");
  EXPECT_EQ(run("kill @e[type=pig]"), "! No entity was found");
}

TEST_F(Commands, SelectorsSpanWorldsUnlessTheyNameAPlace) {
  join("Alex", 2);
  join("Sam");
  prepare({"tp Alex 0 -60 0 0 0", "execute in the_nether run tp Sam 2 -60 0 170 45", "gamemode creative Sam",
           "summon pig 5 -60 0 {NoAI:1}", "execute in the_nether run summon cow 9 -60 0 {NoAI:1}",
           "world create idle"});
  const std::pair<std::string, std::string> cases[] = {
      {"@e", "Alex, Pig, Sam, Cow"},
      {"@e[sort=furthest,limit=3]", "Cow, Pig, Sam"},
      {"@e[distance=1..]", "Pig"},
      {"@e[distance=..5]", "Alex, Pig"},
      {"@e[x=4,dx=0]", ""},
      {"@e[x=7,dx=-2]", "Pig"},
      {"@e[type=!player,type=!minecraft:pig]", "Cow"},
      {"@e[type=!#undead,type=!player,name=!Cow]", "Pig"},
      {"@e[type=#undead]", ""},
      {"@e[name=\"Cow\"]", "Cow"},
      {"@a[gamemode=!survival]", "Sam"},
      {"@a[y_rotation=160..-160]", "Sam"},
      {"@a[x_rotation=..10]", "Alex"},
      {"@n[type=!player]", "Pig"},
      {"@p", "Alex"},
      {"@s[gamemode=creative]", ""},
      {"@s[gamemode=survival]", "Alex"},
  };
  for (const auto& [selector, expected] : cases) {
    EXPECT_EQ(names(selector, "Alex"), expected) << selector;
  }
  std::set<std::string> drawn;
  for (int draw = 0; draw < 20; ++draw) {
    drawn.insert(names("@r"));
  }
  EXPECT_EQ(drawn, (std::set<std::string>{"Alex", "Sam"}));
  EXPECT_FALSE(awake(find_world("idle")->id));
  const Uuid pig = view().get<Identity>(view().entities_with<Mindless>().at(0)).uuid;
  EXPECT_EQ(run("kill " + to_string(pig)), "Killed Pig");
}

TEST_F(Commands, ASelectorLoadsItsAreaUnlessThatIsTooLarge) {
  prepare({"world create idle"});
  for (const std::string selector : {"@e[distance=..200]", "@e[distance=1..]", "@e[dx=9999]", "@a[distance=..5]"}) {
    EXPECT_EQ(run("execute in idle if entity " + selector), "! Test failed");
    EXPECT_FALSE(awake(find_world("idle")->id)) << selector;
  }
  EXPECT_EQ(run("execute in idle if entity @e[x=100,z=0,dx=20]"), "! Test failed");
  EXPECT_NE(view("idle").column({7, 0}), nullptr);
  EXPECT_FALSE(view("idle").ticking({8, 0}));
}

TEST_F(Commands, AMobIsTeleportedToAnotherWorldOnce) {
  prepare({"summon pig", "execute in the_nether run tp @e[type=pig] 0 9 0"});
  for (int ticks = 0; ticks < 5; ++ticks) {
    tick();
  }
  EXPECT_EQ(view().entity_count(), 0);
  EXPECT_EQ(view("the_nether").entity_count(), 1);
}

TEST_F(Commands, ExecuteChangesTheSourceAndTests) {
  prepare({"summon pig 1 -60 1 {NoAI:1}", "summon pig 4 -50 4 {NoAI:1}"});
  EXPECT_EQ(run("execute as @e at @s if block ~ ~-1 ~ grass_block run setblock ~ ~3 ~ stone"),
            "Changed the block at 1, -57, 1");
  EXPECT_EQ(run("execute at @e unless block ~ ~-1 ~ #dirt positioned ~1 ~ ~ if entity @e[distance=..2]"),
            "Test passed. Count: 1\nTest passed. Count: 1");
  EXPECT_EQ(run("execute positioned 80 9 -16 in the_nether run setblock ~ ~ ~ stone"),
            "Changed the block at 10, 9, -2");
  EXPECT_EQ(run("execute unless entity @e"), "! Test failed. Count: 2");
  EXPECT_EQ(run("execute if block 0 0 0 air"), "Test passed");
  EXPECT_EQ(run("execute if block 0 0 0 stone run stop"), "! Test failed");
  EXPECT_EQ(run("execute as @e[limit=1] run say oink"), "");
  EXPECT_EQ(broadcasts.back(), "[Pig] oink");
  EXPECT_FALSE(stopped);
}

TEST_F(Commands, BranchesAreBoundedAndShareTicks) {
  for (int pig = 0; pig < 300; ++pig) {
    start("summon pig " + std::to_string(pig % 16) + " " + std::to_string(pig) + " 0 {NoAI:1}");
  }
  finish();
  start("execute as @e at @s run tp @s ~ ~ ~1");
  EXPECT_LE(finish(), 4);
  EXPECT_EQ(replies.back().lines.size(), commands::limits::branched_reply_lines + 1);
  EXPECT_EQ(run("execute if entity @e[x=0,y=0,z=1.5,dx=16,dy=300,dz=0]"), "Test passed. Count: 300");
  EXPECT_EQ(run("execute as @e as @e run stop"), "! Maximum number of contexts (65536) reached");
}

TEST_F(Commands, EachGroupHasItsOwnTime) {
  prepare({"world create lobby"});
  EXPECT_EQ(run("execute in lobby run time set 1.5d"), "Set minecraft:overworld to 36000 tick(s)");
  EXPECT_EQ(run("execute in lobby run time query day repetition"), "Timeline minecraft:day has passed 1 repetition(s)");
  EXPECT_EQ(run("execute in lobby run time set noon"), "Set minecraft:overworld to time marker minecraft:noon");
  // The answer came a tick after the clock was read.
  EXPECT_EQ(day_time(shared(), "lobby", cycle()), 54'001);
  EXPECT_EQ(run("time query time"), "Clock minecraft:overworld is at " + std::to_string(cycle()) + " tick(s)");
  EXPECT_EQ(run("time add -9d"), "Set minecraft:overworld to 0 tick(s)");
  EXPECT_EQ(run("time set dusk"), "! Time marker minecraft:dusk does not exist for clock minecraft:overworld");
}

TEST_F(Commands, AScriptSharesTicksAndKeepsItsOrder) {
  for (int line = 0; line < 1000; ++line) {
    start(std::string("execute in overworld run setblock 0 0 0 ") + (line % 2 == 0 ? "stone" : "dirt"));
  }
  start("nonsense");
  start("execute if block 0 0 0 dirt run say done");
  EXPECT_LE(finish(), 8);
  for (std::size_t line = 0; line < replies.size(); ++line) {
    ASSERT_EQ(replies[line].succeeded, line != 1000) << line;
  }
  EXPECT_EQ(broadcasts.size(), 1);
}

TEST_F(Commands, NothingOvertakesAnEarlierCommand) {
  join("Alex");
  start("setblock 5000 0 0 stone");
  start("say after");
  start("give Alex stone");
  tick();
  EXPECT_TRUE(broadcasts.empty());
  EXPECT_EQ(requests, 1);
  start("execute in the_nether run summon pig");
  EXPECT_EQ(run("kill @e[type=pig]"), "Killed Pig");
}

TEST_F(Commands, AStalledSenderHasABoundedQueueAndHoldsUpNobody) {
  join("Alex", 4);
  disk_stalled = true;
  start("save-all flush", "Alex");
  for (std::size_t line = 0; line < commands::limits::player_queue_commands; ++line) {
    start("list", "Alex");
  }
  start("list");
  tick();
  ASSERT_EQ(replies.size(), 2);
  EXPECT_FALSE(replies[0].succeeded);
  EXPECT_TRUE(replies[1].succeeded);
  disk_stalled = false;
  finish();
  EXPECT_EQ(replies[2].lines.back().content, "commands.save.success");
}

}  // namespace
}  // namespace orrery::testing
