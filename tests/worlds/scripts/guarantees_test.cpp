#include <thread>

#include <malloc.h>

#include "tests/worlds/scripts/plugin_rig.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/commands/tasks.hpp"
#include "worlds/replay/resimulate.hpp"
#include "worlds/replay/trace_reader.hpp"
#include "worlds/replay/trace_writer.hpp"
#include "worlds/scripts/reference.hpp"
#include "worlds/scripts/rehearsal/stage.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/store/world_log.hpp"

#if __has_feature(address_sanitizer)
#include <sanitizer/allocator_interface.h>
#endif

namespace orrery::testing {
namespace {

replay::TraceSource reading(ByteSpan bytes) {
  return [bytes](std::span<std::uint8_t> buffer) mutable {
    const std::size_t size = std::min(buffer.size(), bytes.size());
    std::copy_n(bytes.begin(), size, buffer.begin());
    bytes = bytes.subspan(size);
    return size;
  };
}

struct Recording {
  explicit Recording(WorldImage image) { writer.add(std::make_shared<const WorldImage>(std::move(image))); }

  Bytes bytes;
  replay::TraceWriter writer{[this](ByteSpan block) { ByteWriter(bytes).raw(block); }};
};

WorldImage through_bytes(WorldImage image) {
  const Recording recording(std::move(image));
  return *std::get<0>(replay::TraceReader(reading(recording.bytes)).next().value());
}

std::shared_ptr<const SharedState> state_with(std::vector<scripts::PluginSource> sources) {
  return std::make_shared<const SharedState>(
      SharedState{.plugins = scripts::reload(nullptr, {std::move(sources)}).plugins});
}

Order command_order(const std::string& plugin, const std::string& name, const PlainData& words) {
  return {RequestId{1}, {}, std::make_shared<const Task>(Task{tasks::CallPlugin{plugin, {}, name, "c" + words}})};
}

/// Returns the arena's digest at each tick after the middle of the first round.
std::vector<std::uint64_t> play_arena(bool migrates) {
  PluginRig rig({{example("arena")}}, "Alex");
  rig.join("Sam");
  rig.run("arena", "Alex");
  rig.run("arena", "Sam");
  rig.tick(90);
  rig.act("Alex", actions::SelectSlot{1});
  rig.act("Alex", actions::UseOnBlock{Hand::main, {0, -61, 2}, Face::up, {0.5, 1, 0.5}});
  EXPECT_NE(rig.view("arena").block({0, -60, 2}), BlockState::air);
  if (migrates) {
    rig.migrate("arena", through_bytes);
  }
  std::vector<std::uint64_t> digests;
  rig.on_tick = [&digests](const TickInputs& inputs, const TickOutputs& outputs, const World& world) {
    EXPECT_TRUE(outputs.figures.tick % 20 != 0 || world.digest() == world.digest_from_scratch());
    digests.push_back(inputs.world.name == "arena" ? outputs.figures.digest : 0);
  };
  rig.tick(40);
  EXPECT_EQ(plain_text(rig.view("arena").rows<LocalBar>().begin()->second.looks.title), "57 seconds");
  rig.run("damage Sam 100");
  rig.tick(3);
  EXPECT_TRUE(has(rig.take_heard("Sam"), "Alex wins the round"));
  EXPECT_EQ(rig.view("arena").block({0, -60, 2}), BlockState::air);
  rig.tick(70);
  const Sidebar& sidebar = *rig.view("arena").row<Sidebar>(OnlyRow::key);
  EXPECT_EQ(plain_text(sidebar.title) + ", " + plain_text(sidebar.lines.at(1)), "Round 2, Alex: 1");
  return digests;
}

TEST(PluginGuarantees, TheArenaSurvivesAMigrationInMidRound) {
  EXPECT_EQ(play_arena(true), play_arena(false));
}

TEST(PluginGuarantees, ARecordingWithAReloadAndFailuresReplaysOnAnotherThread) {
  const std::string dice = R"(
    orrery.on('tick', function(world)
      local seen = {}
      for i = 1, math.random(50) do seen['k' .. math.random(99)] = i end
      local order = ''
      for key in pairs(seen) do order = order .. key end
      world:set('order', order)
      world:after(math.random(9), 'burn', math.random(150000))
    end)
    orrery.handler('burn', function(world, steps)
      world:set_block(math.random(9), -58, math.random(9), 'sand')
      for i = 1, 2 * steps do end
      orrery.shared.add('burnt', 1)
      world:set('burnt', orrery.shared.get('burnt'))
    end))";
  PluginRig rig(dice);
  rig.tick(5);
  Recording recording(rig.world("overworld").image());
  rig.on_tick = [&](const TickInputs& inputs, const TickOutputs& outputs, const World& world) {
    recording.writer.add(replay::trace_tick(inputs, outputs, world.digest()));
  };
  rig.tick(30);
  rig.folder().sources = {source_of("p", dice + "orrery.on('spawn', function(world, e) e.entity:remove() end)")};
  rig.run("plugin reload");
  rig.tick(30);
  recording.writer.end("it was stopped");
  rig.take_failures();
  std::jthread([&] {
    const auto outcome = replay::resimulate(reading(recording.bytes));
    ASSERT_TRUE(outcome) << outcome.error().message;
    EXPECT_FALSE(outcome->difference) << outcome->difference->what;
    EXPECT_EQ(outcome->last_digest, rig.world("overworld").digest().total());
    EXPECT_GT(outcome->failure_count, 5U);
  }).join();
}

TEST(PluginGuarantees, ATimerKeepsItsWorldAwakeAndIsSavedWithTheStore) {
  const auto shared = state_with({source_of("p", R"(
    orrery.command('wait', function(world) world:set('k', {1.5}) world:after(150, 'done', 'late') end)
    orrery.handler('done', function(world, data) world:set('k', data .. world:get('k')[1]) end))")});
  TestStorage storage;
  std::optional<HostedWorld> host(std::in_place, storage, world_info(1));
  host->answer(results::SharedUpdated{shared});
  host->send(command_order("p", "wait", "{}"));
  for (int tick = 0; tick < 100; ++tick) {
    const TickOutputs outputs = host->tick();
    EXPECT_FALSE(outputs.may_sleep);
    EXPECT_TRUE(!outputs.snapshot || outputs.snapshot->summary.restless);
  }
  host.emplace(storage, world_info(1));
  host->answer(results::SharedUpdated{shared});
  while (!host->tick().may_sleep) {
    ASSERT_LT(host->world().view().tick(), 200U);
  }
  EXPECT_GT(host->world().view().tick(), 150U);
  EXPECT_EQ(host->world().view().row<PluginValue>({"p", "k"})->data, "s7:late1.5");
}

TEST(PluginGuarantees, AHandlerThatWritesOnEachTickDoesNotKeepItsWorldAwake) {
  TestStorage storage;
  HostedWorld host(storage, world_info(1));
  host.answer(results::SharedUpdated{
      state_with({source_of("p", "orrery.on('tick', function(world) world:set('last', world:tick()) end)")})});
  const Uuid alex = host.log_in("Alex");
  for (int tick = 0; tick < 10; ++tick) {
    host.tick();
  }
  EXPECT_EQ(host.world().view().row<PluginValue>({"p", "last"})->data, "i10;");
  host.send(inputs::Logout{alex});
  while (!host.tick().may_sleep) {
    ASSERT_LT(host.world().view().tick(), 200U);
  }
}

std::int64_t heap_in_use() {
#if __has_feature(address_sanitizer)
  return static_cast<std::int64_t>(__sanitizer_get_current_allocated_bytes());
#else
  return static_cast<std::int64_t>(mallinfo2().uordblks + mallinfo2().hblkhd);
#endif
}

TEST(PluginGuarantees, AThousandAwakeIslandsAddUnder100KiBEach) {
  constexpr int count = 1000;
  const auto heap_for_worlds = [](const std::shared_ptr<const SharedState>& shared, bool answers) {
    const std::int64_t before = heap_in_use();
    std::deque<scripts::Stage> stages;
    for (std::uint32_t id = 1; id <= count; ++id) {
      WorldInfo info = world_info(id, "void");
      info.name = "island-" + std::to_string(id);
      scripts::Stage& stage = stages.emplace_back(info);
      stage.send(command_order("islands", "island", "{s6:actions3:top}"));
      const TickOutputs outputs = stage.tick(stage.take_inputs(1, shared));
      EXPECT_EQ(std::holds_alternative<tasks::Words>(std::get<reports::OrderDone>(outputs.reports.at(0)).result->value),
                answers);
    }
    return heap_in_use() - before;
  };
  const std::int64_t without = heap_for_worlds(std::make_shared<const SharedState>(), false);
  // With the thread's one Lua state, of which most is never touched.
  const std::int64_t added = (heap_for_worlds(state_with({example("islands")}), true) - without) / count;
  RecordProperty("bytes_for_each_world", static_cast<int>(added));
  EXPECT_LT(added, 100 * 1024);
}

TEST(PluginGuarantees, AnEventThatNobodyHandlesRunsNothingAndWritesNothing) {
  struct Counter : TickObserver {
    void unit_began(const char* /*kind*/, std::uint64_t /*subject*/) override { ++count; }
    std::size_t count = 0;
  };
  const auto units_and_entries = [](std::vector<scripts::PluginSource> sources) {
    TestStorage storage;
    HostedWorld host(storage, world_info(1));
    host.answer(results::SharedUpdated{state_with(std::move(sources))});
    const Uuid alex = host.log_in("Alex");
    Counter counter;
    for (int tick = 0; tick < 30; ++tick) {
      for (const Action& action : {Action(actions::Loaded{}), {actions::Chat{"hi"}}, {actions::UseItem{}}}) {
        host.send(inputs::Acted{alex, action});
      }
      counter.count += host.tick(&counter).sealed->log.savepoint();
    }
    return counter.count;
  };
  const std::size_t bare = units_and_entries({});
  EXPECT_EQ(units_and_entries({example("arena"), example("islands"), source_of("p", "orrery.on('death', print)")}),
            bare);
  EXPECT_GT(units_and_entries({source_of("p", "orrery.on('use', type)")}), bare);
}

TEST(PluginGuarantees, TheShippedReferenceAndTypesAreThoseOfTheApi) {
  EXPECT_TRUE(file_text("docs/plugin-api.md") == scripts::api_reference()) << "run orrery plugin reference";
  EXPECT_TRUE(file_text("examples/plugins/orrery.d.lua") == scripts::type_definitions()) << "run orrery plugin types";
}

}  // namespace
}  // namespace orrery::testing
