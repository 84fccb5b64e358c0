// An input is a script of command lines. Each is parsed and completed, then run in real worlds: by the console or, if
// it starts with a slash, by a player who is an operator.

#include <algorithm>
#include <array>

#include "tests/faults/fuzz/harness/seed_tools.hpp"
#include "tests/faults/fuzz/harness/target.hpp"
#include "tests/worlds/commands/test_server.hpp"
#include "worlds/commands/parsing/parse_line.hpp"
#include "worlds/commands/tree.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::fuzz {
namespace {

constexpr std::size_t max_lines = 4;
/// A large fill rightly takes hundreds of ticks, so a script ends at a line that is not answered in this many.
constexpr int patience_ticks = 8;
/// As do a few thousand blocks that break, or that light must flow around.
constexpr std::size_t patience_blocks = 2000;

constexpr std::array scripts{
    "help\nhelp give\nlist\nstop",
    "/say hello @a, é\nkick Alex too loud",
    "op Sam\ndeop Sam\nban Sam why not\npardon Sam",
    "banlist players\nwhitelist add Sam\nwhitelist on\nwhitelist list",
    "replay start overworld a.trace\nreplay stop overworld",
    "save-all flush\nquarantine list\nquarantine restore 0-0-0-0-1",
    "fault throw entity @e 2\nfault stall overworld 5 1\nfault disk ok",
    "/gamemode creative\n/give @s oak_log 70\n/clear @s #logs 3\nclear Alex *[damage=7]",
    R"(give Alex iron_sword[damage=3,custom_name={text:"a",color:red},lore=['b'],enchantments={sharpness:2}] 2)",
    "time set noon\ntime add 1.5d\ntime query day repetition",
    "/tp @s ~1 ~ ~-1 90 0\n/tp ^1 ^2 ^3\ntp Alex 0 -60 9 facing entity @p feet\nteleport @r 1 2 3 facing 5 5 0",
    "world create arena void -9\nworld tp Alex arena\nworld list\nworld delete the_nether",
    "setblock 1 -60 1 chest[facing=east]\nsetblock 1 -60 1 air destroy",
    "fill 2 -58 2 0 -61 0 stone hollow\n/fill ~ ~ ~ ~1 ~-2 ~1 glowstone replace #dirt",
    "summon pig 3 -60 3 {NoAI:1b,Rotation:[450f,0f],Motion:[0.0,1.0,0.0]}\nkill @e[type=!player,limit=1,sort=nearest]",
    "summon item 0 -59 0 {Item:{id:egg,count:7,components:{damage:1}}}\ntp @e[x=0,y=-60,z=0,dx=1,dy=3,dz=1] Alex",
    "kill @a[name=Alex,gamemode=!creative,distance=..20.5,x_rotation=-90..90,y_rotation=..180]",
    "execute as @a at @s if block ~ ~-1 ~ grass_block positioned ~1 ~ ~ unless entity @n[type=pig] run say hi",
    "scoreboard objectives add a dummy {text:x,bold:1b}\nscoreboard players set #n a -7\n"
    "scoreboard players operation @a a %= * a\nscoreboard objectives setdisplay sidebar.team.red a",
    "scoreboard objectives add t trigger\nscoreboard players enable @a t\n/trigger t add 2\n"
    "scoreboard players display numberformat @a[scores={t=1..}] t styled {color:red}",
    "team add red\n/team join red\nteam modify red prefix [{selector:'@a'},'>']\n/tm hello @a[team=!blue]",
    "bossbar add a:b 'B'\nbossbar set a:b players @a\nexecute store result bossbar a:b max run seed\nbossbar list",
    "tellraw @a {score:{name:'*',objective:a},hover_event:{action:show_text,value:{selector:'@e',separator:'-'}}}\n"
    "title @a times 1 2s 3\ntitle @a actionbar {translate:'%s',with:[1]}\n/w Alex hi",
    "particle dust{color:[1,0,0],scale:2} ~ ~ ~ 1 1 1 0.5 9 force @a\nparticle item{item:{id:egg}}\n"
    "particle block{block_state:{Name:oak_log,Properties:{axis:x}}}\n"
    "particle vibration{destination:{type:block,pos:[I;1,2,3]},arrival_in_ticks:9}",
    "playsound a:b voice @a ~99 ~ ~ 1 2 0.5\nstopsound @a * ui.button.click\n/me waves",
    "summon pig 0 -60 0 {Tags:[a,b],CustomName:{text:P}}\ntag @e[tag=a,tag=!c] add c\ntag @e list\nkill @a[level=0]",
    "/execute align xz anchored eyes facing entity @p feet rotated ~5 0 positioned over ocean_floor summon pig run me "
    "x",
    "execute if blocks 0 -61 0 1 -60 1 4 -61 4 masked if biome 0 0 0 #is_ocean\n"
    "execute unless items entity @a hotbar.* #logs if loaded 0 0 0 if dimension overworld",
    "scoreboard objectives add a dummy\nexecute store success score @a a if score x a matches ..3\n"
    "execute if score Alex a >= @p a",
    "/execute in the_nether run tp @s 0 70 0\n/kill",
};

void check_sendable(const Text& text) {
  Bytes bytes;
  ByteWriter out(bytes);
  nbt::write(out, to_nbt(text));
  printable(plain_text(text));
}

bool parses(std::string_view line) {
  const std::array<std::string, 2> names{"Alex", "overworld"};
  const commands::Completions found = commands::complete(line, highest_permission_level, names, names);
  require(found.start + found.length <= line.size(), "a completion lies within its line");

  line.remove_prefix(line.starts_with('/') ? 1 : 0);
  const auto parsed = commands::parse_line(line, highest_permission_level);
  if (!parsed) {
    require(parsed.error().position <= line.size(), "a syntax error lies within its line");
    check_sendable(parsed.error().message);
    check_sendable(commands::point_at(line, parsed.error().position));
  }
  return static_cast<bool>(parsed);
}

/// False if it is still under way.
bool carry_out(testing::TestServer& server, std::string_view line) {
  const std::size_t replies_before = server.replies.size();
  const bool by_player = line.starts_with('/');
  server.start(std::string(line.substr(by_player ? 1 : 0)), by_player ? "Alex" : "");
  for (int ticks = 0; server.replies.size() == replies_before; ++ticks) {
    if (ticks == patience_ticks || server.most_blocks_in_a_tick > patience_blocks) {
      return false;
    }
    server.tick();
  }
  for (const Text& text : server.replies.back().lines) {
    check_sendable(text);
  }
  return true;
}

}  // namespace

std::vector<Bytes> seeds() {
  std::vector<Bytes> inputs;
  inputs.reserve(scripts.size());
  for (const std::string_view script : scripts) {
    inputs.emplace_back(script.begin(), script.end());
  }
  return inputs;
}

bool run(ByteSpan input) {
  const std::vector<ByteSpan> lines = split(input, "\n");
  if (lines.size() > max_lines ||
      !std::all_of(lines.begin(), lines.end(), [](ByteSpan line) { return parses(text_of(line)); })) {
    return false;
  }
  testing::TestServer server;
  server.join("Alex", highest_permission_level);
  for (const ByteSpan line : lines) {
    if (!carry_out(server, text_of(line))) {
      break;
    }
  }
  return true;
}

}  // namespace orrery::fuzz
