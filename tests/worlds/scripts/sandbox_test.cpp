#include <thread>

#include <fmt/core.h>

#include "tests/worlds/scripts/plugin_rig.hpp"
#include "worlds/scripts/call.hpp"
#include "worlds/scripts/engine/library.hpp"
#include "worlds/scripts/engine/machine.hpp"
#include "worlds/scripts/engine/values.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/store/digest.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::testing {
namespace {

/// `body` is on line 3, in a command that has written first.
std::string command_with(const std::string& body, const std::string& before = "") {
  return before +
         "\norrery.command('go', function(world, sender) world:set_block(3, -60, 3, 'stone') world:set('k', 1)" +
         " world:after(5, 'later') world:broadcast('hello') orrery.shared.set('k', 1)\n" + body +
         "\nend) orrery.handler('later', function() end)";
}

struct Misdeed {
  const char* body;
  const char* error;
  const char* before = "";
};

void expect_undone(const Misdeed& misdeed) {
  SCOPED_TRACE(misdeed.body);
  PluginRig rig(command_with(misdeed.body, misdeed.before));
  const Digest before = rig.world("overworld").digest();
  EXPECT_TRUE(has(rig.say("go", "Alex"), misdeed.error));
  EXPECT_TRUE(has(rig.take_failures(), "plugin p (command go)"));
  for (const Table table : {Table::blocks, Table::plugins, Table::plugin_values, Table::plugin_timers}) {
    EXPECT_EQ(Digest(rig.world("overworld").digest())[table], Digest(before)[table]);
  }
  EXPECT_EQ(rig.take_heard(), "");
  EXPECT_EQ(rig.view().shared().plugin_values, nullptr);
}

TEST(Sandbox, EndsAndUndoesWhatPassesALimitWhateverItCatches) {
  constexpr const char* steps = "p.lua:3: it took more than 200000 steps";
  constexpr const char* memory = "p.lua:3: it allocated more than 2048 KiB";
  for (const Misdeed& misdeed : std::initializer_list<Misdeed>{
           {"while true do end", steps},
           {"while true do pcall(function() while true do end end) end", steps},
           {"pcall(string.find, ('a'):rep(40), ('a*'):rep(40) .. 'b') return 'survived'", steps},
           // Each of these takes few instructions, and Lua works long within them.
           {"local t = {} for i = 1, 50 do t = setmetatable({}, {__index = t}) end for i = 1, 9999 do t[1] = t.x end",
            steps},
           {"local t = {} for i = 1, 9999 do t[i] = i end for i = 1, 9999 do t[i] = nil end "
            "for i = 1, 999 do next(t) end",
            steps},
           {"local t = {a = 1, b = 2, c = 3} for i = 1, 9999 do t[i] = i end "
            "for i = 1, 9999 do t[-i] = i t[-i] = nil end",
            steps},
           {"local t = setmetatable({}, {__index = function(t, k) return k > 0 and t[k - 1] or error() end}) "
            "for i = 1, 50 do pcall(function() return t[40] end) end",
            steps},
           {"for _ in (' '):rep(9999):gmatch('.-.-.-x') do end", steps},
           {"local s = ('a'):rep(9999) s:find(('a'):rep(5000) .. 'b', 1, true)", steps},
           {"local s = (''):rep(1 << 62)", steps},
           {"table.move({}, 1, 1 << 62, 2)", steps},
           {"local t = {} for i = 1, 5000 do table.insert(t, 1, i) end", steps},
           {"local a, b = ('a'):rep(200000), ('a'):rep(200000) for i = 1, 9999 do local _ = a == b end", steps},
           {"world:fill(-9999, -60, -9999, 9999, 300, 9999, 'stone')", steps},
           {"world:fill(-16, -50, -16, 15, -20, 15, 'stone')", steps},
           {"local s = 'x' while true do s = s .. s end", memory},
           {"pcall(string.rep, ('x'):rep(1000), 100000) return 'survived'", memory},
           {"for i = 1, 9999 do local garbage = {i, i, i, i, i, i, i, i, i, i, i, i, i, i} end", memory},
           {"local function f() return 1 + f() end pcall(f)", "p.lua:3: its calls nested more than 150 deep"},
           {"local function f(...) return f(1, ...) end f()", "p.lua:3: a function was given more than 256"},
       }) {
    expect_undone(misdeed);
  }
}

TEST(Sandbox, NamesTheLineAndWhatWasExpected) {
  for (const Misdeed& misdeed : std::initializer_list<Misdeed>{
           {"error('mine')", "p.lua:3: mine"},
           {"error({})", "p.lua:3: an error that is not a string"},
           {"world:set_block(0, 0, 0, 'cheese')", "p.lua:3: set_block expected a block such as"},
           {"world:set_block(0.5, 0, 0, 'stone')", "p.lua:3: set_block expected an integer from"},
           {"error(select(2, pcall(world.spawn, world, 'cheese')))", "p.lua:3: spawn expected a kind of entity"},
           {"world.block(0, 0, 0)", "World expected"},
           {"local t = {} t.__call = t setmetatable(t, t)()", "p.lua:3: setmetatable expected __call to be a function"},
           {"local t = {} setmetatable(t, t).__call = t t()", "p.lua:3: attempt to call a table"},
           {"setmetatable({}, {__newindex = {}})", "p.lua:3: setmetatable expected __newindex to be a function"},
           {"setmetatable({}, {__gc = print})", "p.lua:3: a plugin's metatable cannot have __gc"},
           {"setmetatable({}, {__close = print})", "p.lua:3: a plugin's metatable cannot have __close"},
           {"local t = {} setmetatable(t, t).__close = print local x <close> = t", "p.lua:3: variable 'x' got a non-"},
           {"sender:teleport(0 / 0, 0, 0)", "p.lua:3: teleport expected a number"},
           {"sender:give('cheese')", "p.lua:3: give expected an item"},
           {"sender:message({'x', color = 'mauve'})", "p.lua:3: message expected text"},
           {"sender:message('\\xff')", "p.lua:3: message expected a UTF-8 string"},
           {"world:after(1, 'nobody')", "p.lua:3: after expected the name of a handler"},
           {"world:set('k', print)", "p.lua:3: expected plain data"},
           {"local t = {} t[1] = t world:set('k', t)", "p.lua:3: expected plain data, whose tables nest"},
           {"local pig = world:spawn('pig', 0, -60, 0) pig:remove() pig:health()", "p.lua:3: stale handle"},
           {"orrery.world('other'):set('k', 1)", "p.lua:3: a handler in world overworld cannot write to world other"},
           {"orrery.world('other'):get('k')", "p.lua:3: a handler in world overworld cannot read world other"},
           {"orrery.on('tick', print)", "p.lua:3: on works only while the plugin loads"},
       }) {
    expect_undone(misdeed);
  }
}

TEST(Sandbox, RefusesStateOutsideTheStores) {
  for (const Misdeed& misdeed : std::initializer_list<Misdeed>{
           {"count = 1", "p.lua:3: cannot set 'count': globals and tables are frozen"},
           {"seen.deep.x = 2", "p.lua:3: cannot set 'x'", "local seen = {deep = {x = 1}}"},
           {"table.insert(list, 1)", "cannot set an entry", "list = {}"},
           {"string.shout = print", "p.lua:3: cannot set 'shout'"},
           {"setmetatable(t, nil)", "protected metatable", "local t = {}"},
           {"setmetatable(t, nil)", "protected metatable", "local t = setmetatable({}, {})"},
           {"t.list[1] = 1", "cannot set an entry",
            "local t = setmetatable({}, {__metatable = 1, __index = {list = {}}})"},
           {"bump()", "assigned to 'count', a local", "local count = 0 local function bump() count = count + 1 end"},
       }) {
    expect_undone(misdeed);
  }
}

TEST(Sandbox, FrozenTablesReadAsBefore) {
  PluginRig rig(R"(
    local Point = {} Point.__index = Point
    function Point.__add(a, b) return setmetatable({x = a.x + b.x}, Point) end
    function Point:twice() return 2 * self.x end
    local origin, list = setmetatable({x = 4}, Point), {'a', 'b', z = 1, k = 2}
    orrery.command('go', function()
      assert(getmetatable(origin) == Point and not getmetatable(list))
      local keys = {}
      for key in pairs(list) do keys[#keys + 1] = key end
      for _, value in ipairs(list) do keys[#keys + 1] = value end
      return ('%d %d %d %s %s %s'):format((origin + origin):twice(), origin:twice(), #list, table.concat(keys),
        table.concat(list), next(list, 'k'))
    end))");
  EXPECT_EQ(rig.say("go"), "16 8 2 12kzab ab z");
}

TEST(Sandbox, ReachesNothingOutsideAndShowsNoAddress) {
  PluginRig rig(R"(orrery.command('go', function()
    for _, name in ipairs{'io', 'os', 'debug', 'package', 'load', 'dofile', 'loadfile', 'coroutine', 'rawset',
                          'collectgarbage'} do assert(_G[name] == nil, name) end
    assert(not string.dump and not math.randomseed and not getmetatable('') and not pcall(string.format, '%p', {}))
    return tostring({}) .. (' %s'):format(print)
  end))");
  EXPECT_EQ(rig.say("go"), "table function");
}

TEST(Sandbox, RefusesWhatCannotLoad) {
  const auto refusal = [](const std::string& text) {
    const auto plugin = scripts::load_plugin("p", {{"p.lua", text}});
    return plugin ? "loads" : plugin.error().message;
  };
  EXPECT_EQ(refusal("\xef\xbb\xbf-- saved by Notepad\r\norrery.on('tick', print)\r\n"), "loads");
  EXPECT_TRUE(has(refusal("\nif true then"), "p.lua:2: 'end' expected"));
  EXPECT_TRUE(has(refusal("\x1bLuaT"), "binary chunk"));
  EXPECT_TRUE(has(refusal("while true do end"), "p.lua:1: it took more than"));
  EXPECT_TRUE(has(refusal("orrery.on('joins', print)"), "p.lua:1: on expected one of player_join"));
  EXPECT_TRUE(has(refusal("orrery.command('stop', print)"), "none of the server's own commands"));
  EXPECT_TRUE(has(refusal("local n = math.random(6)"), "only in a handler"));
  EXPECT_TRUE(has(refusal("return " + std::string(100'000, '(')), "overflow"));
}

scripts::Ending run_alone(const std::string& text, std::string& result, bool real_library = false) {
  scripts::Machine machine;
  return machine.run({100 * scripts::limits::load_steps, scripts::limits::load_bytes}, [&](lua_State* lua) {
    real_library ? luaL_openlibs(lua) : scripts::open_library(lua);
    if (luaL_loadbufferx(lua, text.data(), text.size(), "@t.lua", "t") != LUA_OK) {
      lua_error(lua);
    }
    lua_call(lua, 0, 1);
    result = scripts::view_at(lua, -1);
  });
}

TEST(Sandbox, CountsAlikeInEveryState) {
  // When this table grows, and Lua's own order of its keys, follow from the seed of the hashes.
  const std::string churn = R"(local t, order = {}, ''
    for i = 1, 3000 do t['k' .. i] = i; t['k' .. i - i % 7 - 20] = nil end
    for key in pairs(t) do if #order < 200 then order = order .. key end end
    return order)";
  std::string first;
  const std::size_t steps = run_alone(churn, first, true).steps;
  std::jthread([&] {
    const scripts::Machine elsewhere_in_memory;
    std::string second;
    EXPECT_EQ(run_alone(churn, second, true).steps, steps);
    EXPECT_EQ(second, first);
  }).join();
}

TEST(Sandbox, PatternsMatchAsLuasOwnDo) {
  constexpr auto parts = std::to_array<std::string_view>(
      {"a", "b", "1", " ", ".",  "%a",   "%d",   "%S", "%%", "[ab]", "[^a]", "[a-c%d]", "[]]", "*", "+",
       "-", "?", "(", ")", "()", "(a*)", "(.-)", "^",  "$",  "%1",   "%bab", "%f[%w]",  "[",   "%"});
  Random random(1);
  for (int batch = 0; batch < 20; ++batch) {
    std::string script = R"(local out = {}
      local function note(ok, ...) out[#out + 1] = ok and table.concat({select('#', ...), ...}, ',') or 'error' end
      local function all(s, p, at) local n = '' for a, b in s:gmatch(p, at) do n = n .. a .. (b or '') .. ';' end return n end
      local function check(s, p, at)
        out[#out + 1] = '\n' .. s .. '|' .. p
        note(pcall(function() return (s:find(p, at)) or 'none', select(2, s:find(p, at)) end))
        note(pcall(function() return s:match(p, at) or 'none' end))
        note(pcall(string.gsub, s, p, '<%0%1>')) note(pcall(string.gsub, s, p, {a = 'x', b = false}, 2))
        note(pcall(all, s, p, at))
      end
)";
    for (int count = 0; count < 150; ++count) {
      std::string text;
      std::string pattern;
      std::generate_n(std::back_inserter(text), random.below(9), [&] { return "aab1 ]%"[random.below(7)]; });
      for (int part = random.below(6); part > 0; --part) {
        pattern += parts.at(random.below(parts.size()));
      }
      script += fmt::format("check('{}', '{}', {})\n", text, pattern, random.between(-3, 4));
    }
    script += "return table.concat(out, ' ')";
    std::string own;
    std::string real;
    ASSERT_EQ(run_alone(script, own).error, std::nullopt);
    ASSERT_EQ(run_alone(script, real, true).error, std::nullopt);
    ASSERT_EQ(own, real);
  }
}

TEST(Sandbox, MetatablesWorkAsLuasOwnDo) {
  const std::string script = R"(local Base = {}
    function Base:new(o) setmetatable(o, self) self.__index = self return o end
    function Base:greet() return 'hi ' .. self.name end
    local Derived, log = Base:new({name = 'derived'}), {}
    local object = Derived:new({})
    local odd = setmetatable({}, {__index = function(_, key) return key .. '?' end, __call = function(_, n) return -n end,
      __newindex = function(_, key) log[1] = key end, __len = function() return 7 end, __metatable = 'mine',
      __concat = function() return 'joined' end, __tostring = function() return 'odd' end})
    odd.written = 1
    assert(getmetatable(object) == Derived and object.absent == nil and not pcall(setmetatable, odd, {}))
    local said = {object:greet(), odd.key, odd(3), log[1], #odd, getmetatable(odd), odd .. 1, tostring(odd)}
    assert(getmetatable(setmetatable(object, nil)) == nil and object.name == nil)
    return table.concat(said, ' '))";
  for (const bool real_library : {true, false}) {
    std::string result;
    EXPECT_EQ(run_alone(script, result, real_library).error, std::nullopt);
    EXPECT_EQ(result, "hi derived key? -3 written 7 mine joined odd");
  }
}

TEST(Sandbox, SortsStablyAndSurvivesAnyOrder) {
  std::string result;
  run_alone(R"(local t, noise = {}, {}
    for i = 1, 500 do t[i] = {i * 7 % 10, i} noise[i] = i end
    table.sort(t, function(a, b) return a[1] < b[1] end)
    for i = 2, #t do assert(t[i - 1][1] < t[i][1] or t[i - 1][1] == t[i][1] and t[i - 1][2] < t[i][2]) end
    table.sort(noise, function() return true end) table.sort(noise)
    for i = 1, 500 do assert(noise[i] == i) end
    return 'sorted')",
            result);
  EXPECT_EQ(result, "sorted");
}

TEST(Sandbox, ReadsDamagedDataOrSaysSo) {
  const PlainData sound = "{nti-3;f0.1;s1:a{i1;s4:{};:}s1:bf1e+100;}";
  scripts::Machine machine;
  const auto read_and_write = [&machine](const PlainData& data) {
    PlainData again;
    const auto ending = machine.run({10'000, 100'000}, [&](lua_State* lua) {
      luaL_newmetatable(lua, scripts::types::console);
      again = scripts::push_plain(lua, data) > 0 ? scripts::plain_at(lua, -1) : "";
    });
    return ending.error ? "refused" : again;
  };
  machine.seal();
  EXPECT_EQ(read_and_write(sound), sound);
  Random random(2);
  int refused = 0;
  for (int count = 0; count < 2000; ++count) {
    PlainData spoilt = sound.substr(0, random.between(30, 45));
    spoilt[random.below(30)] = "{}sifpez:;9-"[random.below(12)];
    const PlainData read = read_and_write(spoilt);
    refused += read == "refused" ? 1 : 0;
    EXPECT_TRUE(read == "refused" || read_and_write(read) == read) << spoilt;
  }
  EXPECT_GT(refused, 1000);
}

}  // namespace
}  // namespace orrery::testing
