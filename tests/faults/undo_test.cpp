// Throws after each write of each kind of unit, and compares all of the state with the state before.
// A new kind of unit joins with a line in `units`.
#include <gtest/gtest.h>

#include "tests/worlds/support/fairground.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "tests/worlds/support/menagerie.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/commands/run_task.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/update.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/input/apply_action.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/portals/entry.hpp"
#include "worlds/portals/exit.hpp"
#include "worlds/store/value_hash.hpp"
#include "worlds/store/world_store.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/systems/light.hpp"
#include "worlds/tick/phases.hpp"
#include "worlds/tick/save_and_restore.hpp"
#include "worlds/travel/arrival.hpp"
#include "worlds/travel/departure.hpp"

namespace orrery::testing {
namespace {

constexpr BlockPos chest_at{2, -60, 0};

/// Everything that a rule could read, by the same ways that a rule would.
struct Picture {
  Digest kept;
  Digest recomputed;
  std::vector<EntityData> entities;
  std::vector<std::vector<EntityId>> index_answers;
  std::vector<std::int64_t> counts;

  bool operator==(const Picture&) const = default;
};

Picture picture_of(const WorldStore& store) {
  const View view(store);
  Picture picture{store.digest, digest_from_scratch(store)};
  for (const EntityId entity : view.entities_with<Identity>()) {
    const Vec3 at = view.get<Body>(entity).position;
    picture.entities.push_back(view.data_of(entity));
    picture.index_answers.push_back(view.entities_in(Box{at, at}.grown({1, 1, 1})));
    picture.index_answers.push_back({view.entity_with(view.get<Identity>(entity).uuid)});
  }
  for (const ChunkPos at : store.chunks.positions()) {
    picture.index_answers.push_back(store.places.in(at));
    for (const auto& section : view.column(at)->sections) {
      picture.counts.insert(picture.counts.end(), {section->non_air_count(), section->fluid_count()});
    }
  }
  for (const TimerKind kind :
       {TimerKind::update, TimerKind::block, TimerKind::fluid, TimerKind::event, TimerKind::service}) {
    for (const TimerKey key : store.due_timers.due(kind, UINT64_MAX, store.chunks, SIZE_MAX)) {
      picture.counts.push_back(static_cast<std::int64_t>(Hasher::of(key)));
    }
  }
  picture.counts.push_back(std::ssize(store.scratch.stack));
  for (const auto& [place, waiting] : store.orders) {
    picture.counts.insert(picture.counts.end(), {static_cast<std::int64_t>(place), waiting.cursor, waiting.tally});
  }
  picture.counts.insert(picture.counts.end(),
                        {std::ssize(store.ids_by_uuid), std::ssize(store.log.lane<Event>()),
                         std::ssize(store.log.lane<Report>()), static_cast<std::int64_t>(store.log.savepoint())});
  return picture;
}

EntityId alex(const View& view) {
  return view.entity_with(uuid_of("Alex"));
}

void log_in(Tx& tx, const std::string& name) {
  take_login(tx, {uuid_of(name), name, {ConnectionId{1}, 1, 1}});
  try_to_admit(tx, uuid_of(name));
}

void furnish(Tx& tx) {
  for (int index = 0; index < 16; ++index) {
    const ChunkPos at{index % 4 - 1, index / 4 - 1};
    tx.add_chunk(at, generate(tx.info(), at));
  }
  log_in(tx, "Alex");
  tx.set(alex(tx), ClientSync{.teleport_confirmed = true, .loaded = true, .ticks_here = 5});
  give(tx, alex(tx), {items::oak_door, 40});
  give(tx, alex(tx), {items::diamond, 100});
  change_block(tx, chest_at, data::default_state(blocks::chest), changes::silent);
  tx.spawn(make_entity(entity_kinds::pig, {{-3.5, -58, 3.9}}));
  tx.spawn(make_entity(entity_kinds::pig, {{40, -60, 40}}));
  for (int item = 0; item < 4; ++item) {
    tx.spawn(make_item({items::diamond, 3}, {item < 2 ? 0.5 : 3.9, -60, 0.5}, {0.3, 0, 0}, 0));
  }
}

void run_task(Tx& tx, Task task) {
  WaitingOrder waiting{{RequestId{1}, uuid_of("Alex"), std::make_shared<const Task>(std::move(task))}};
  advance_task(tx, waiting);
}

void act(Tx& tx, const Action& action) {
  apply_action(tx, alex(tx), action);
}

void craft_planks(Tx& tx) {
  Inventory inventory = tx.get<Inventory>(alex(tx));
  inventory.stacks[slots::first_crafting] = {items::oak_log, 2};
  tx.set(alex(tx), inventory);
  act(tx, actions::Click{.slot = slots::crafting_result, .mode = actions::Click::Mode::quick_move});
}

/// Several of each, so that some have their turn to decide, search and strike.
void loose_monsters(Tx& tx) {
  tx.scratch().start_tick();
  change_block(tx, {1, -60, -3}, data::default_state(blocks::oak_fence), changes::silent);
  for (const EntityKind kind :
       {entity_kinds::husk, entity_kinds::skeleton, entity_kinds::creeper, entity_kinds::slime}) {
    for (int index = 0; index < 4; ++index) {
      const EntityId monster = tx.spawn(make_entity(kind, {{1.5, -60, index % 2 == 0 ? -4.5 : -0.5}}));
      provoke(tx, monster, alex(tx));
      update_entity(tx, monster);
      update_entity(tx, monster);
    }
  }
}

/// Builds a portal, and takes a pig into it.
void use_portal(Tx& tx) {
  tx.scratch().portals_built = 0;
  tx.put_row(OnlyRow::key, GroupWorlds{.nether = WorldId{2}});
  const Arrival arrival{
      .traveller = make_entity(entity_kinds::pig, {}), .placement = Placement{{24, -60, 20}}, .crossing = Crossing{}};
  const Body body = come_out_of_nether_portal(tx, arrival).value();
  const EntityId pig = tx.spawn(make_entity(entity_kinds::pig, placement_of(body)));
  tx.set(pig, PortalContact{});
  update_portal_contact(tx, pig);
}

struct Unit {
  const char* name;
  void (*work)(Tx&);
};

// Each runs on the state that those before it have left.
// clang-format off
constexpr std::array units{
  Unit{"move",      [](Tx& tx) { act(tx, actions::Move{Vec3{0.5, -60, -0.1}}); }},
  Unit{"place",     [](Tx& tx) { act(tx, actions::UseOnBlock{.at = {-2, -61, 0}, .face = Face::up}); }},
  Unit{"drop",      [](Tx& tx) { act(tx, actions::DropHeld{}); }},
  Unit{"open",      [](Tx& tx) { act(tx, actions::UseOnBlock{.at = chest_at}); }},
  Unit{"click",     [](Tx& tx) { act(tx, actions::Click{.window = 1, .slot = 55, .mode = actions::Click::Mode::quick_move}); }},
  Unit{"entities",  [](Tx& tx) { for (const EntityId each : tx.entities_with<Identity>()) { if (tx.find<Body>(each) != nullptr) { update_entity(tx, each); } } }},
  Unit{"destroy",   [](Tx& tx) { destroy_block(tx, chest_at, {}); }},
  Unit{"fill",      [](Tx& tx) { run_task(tx, {tasks::Fill{{14, -50, 0}, {17, -49, 1}, {data::default_state(blocks::lava)}}}); }},
  Unit{"section",   [](Tx& tx) { std::vector states(cells_per_section, BlockState::air); states[3] = states[700] = BlockState{1}; tx.set_blocks({0, 0, 3}, states); }},
  Unit{"craft",     [](Tx& tx) { craft_planks(tx); }},
  Unit{"hurt",      [](Tx& tx) { hurt(tx, alex(tx), {damage_types::cactus, 3}); add_effect(tx, alex(tx), {effects::poison, 99}); }},
  Unit{"orbs",      [](Tx& tx) { spawn_orbs(tx, {0.5, -60, 0.5}, 20); }},
  Unit{"monsters",  [](Tx& tx) { loose_monsters(tx); }},
  Unit{"clone",     [](Tx& tx) { run_task(tx, {tasks::Clone{BlockPos{-2, -60, 0}, BlockPos{8, -60, 8}, {0, 1, 0}}}); }},
  Unit{"weather",   [](Tx& tx) { run_task(tx, {tasks::Govern{governing::SetWeather{Weather::thunder}}}); }},
  Unit{"portal",    [](Tx& tx) { use_portal(tx); }},
  Unit{"palette",   [](Tx& tx) { for (int cell = 0; cell < 20; ++cell) { tx.set_block(block_in({0, 0, 2}, cell), BlockState(cell + 1)); } }},
  Unit{"light",     [](Tx& tx) { update_light(tx); }},
  Unit{"order",     [](Tx& tx) { queue_order(tx, {RequestId{2}}); }},
  Unit{"unload",    [](Tx& tx) { unload_chunk(tx, {2, 2}); }},
  Unit{"load",      [](Tx& tx) { restore_chunk(tx, {{5, 5}, generate(tx.info(), {5, 5})}); }},
  Unit{"login",     [](Tx& tx) { log_in(tx, "Steve"); }},
  Unit{"logout",    [](Tx& tx) { release_player(tx, tx.entity_with(uuid_of("Steve"))); }},
  Unit{"teleport",  [](Tx& tx) { run_task(tx, {tasks::Teleport{{uuid_of("Alex")}, WorldId{2}}}); }},
  Unit{"depart",    [](Tx& tx) { depart(tx, alex(tx)); }},
  Unit{"take back", [](Tx& tx) { take_back(tx, {{WorldId{2}, 1}, Session{}}); try_to_admit(tx, uuid_of("Alex")); }},
  Unit{"death",     [](Tx& tx) { kill(tx, alex(tx)); }},
};
// clang-format on

TEST(Undo, AThrowAfterAnyWriteOfAnyUnitLeavesTheWholeStateAsItWas) {
  WorldStore store(world_info(1), {});
  TickObserver nobody;
  TickProbe idle;
  Units runner(store, nobody, idle);
  furnish(runner.tx());
  for (const Unit& unit : units) {
    SCOPED_TRACE(unit.name);
    ++store.tick;
    // Sections are shared again, as after a close, so that the undo must also leave the sharers alone.
    store.chunks.take_touched();
    const Picture before = picture_of(store);
    const WorldLog::Savepoint start = store.log.savepoint();
    for (store.throw_at_log_size = start + 1; !runner.attempt(unit.name, 0, unit.work); ++store.throw_at_log_size) {
      ASSERT_EQ(runner.last_error(), "injected fault");
      ASSERT_TRUE(picture_of(store) == before) << "after write " << store.throw_at_log_size - start;
    }
    const Picture after = picture_of(store);
    EXPECT_FALSE(after == before) << "the unit did nothing";
    EXPECT_EQ(after.kept, after.recomputed);
  }
}

/// The phases in which blocks and entities act.
void simulate(Units& runner, WorldStore& store) {
  store.scratch.start_tick();
  if (run_block_systems(runner, store)) {
    run_services_phase(runner, store);
    run_entities_phase(runner, Movers::all);
    run_population_phase(runner, true);
  }
}

void undo_every_tick_after(void (*build)(Tx&)) {
  WorldStore store(world_info(1), {});
  TickObserver nobody;
  TickProbe idle;
  Units runner(store, nobody, idle);
  furnish(runner.tx());
  for (const ChunkPos at : store.chunks.positions()) {
    store.chunks.set_ticking(*store.chunks.find(at), true);
  }
  build(runner.tx());
  Random random(1);
  std::size_t throws = 0;
  for (store.tick = 1; store.tick <= 90; ++store.tick) {
    store.chunks.take_touched();
    store.log = {};
    const Picture before = picture_of(store);
    simulate(runner, store);
    const Digest after = store.digest;
    const auto writes = static_cast<int>(store.log.savepoint());
    store.roll_back(0);

    store.throw_at_log_size = 1 + random.below(writes);
    const bool contained = runner.attempt("tick", 0, [&](Tx& /*tx*/) { simulate(runner, store); });
    throws += !contained || !runner.take_failures().empty() ? 1 : 0;
    store.throw_at_log_size = 0;
    store.roll_back(0);
    ASSERT_TRUE(picture_of(store) == before) << "on tick " << store.tick;

    simulate(runner, store);
    ASSERT_EQ(store.digest, after) << "something outlived the undo on tick " << store.tick;
  }
  EXPECT_EQ(throws, 90);
}

TEST(Undo, EveryTickOfABusyWorldIsUndoneWholeWhereverItThrows) {
  undo_every_tick_after(build_fairground);
}

TEST(Undo, EveryTickOfACrowdOfMobsIsUndoneWholeWhereverItThrows) {
  undo_every_tick_after(build_menagerie);
}

TEST(Undo, ATimerThatKeepsThrowingEndsItsPhaseThriceAndIsThenDropped) {
  WorldStore store(world_info(1), {});
  TickObserver nobody;
  TickProbe idle;
  Units runner(store, nobody, idle);
  furnish(runner.tx());
  store.chunks.set_ticking(*store.chunks.find({0, 0}), true);
  change_block(runner.tx(), {8, -60, 8}, data::default_state(blocks::water));
  for (store.tick = 5; store.tick < 8; ++store.tick) {
    ASSERT_EQ(store.timers.size(), 1);
    // Further in than the tick's own bookkeeping reaches.
    store.throw_at_log_size = store.log.savepoint() + 6;
    EXPECT_FALSE(run_block_systems(runner, store));
  }
  EXPECT_TRUE(store.timers.empty());
  EXPECT_EQ(runner.tx().block({9, -60, 8}), BlockState::air);
  EXPECT_EQ(runner.take_failures().back().unit, "fluid tick of water at 8 -60 8");
}

TEST(Undo, AnInnerUnitThatFailsUndoesOnlyItself) {
  WorldStore store(world_info(1), {});
  TickObserver nobody;
  TickProbe idle;
  Units runner(store, nobody, idle);
  furnish(runner.tx());
  const BlockState stone = data::default_state(blocks::stone);
  EXPECT_TRUE(runner.attempt("outer", 0, [&](Tx& tx) {
    tx.set_block({0, 0, 0}, stone);
    EXPECT_FALSE(runner.attempt("inner", 0, [&](Tx& inner) {
      inner.set_block({0, 1, 0}, stone);
      inner.set_block({0, 9999, 0}, stone);
    }));
    tx.set_block({0, 2, 0}, stone);
  }));
  EXPECT_EQ(runner.tx().block({0, 0, 0}), stone);
  EXPECT_EQ(runner.tx().block({0, 1, 0}), BlockState::air);
  EXPECT_EQ(runner.tx().block({0, 2, 0}), stone);
}

TEST(Digest, ShowsAWriteThatWentPastTheLog) {
  WorldStore store(world_info(1), {});
  Tx tx(store);
  furnish(tx);
  ASSERT_EQ(digest_from_scratch(store), store.digest);
  store.health.insert_or_assign(alex(tx), Health{1});
  EXPECT_NE(digest_from_scratch(store)[Table::health], store.digest[Table::health]);
  store.chunks.find({0, 0})->writable_section(0).set(0, data::default_state(blocks::stone));
  EXPECT_NE(digest_from_scratch(store)[Table::blocks], store.digest[Table::blocks]);
}

}  // namespace
}  // namespace orrery::testing
