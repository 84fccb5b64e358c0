#include "tests/worlds/scripts/plugin_rig.hpp"
#include "worlds/commands/plugins/added_commands.hpp"
#include "worlds/commands/tree.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/scripts/handlers.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::testing {
namespace {

actions::UseOnBlock right_click(BlockPos at) {
  return {Hand::main, at, Face::up, {0.5, 1, 0.5}};
}

TEST(Plugins, HearOfEachEventWhereItHappens) {
  PluginRig rig(R"(
    orrery.area('pen', 5, -60, 5, 6, -50, 6)
    for _, name in ipairs{'player_join', 'player_arrive', 'player_leave', 'chat', 'area_enter', 'area_leave', 'dig',
                          'place', 'use', 'click', 'drop', 'damage', 'death', 'spawn'} do
      orrery.on(name, function(world, event)
        local parts = {name}
        for key, value in pairs(event) do
          parts[#parts + 1] = key .. '=' .. (type(value) == 'userdata' and value:name() or tostring(value))
        end
        print(table.concat(parts, ' '))
      end)
    end)");
  EXPECT_EQ(rig.take_log(), "[p in overworld] player_join player=Alex\n[p in overworld] player_arrive player=Alex");
  const auto after = [&rig](const Action& action) {
    rig.act("Alex", action);
    return rig.take_log();
  };
  const auto after_command = [&rig](const std::string& line) {
    rig.run(line);
    return rig.take_log();
  };
  EXPECT_TRUE(has(after(actions::Chat{"hi"}), "chat message=hi player=Alex"));
  rig.run("give Alex torch 2");
  const std::string placed = after(right_click({1, -61, 1}));
  EXPECT_TRUE(has(placed, "use block=grass_block item=torch player=Alex x=1 y=-61 z=1"));
  EXPECT_TRUE(has(placed, "place block=torch player=Alex x=1 y=-60 z=1"));
  EXPECT_TRUE(has(after(actions::Dig{.at = {1, -60, 1}}), "dig block=torch player=Alex x=1 y=-60 z=1"));
  EXPECT_TRUE(has(after(actions::DropHeld{}), "drop item=torch player=Alex"));
  EXPECT_TRUE(has(after(actions::Click{.slot = 9}), "click player=Alex slot=9"));
  EXPECT_TRUE(has(after_command("tp Alex 5 -60 5"), "area_enter area=pen player=Alex"));
  EXPECT_TRUE(has(after_command("tp Alex 0 -60 0"), "area_leave area=pen player=Alex"));
  EXPECT_TRUE(has(after_command("summon pig 3 -60 3"), "spawn entity=Pig kind=pig x=3 y=-60 z=3"));
  const std::string killed = after_command("damage @e[type=pig,limit=1] 50 player_attack by Alex");
  EXPECT_TRUE(has(killed, "damage amount=50.0 attacker=Alex cause=player_attack entity=Pig"));
  EXPECT_TRUE(has(killed, "death cause=player_attack entity=Pig killer=Alex"));
  rig.run("world create other");
  EXPECT_TRUE(has(after_command("world tp Alex other"),
                  "[p in overworld] player_leave player=Alex quit=false\n[p in other] player_arrive player=Alex"));
  rig.quit("Alex");
  EXPECT_TRUE(has(rig.take_log(), "[p in other] player_leave player=Alex quit=true"));
}

TEST(Plugins, GuardsVetoAndReplaceAndNeverWrite) {
  PluginRig rig(R"(
    orrery.guard('chat', function(world, event)
      if event.message == 'write' then world:set('k', 1) end
      return event.message ~= 'rude' and event.message:upper()
    end)
    orrery.guard('damage', function(world, event) return event.amount / 2 end)
    orrery.guard('place', function() return false end)
    orrery.on('place', function() error('it was vetoed') end))");
  for (const char* message : {"rude", "write", "hi"}) {
    rig.act("Alex", actions::Chat{message});
  }
  EXPECT_EQ(rig.take_heard(), "<Alex> HI");
  std::string longest;
  for (int count = 0; count < 128; ++count) {
    longest += "\U0001f600";
  }
  rig.act("Alex", actions::Chat{longest + "!"});
  EXPECT_EQ(rig.take_heard(), "<Alex> " + longest);
  EXPECT_TRUE(has(rig.take_failures(), "p.lua:3: set writes, which a guard or a query may not"));
  rig.run("damage Alex 8");
  EXPECT_EQ(rig.of<Health>().points, 16);
  rig.run("give Alex stone");
  rig.act("Alex", right_click({2, -61, 2}));
  EXPECT_EQ(rig.view().block({2, -60, 2}), BlockState::air);
  EXPECT_EQ(rig.of<Inventory>().held(Hand::main).count, 1);
}

TEST(Plugins, AFailureUndoesOnlyItsHandlerWhichIsSwitchedOffInThatWorldAlone) {
  PluginRig rig(R"(
    orrery.on('chat', function(world, event) event.player:message('first') error('broken') end)
    orrery.on('chat', function(world, event) event.player:message('second') end))");
  const auto chat = [&rig] {
    rig.act("Alex", actions::Chat{"hi"});
    EXPECT_EQ(rig.take_heard(), "second\n<Alex> hi");
    return rig.take_failures();
  };
  for (int count = 1; count <= 5; ++count) {
    EXPECT_EQ(static_cast<bool>(has(chat(), "switched off in this world")), count == 5);
  }
  EXPECT_EQ(chat(), "");
  EXPECT_TRUE(has(rig.say("plugin list overworld"), "handler 1 of chat is switched off"));
  rig.run("world create other");
  rig.run("world tp Alex other");
  EXPECT_TRUE(has(chat(), "p.lua:2: broken"));
  rig.run("world tp Alex overworld");
  rig.run("plugin reload");
  EXPECT_TRUE(has(chat(), "p.lua:2: broken"));
}

TEST(Plugins, SendingAPlayerAwayAndOpeningAChestInOneClickOpensNothing) {
  PluginRig rig(R"(
    orrery.on('use', function(world, event)
      if event.item == 'stick' then event.player:send_to('other') end
      event.player:close_menu()
      event.player:message(tostring(event.player:open_container(event.x, event.y, event.z)))
    end))");
  rig.run("world create other");
  rig.run("setblock 2 -60 0 chest");
  rig.act("Alex", right_click({2, -60, 0}));
  EXPECT_EQ(rig.take_heard(), "true");
  EXPECT_EQ(rig.of<Window>().kind, MenuKind::chest);
  rig.act("Alex", actions::CloseWindow{rig.of<Window>().id});

  rig.run("give Alex stick");
  rig.on_tick = [](const TickInputs& /*inputs*/, const TickOutputs& /*outputs*/, const World& world) {
    for (const EntityId player : world.view().entities_with<Window>()) {
      EXPECT_EQ(world.view().get<Window>(player).id, 0);
    }
  };
  rig.act("Alex", right_click({2, -60, 0}));
  EXPECT_EQ(rig.take_heard(), "false");
  EXPECT_EQ(rig.world_of("Alex").view().info().name, "other");
}

TEST(Plugins, WorkPastATicksBudgetWaitsAndHoldsUpNoOtherPlugin) {
  PluginRig rig(
      {{source_of("busy", R"(
    orrery.command('flood', function(world) for i = 1, 30 do world:after(1, 'work') end end)
    orrery.handler('work', function(world) for i = 1, 100000 do end print(world:tick()) end))"),
        source_of("calm", "orrery.on('tick', function(world) world:set('n', (world:get('n') or 0) + 1) end)")}},
      "Alex");
  rig.run("flood");
  rig.tick(10);
  std::map<std::string, int> by_tick;
  for (const std::string& line : rig.log) {
    EXPECT_LE(++by_tick[line], 5);
  }
  EXPECT_EQ(rig.log.size(), 30U);
  EXPECT_EQ(rig.view().row<PluginValue>({"calm", "n"})->data, "i" + std::to_string(rig.view().tick()) + ";");
}

TEST(Plugins, AFloodOfMessagesIsBoundedAndHoldsUpNoOperator) {
  PluginRig rig(R"(print('loading', 1)
    orrery.command('flood', function(world) world:send('again', 0) end)
    orrery.handler('again', function(world, depth)
      for i = 1, 100000 do end
      for i = 1, 100 do world:send('again', depth + 1) end
    end))");
  rig.run("flood");
  EXPECT_TRUE(has(rig.take_log(), "A request was dropped, since 8192 are under way"));
  const std::uint64_t before = rig.view().tick();
  EXPECT_EQ(rig.say("plugin disable p overworld"), "Plugin p is off in overworld");
  EXPECT_LT(rig.view().tick() - before, 50U);
  EXPECT_TRUE(rig.view().rows<WaitingOrder>().empty());
  rig.tick(100);
  rig.run("plugin reload");
  EXPECT_TRUE(has(rig.take_log(), "[p] loading 1"));
}

TEST(Plugins, HandlersThatSetEachOtherOffDoNotKeepAWorldFromEnding) {
  PluginRig rig(R"(orrery.on('spawn', function(world, event)
    for i = 1, 50000 do end
    event.entity:remove()
    world:spawn('pig', 0, -60, 0)
    world:send('again', 0)
  end)
  orrery.handler('again', function(world)
    for i = 1, 50000 do end
    world:set('last', world:tick())
    world:send('again', 0)
  end))");
  rig.run("world create other");
  rig.run("execute in other run summon pig 0 -60 0");
  EXPECT_FALSE(rig.view("other").rows<PluginNotice>().empty());
  EXPECT_TRUE(rig.run("world delete other").succeeded);
}

TEST(Plugins, CannotFillAWorldWithEntities) {
  PluginRig rig(R"(orrery.command('add', function(world) world:spawn('pig', 0, -60, 0) end))");
  // Where they are loaded and do not tick.
  rig.world("overworld").edit([](Tx& tx) {
    while (tx.entity_count() + 1 < scripts::limits::entities) {
      tx.spawn(make_entity(entity_kinds::marker, {{40, -60, 40}}));
    }
  });
  EXPECT_EQ(rig.say("add"), "");
  EXPECT_TRUE(has(rig.say("add"), "p.lua:1: spawn added an entity to a world that has 20000"));
  EXPECT_EQ(rig.view().entity_count(), scripts::limits::entities);
  rig.take_failures();
}

TEST(Plugins, AnUnloadedChunkIsAnErrorButCanBeAskedForAndACommandWaits) {
  PluginRig rig(R"(
    orrery.on('chat', function(world) world:block(900, 0, 900) end)
    orrery.command('ask', function(world) world:load_area(500, 500, 540, 540, 'ready', 'cake') end)
    orrery.handler('ready', function(world, data) print(data, world:block(540, -61, 500)) end)
    orrery.command('mark', function(world, sender, words) world:set_block(-900, 64, 0, words[2]) end))");
  rig.act("Alex", actions::Chat{"hi"});
  EXPECT_TRUE(has(rig.take_failures(), "p.lua:2: chunk 56 56 of world overworld is not loaded"));
  rig.run("ask");
  rig.tick(3);
  EXPECT_EQ(rig.take_log(), "[p in overworld] cake grass_block grass_block[snowy=false]");
  EXPECT_EQ(rig.say("mark with  gold_block"), "");
  EXPECT_EQ(rig.view().block({-900, 64, 0}), *data::parse_state("gold_block"));
}

TEST(Plugins, CommandsHaveTypesCompletionAndPermissions) {
  PluginRig rig(R"(orrery.command('pay', {level = 2, arguments = {{'to', 'player'}, {'amount', 'integer'},
      {'coin', {'gold', 'iron'}}, {'note', 'text', optional = true}}}, function(world, sender, a)
    if a.amount < 1 then return false, 'Too little' end
    return ('%s pays %s %d %s: %s'):format(sender:name(), a.to:name(), a.amount, a.coin, a.note)
  end))");
  EXPECT_EQ(rig.say("pay alex 3 gold for the cake"), "Server pays Alex 3 gold: for the cake");
  EXPECT_EQ(rig.say("execute as Alex run pay @s 3 iron"), "Alex pays Alex 3 iron: nil");
  EXPECT_EQ(rig.say("pay Alex 0 gold"), "failed: Too little");
  EXPECT_TRUE(has(rig.say("pay Alex many gold"), "failed: Expected integer"));
  EXPECT_TRUE(has(rig.say("pay Alex 1 tin"), "failed: "));
  EXPECT_TRUE(has(rig.say("pay Alex 1 gold", "Alex"), "failed: Unknown"));
  EXPECT_TRUE(has(rig.say("help"), "/pay <to> <amount> <coin> [<note>]"));
  const commands::AddedCommands added(commands::commands_of(rig.view().shared().plugins.get()));
  EXPECT_EQ(commands::complete("pay Alex 1 g", 2, {}, {}, {}, added.root()).matches, std::vector<std::string>{"gold"});
  EXPECT_TRUE(commands::complete("pa", 0, {}, {}, {}, added.root()).matches.empty());
}

constexpr const char* envoy = R"(
  orrery.command('send', function(world, sender, words)
    local other = orrery.world(words[2])
    other[words[1]](other, 'keep', {n = 7}, 'reply', 'mine')
  end)
  orrery.handler('keep', function(world, message, from) world:set('n', message.n) return from .. '>' .. world:name() end)
  orrery.handler('reply', function(world, data, ok, result) print(data, ok, result) end)
  orrery.command('write', function() orrery.world('other'):set_block(99, 0, 99, 'stone') end))";

TEST(Plugins, ReachOtherWorldsByMessagesAndQueries) {
  PluginRig rig(envoy);
  rig.run("world create other");
  rig.run("send ask other");
  EXPECT_TRUE(has(rig.take_log(), "mine false Plugin p failed in world other: p.lua:6: set writes"));
  rig.take_failures();
  rig.run("send send other");
  EXPECT_EQ(rig.take_log(), "[p in overworld] mine true overworld>other");
  EXPECT_EQ(rig.view("other").row<PluginValue>({"p", "n"})->data, "i7;");
  EXPECT_EQ(rig.view().row<PluginValue>({"p", "n"}), nullptr);
  rig.run("send send nowhere");
  EXPECT_TRUE(has(rig.take_log(), "mine false There is no world named nowhere"));
}

TEST(Plugins, AWriteToAnotherWorldCanBeForwarded) {
  PluginRig rig({{source_of("p", envoy)}, true}, "Alex");
  rig.run("world create other");
  EXPECT_EQ(rig.say("write"), "");
  EXPECT_EQ(rig.view("other").block({99, 0, 99}), *data::parse_state("stone"));
}

TEST(Plugins, TheSharedStoreLosesNoAdditionAndSpendsNothingTwice) {
  PluginRig rig(R"(
    orrery.command('all', function(world, sender, words)
      for _, name in ipairs{'overworld', 'a', 'b'} do orrery.world(name):send(words[1]) end
    end)
    orrery.handler('earn', function() for i = 1, 10 do orrery.shared.add('coins', 1) end end)
    orrery.handler('buy', function() orrery.shared.spend('coins', 12, 'paid') end)
    orrery.handler('paid', function(world, _, ok, left) print(ok, left) end)
    orrery.command('coins', function() return tostring(orrery.shared.get('coins')) end))");
  rig.run("world create a");
  rig.run("world create b");
  rig.run("all earn");
  EXPECT_EQ(rig.say("execute in b run coins"), "30");
  rig.take_log();
  rig.run("all buy");
  EXPECT_EQ(rig.take_log(), "[p in overworld] true 18\n[p in a] true 6\n[p in b] false shared value coins is only 6");
}

TEST(Plugins, StoresHaveLimitsAndFreeWhatIsErased) {
  PluginRig rig(R"(orrery.command('keep', function(world, sender, words)
    (words[1] == 'player' and sender or world):set(words[2], words[3] and ('x'):rep(30000))
  end))");
  int kept = 0;
  while (rig.run("keep world " + std::to_string(kept) + " x", "Alex").succeeded) {
    ++kept;
  }
  EXPECT_EQ(kept, 34);
  EXPECT_TRUE(has(rig.take_failures(), "at most 1024 KiB in a world"));
  EXPECT_EQ(rig.say("keep world 0", "Alex") + rig.say("keep world new x", "Alex") + rig.say("keep player a x", "Alex"),
            "");
  EXPECT_TRUE(has(rig.say("keep player b x", "Alex"), "at most 32 KiB with a player"));
  rig.take_failures();
}

TEST(Plugins, ReachInventoriesMenusAndTheServersCommands) {
  PluginRig rig(R"(
    orrery.command('shop', function(world, player)
      player:give({item = 'emerald', count = 5})
      player:open_menu('Shop', {[10] = {item = 'diamond', name = {'Shiny', color = 'aqua'}}}, 'buy', 3)
    end)
    orrery.handler('buy', function(world, price, player, slot)
      if player:take('emerald', price) then player:give('diamond') end
      player:message(slot .. ': ' .. player:count('emerald') .. ' ' .. player:count('diamond'))
    end)
    orrery.command('score', function(world) world:run('scoreboard objectives add kills dummy', 'ran') end)
    orrery.handler('ran', function(world, _, ok, reply) print(ok, reply) end))");
  rig.run("shop", "Alex");
  EXPECT_EQ(rig.of<Window>().kind, MenuKind::choice_2);
  for (const int slot : {10, 0, 10, 45, -999}) {
    rig.act("Alex", actions::Click{.window = rig.of<Window>().id, .slot = slot});
    EXPECT_TRUE(rig.of<Inventory>().cursor.empty());
  }
  EXPECT_EQ(rig.take_heard(), "10: 2 1\n10: 2 1");
  rig.run("score");
  EXPECT_TRUE(has(rig.take_log(), "true Created new objective [kills]"));
}

TEST(Plugins, AReloadThatFailsLeavesTheOldOneAndStoresOutliveAReload) {
  const auto version = [](const std::string& name) {
    return "orrery.command('n', function(world, player) player:set('n', (player:get('n') or 0) + 1) return '" + name +
           "' .. player:get('n') end)";
  };
  PluginRig rig(version("old"));
  EXPECT_EQ(rig.say("n", "Alex"), "old1");
  rig.folder().sources = {source_of("p", "\n\nend")};
  EXPECT_TRUE(has(rig.say("plugin reload"), "failed: Plugin p did not load, and runs as it was: p.lua:3:"));
  EXPECT_EQ(rig.say("n", "Alex"), "old2");
  rig.folder().sources = {source_of("p", version("new")), source_of("q", version("rival"))};
  EXPECT_TRUE(has(rig.say("plugin reload"), "Plugin q did not load: plugin p has a command named n already"));
  rig.quit("Alex");
  rig.join("Alex");
  EXPECT_EQ(rig.say("n", "Alex"), "new3");
  rig.folder().sources.clear();
  rig.run("plugin reload");
  EXPECT_TRUE(has(rig.say("n", "Alex"), "failed: Unknown"));
}

TEST(Plugins, AreOnInTheWorldsThatTheyOrAnOperatorName) {
  PluginRig rig("orrery.worlds('game-*') orrery.command('here', function(world) return world:name() end)");
  rig.run("world create game-1");
  EXPECT_EQ(rig.say("here"), "failed: Plugin p is not on in world overworld");
  EXPECT_EQ(rig.say("execute in game-1 run here"), "game-1");
  rig.run("plugin enable p overworld");
  rig.run("plugin disable p game-1");
  EXPECT_EQ(rig.say("here"), "overworld");
  EXPECT_FALSE(rig.run("execute in game-1 run here").succeeded);
  for (const char* pattern : {"*", "aba", "a*a", "*b*", "a*b*a", "**"}) {
    EXPECT_TRUE(scripts::name_matches(pattern, "aba")) << pattern;
  }
  for (const char* pattern : {"", "ab", "ab*ba", "*c*", "b*", "*b*b*"}) {
    EXPECT_FALSE(scripts::name_matches(pattern, "aba")) << pattern;
  }
}

}  // namespace
}  // namespace orrery::testing
