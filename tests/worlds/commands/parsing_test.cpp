#include <map>

#include <gtest/gtest.h>

#include "tests/worlds/commands/test_server.hpp"
#include "worlds/commands/parsing/parse_line.hpp"
#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/data/language.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::commands {
namespace {

using testing::TestServer;
using Strings = std::vector<std::string>;

std::string repeated(const std::string& text, int times) {
  std::string result;
  for (int time = 0; time < times; ++time) {
    result += text;
  }
  return result;
}

TEST(Syntax, AnErrorNamesItsCauseAndPlace) {
  // The place is marked with |.
  const std::pair<std::string, std::string> cases[] = {
      {"|frobnicate", "Unknown or incomplete command. See below for error"},
      {"give Alex|", "Unknown or incomplete command. See below for error"},
      {"stop |now", "Incorrect argument for command"},
      {"give Alex stone 3|x", "Expected whitespace to end one argument, but found trailing data"},
      {"give Alex stone |0", "Integer must not be less than 1: found 0"},
      {"give Alex stone |99999999999", "Invalid integer '99999999999'"},
      {"give Alex |stoan", "Unknown item 'minecraft:stoan'"},
      {"give Alex stone[|damage=1,minecraft:damage=2]",
       "Item component 'minecraft:damage' was repeated, but only one value can be specified"},
      {"give Alex stone[|food={}]", "Malformed item: 'food lacks nutrition'"},
      {"give Alex stone[|max_damage=9]", "Malformed item: 'an item cannot both wear out and stack'"},
      {"give |@e stone", "Only players may be affected by this command, but the provided selector includes entities"},
      {"tp @s |@a", "Only one entity is allowed, but the provided selector allows more than one"},
      {"tp @s ~ |^ ~", "Cannot mix world & local coordinates (everything must either use ^ or not)"},
      {"tp |~ ~", "Incomplete (expected 3 coordinates)"},
      {"setblock |1 2", "Incomplete (expected 3 coordinates)"},
      {"setblock 1 |2.5 3 stone", "Invalid integer '2.5'"},
      {"setblock 1 2 3 oak_log[axis=|w]", "Block minecraft:oak_log does not accept 'w' for axis property"},
      {"setblock 1 2 3 stone[|axis=x]", "Block minecraft:stone does not have property 'axis'"},
      {"setblock 1 2 3 |#logs", "Tags aren't allowed here; only actual blocks are"},
      {"fill 1 2 3 1 2 3 air replace chest|{Items:[]}", "Blocks cannot be matched by their data"},
      {"kill |@x", "Unknown selector type '@x'"},
      {"kill @e[|colour=red]", "Unknown option 'colour'"},
      {"kill @e[|nbt={}]", "The selector option 'nbt' is not supported"},
      {"kill @e[type=pig,|type=cow]", "Option 'type' isn't applicable here"},
      {"kill @s[|limit=1]", "Option 'limit' isn't applicable here"},
      {"kill @e[distance=|3..1]", "Min cannot be bigger than max"},
      {"kill @e[limit=1|", "Expected end of options"},
      {"kill |Seventeen_letters", "Invalid name or UUID"},
      {"summon |player", "Can't summon entity of type minecraft:player"},
      {"summon pig 0 0 0 {a:|300b}", "Failed to parse number: 300b"},
      {"gamemode |easy", "Unknown game mode: easy"},
      {"time add 3|w", "Invalid unit"},
      {"say |" + repeated("é", 257), "Chat message was too long (257 > maximum 256 characters)"},
      {"summon pig 0 0 0 {a:" + repeated("[", 32) + "|" + repeated("[", 9000), "NBT may be nested at most 32 deep"},
      {repeated("execute run ", 65) + "|" + repeated("execute run ", 900), "A command may have at most 64 parts"},
      {"|say " + repeated("a", 40'000), "A command may be at most 32767 bytes long"},
  };
  for (auto [line, message] : cases) {
    const std::size_t place = line.find('|');
    const auto parsed = parse_line(line.erase(place, 1), levels::owner);
    ASSERT_FALSE(parsed) << line;
    EXPECT_EQ(plain_text(parsed.error().message), message);
    EXPECT_EQ(parsed.error().position, place) << message;
  }
}

TEST(Syntax, ThePlaceIsShownWithoutSplittingACharacter) {
  EXPECT_EQ(plain_text(point_at("give Alex stone 0", 16)), "...lex stone 0<--[HERE]");
  EXPECT_EQ(plain_text(point_at("say €€€€ @x", 17)), "...€€€ @x<--[HERE]");
}

TEST(Snbt, ReadsEachType) {
  using nbt::Tag;
  const std::pair<std::string, Tag> cases[] = {
      {"-128b", {std::int8_t{-128}}},
      {"true", {std::int8_t{1}}},
      {"0b", {std::int8_t{0}}},
      {"+3S", {std::int16_t{3}}},
      {"1_000", {1000}},
      {"0xFb", {251}},
      {"0b101", {5}},
      {"9000000000L", {std::int64_t{9'000'000'000}}},
      {".5f", {0.5F}},
      {"1e3", {1000.0}},
      {"stone", {std::string("stone")}},
      {R"('a"\'\n\u20ac')", {std::string("a\"'\n€")}},
      {"[ 1, a, ]", {nbt::List{{1}, {std::string("a")}}}},
      {"[B; 1b, -2]", {nbt::ByteArray{1, -2}}},
      {"[L;]", {nbt::LongArray{}}},
      {"{ b : 1, \"a:a\": {} }", {nbt::Compound({{"a:a", {nbt::Compound{}}}, {"b", {1}}})}},
  };
  for (const auto& [text, expected] : cases) {
    Reader reader(text);
    EXPECT_TRUE(read_snbt(reader) == expected) << text;
    EXPECT_TRUE(reader.at_end() && !reader.failed()) << text;
  }
  for (const char* text : {"", "{", "{a}", "{:1}", "[1 2]", "[B;300]", "[X;1]", "1e999", "-inf", "'a", R"("\ud800")"}) {
    Reader reader(text);
    read_snbt(reader);
    EXPECT_TRUE(reader.failed()) << text;
  }
}

Strings names_under(const std::vector<TreeNode>& tree, std::int32_t parent) {
  Strings names;
  for (const std::int32_t child : tree.at(parent).children) {
    names.emplace_back(tree.at(child).name);
  }
  return names;
}

TEST(Tree, HoldsWhatALevelPermits) {
  EXPECT_EQ(names_under(command_tree(0), 0),
            (Strings{"help", "list", "me", "msg", "teammsg", "tell", "tm", "trigger", "w"}));
  const std::map<std::string_view, std::string_view> aliases{{"run", ""},        {"tell", "msg"}, {"tm", "teammsg"},
                                                             {"tp", "teleport"}, {"w", "msg"},    {"xp", "experience"}};
  for (int level = 0; level <= levels::owner; ++level) {
    const auto tree = command_tree(level);
    for (const TreeNode& node : tree) {
      EXPECT_TRUE(node.executable || node.redirect || !node.children.empty()) << node.name;
      EXPECT_EQ(node.kind == TreeNode::Kind::argument, !node.parser.name.empty()) << node.name;
      EXPECT_TRUE(node.name != "delete" || level == levels::owner);
      if (node.redirect) {
        EXPECT_EQ(tree.at(*node.redirect).name, aliases.contains(node.name) ? aliases.at(node.name) : "execute");
      }
    }
  }
}

TEST(Tree, CompletesTheEndOfALine) {
  const Strings players{"Alex", "Sam"};
  const Strings worlds{"overworld", "the_end", "the_nether"};
  const auto matches = [&](std::string_view line, int level = 4) {
    return complete(line, level, players, worlds).matches;
  };
  EXPECT_EQ(matches("/ba"), (Strings{"ban", "ban-ip", "banlist"}));
  EXPECT_EQ(matches("/ba", 2), Strings{});
  EXPECT_EQ(matches("kick ", 2), Strings{});
  EXPECT_EQ(matches("world ", 2), (Strings{"list", "tp"}));
  EXPECT_EQ(matches("tp Sam al"), Strings{"Alex"});
  EXPECT_EQ(matches("execute in minecraft:o"), Strings{"minecraft:overworld"});
  EXPECT_EQ(matches("world create a v"), Strings{"void"});
  const Completions deep = complete("/execute as @a run world tp @s the", 4, players, worlds);
  EXPECT_EQ(deep.matches, (Strings{"the_end", "the_nether"}));
  EXPECT_EQ(deep.start, 31);
  EXPECT_EQ(deep.length, 3);
}

void expect_known_keys(const Text& text, const std::string& line) {
  EXPECT_TRUE(text.kind != Text::Kind::translated || (data::english(text.content) && text.content != "command.failed"))
      << plain_text(text) << " from " << printable(line);
  for (const auto* parts : {&text.arguments, &text.children}) {
    for (const Text& part : *parts) {
      expect_known_keys(part, line);
    }
  }
}

std::string mangled(const Strings& lines, Random& random) {
  const Strings pieces{" ",
                       "[",
                       "]",
                       "{",
                       "}",
                       "=",
                       ",",
                       "!",
                       "#",
                       "@",
                       "~",
                       "^",
                       "..",
                       "-",
                       "\"",
                       "\\",
                       ":",
                       "\xff",
                       std::string(1, '\0'),
                       "29999999",
                       "2147483648",
                       repeated("9", 300)};
  const auto pick = [&](const auto& among) { return among[random.below(static_cast<int>(among.size()))]; };
  std::string line = pick(lines);
  for (int edits = random.between(1, 3); edits > 0; --edits) {
    const int at = random.between(0, static_cast<int>(line.size()));
    const std::string other = pick(lines);
    const Strings insertions{"", pick(pieces), pick(pieces),
                             other.substr(random.below(static_cast<int>(other.size())), 9)};
    line.replace(at, random.below(8) == 0 ? line.size() : random.below(3), pick(insertions));
  }
  return line;
}

TEST(Syntax, NoMangledLineThrowsOrGoesUnanswered) {
  const Strings lines{
      "tp @e[type=!pig,distance=..9.5,sort=random,limit=2] ~1 ~ ~-1 facing entity @p eyes",
      "tp Alex ^1 ^2 ^3 ~10 20",
      "teleport @a[x=1,dy=2,y_rotation=1..9,gamemode=!creative] 1 2 3 facing 4 5 6",
      R"(give @r iron_sword[damage=3,custom_data={a:[I;1,2],b:"\u00e9",c:[1.5f,0x1]}] 2)",
      "clear @a #logs[damage=1] 5",
      "setblock ~ ~1 ~ oak_slab[type=top] destroy",
      "fill ~ ~ ~ ~ ~2 ~ glass replace #logs[axis=y] hollow",
      "summon item 1 2 3 {Item:{id:stone,count:2,components:{damage:1}},Motion:[1,2,3],Rotation:[1f,2f]}",
      "execute as @a at @s in the_nether positioned ~ 5 ~ unless block ~ ~ ~ stone if entity @n run kill @e[type=item]",
      "time add 1.5d",
      "time set noon",
      "ban Kim because @a[name='Alex']",
      "world tp Alex minecraft:overworld",
      "gamemode creative @s",
      "help execute as",
  };
  TestServer server;
  server.join("Alex");
  Random random(26);
  int succeeded = 0;
  for (int round = 0; round < 3000; ++round) {
    const std::string line = mangled(lines, random);
    const Completions completions = complete(line, levels::owner, {}, {});
    ASSERT_EQ(completions.start + completions.length, line.size());
    server.run(line);
    succeeded += server.replies.back().succeeded ? 1 : 0;
    ASSERT_TRUE(server.replies.back().succeeded || !server.replies.back().lines.empty()) << printable(line);
    for (const Text& text : server.replies.back().lines) {
      expect_known_keys(text, line);
    }
  }
  EXPECT_GT(succeeded, 100);
}

}  // namespace
}  // namespace orrery::commands
