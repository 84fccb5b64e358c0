// Holds the simulation to the digests in parity/. docs/replay.md says when and how to renew them.

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/worlds/replay/recorded_world.hpp"
#include "tests/worlds/support/fairground.hpp"
#include "tests/worlds/support/machines.hpp"
#include "tests/worlds/support/menagerie.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/raids/raid.hpp"

namespace orrery::testing {
namespace {

using actions::Click;
using actions::Dig;

constexpr BlockPos ground{2, -61, 0};
constexpr BlockPos above_ground{2, -60, 0};
constexpr const char* renewal_advice = "If a rule changed on purpose, run ./dev renew-parity";

void give(RecordedWorld& world, Uuid player, std::string_view item, int count) {
  world.order({tasks::Give{{data::find_item(item).value(), count}}}, player);
  world.tick();
}

void use(RecordedWorld& world, Uuid player, BlockPos at) {
  world.act(player, actions::UseOnBlock{Hand::main, at, Face::up, {0.5, 1, 0.5}});
  world.tick(2);
}

Uuid summon_pig(RecordedWorld& world, Vec3 at) {
  world.order({tasks::Summon{entity_kinds::pig, {.position = at}}});
  world.tick();
  return world.view().get<Identity>(world.view().entities_with<Identity>().back()).uuid;
}

std::string_view block_name(RecordedWorld& world, BlockPos at) {
  return data::name_of(data::block_of(world.view().block(at).value()));
}

// Each script checks that it did what it is about, so that a renewal cannot hide one that has stopped working.

void movement(RecordedWorld& world) {
  const Uuid alex = world.join("Alex");
  world.act(alex, actions::Sprint{true});
  for (int step = 1; step <= 200; ++step) {
    world.act(alex, actions::Move{Vec3{0.5 + step * 0.7, -60, 0.5}, Rotation{static_cast<float>(step) * 7, 10}, true});
    world.tick();
  }
  world.act(alex, actions::Move{Vec3{900, -60, 0}});
  world.tick();
  EXPECT_EQ(block_at(world.view().get<Body>(world.view().entity_with(alex)).position).x, 140);
  EXPECT_EQ(world.view().column({-1, 0}), nullptr);
}

void building(RecordedWorld& world) {
  const Uuid alex = world.join("Alex");
  give(world, alex, "torch", 4);
  use(world, alex, {0, -61, 2});
  world.order({tasks::Fill{{-4, -57, -4}, {4, -57, 4}, {*data::parse_state("stone")}}});
  world.act(alex, actions::Move{.on_ground = true});
  world.act(alex, Dig{Dig::Stage::start, ground});
  world.tick(20);
  world.act(alex, Dig{Dig::Stage::finish, ground});
  world.tick(10);
  EXPECT_EQ(block_name(world, ground), "air");
  EXPECT_EQ(block_name(world, {0, -60, 2}), "torch");
}

void chests(RecordedWorld& world) {
  const Uuid alex = world.join("Alex");
  give(world, alex, "chest", 1);
  give(world, alex, "diamond", 40);
  use(world, alex, ground);
  use(world, alex, above_ground);
  const int window = world.view().get<Window>(world.view().entity_with(alex)).id;
  constexpr int second_hotbar_slot = 55;
  for (const Click& click : {Click{.slot = second_hotbar_slot, .button = 1}, Click{.slot = 4},
                             Click{.slot = second_hotbar_slot, .mode = Click::Mode::quick_move}}) {
    world.act(alex, Click{window, 0, click.slot, click.button, click.mode});
    world.tick();
  }
  world.act(alex, actions::CloseWindow{window});
  world.tick();
  const auto* chest = world.view().row<BlockEntity>(above_ground);
  EXPECT_TRUE(chest != nullptr && chest->stacks[4].count == 40);
}

void items_and_pigs(RecordedWorld& world) {
  const Uuid alex = world.join("Alex");
  give(world, alex, "apple", 9);
  const Uuid doomed = summon_pig(world, {4, -55, 4});
  for (int count = 0; count < 5; ++count) {
    summon_pig(world, {-3.0 * count, -58, 5});
    world.act(alex, actions::DropHeld{});
  }
  world.tick(60);
  world.order({tasks::Kill{{doomed}}});
  world.tick(140);
  EXPECT_EQ(world.view().entity_with(doomed), EntityId::none);
  EXPECT_FALSE(world.view().entities_with<DroppedItem>().empty());
}

void travel(RecordedWorld& world) {
  const Uuid alex = world.join("Alex");
  world.order({tasks::Teleport{{summon_pig(world, {3, -60, 3})}, WorldId{2}}});
  world.order({tasks::Teleport{{alex}, WorldId{1}, Vec3{300, -60, 300}}});
  world.tick(10);
  EXPECT_EQ(world.view().rows<Departure>().count({WorldId{2}, 1}), 1U);
  world.host.send(inputs::ParcelRefused{{WorldId{2}, 1}});
  world.host.send(inputs::Logout{alex});
  world.tick(5);
  world.join("Alex");
  EXPECT_EQ(block_at(world.view().get<Body>(world.view().entity_with(alex)).position).z, 300);
  EXPECT_EQ(world.view().entity_count(), 2U);
}

void failures(RecordedWorld& world) {
  const Uuid alex = world.join("Alex");
  const Uuid pig = summon_pig(world, {4, -50, 4});
  world.order({tasks::MakeThrow{{pig}, Phase::systems, 3}});
  world.tick(5);
  EXPECT_NE(world.view().row<Quarantined>(pig), nullptr);
  world.break_sneaking(alex);
  world.act(alex, actions::Sneak{true});
  world.act(alex, actions::SelectSlot{3});
  world.order({tasks::Restore{pig}});
  world.tick(20);
  EXPECT_NE(world.view().entity_with(pig), EntityId::none);
}

void fairground(RecordedWorld& world) {
  world.order({tasks::Govern{governing::ForceChunks{.max = {1, 1}}}});
  world.tick(4);
  world.host.world().edit(build_fairground);
  world.tick();
  world.start_recording();
  world.tick(230);
  EXPECT_EQ(count_in(world.view(), fairground_ingots, items::iron_ingot), 1);
  EXPECT_EQ(block_name(world, {26, -61, 27}), "air");
}

void mobs(RecordedWorld& world) {
  world.join("Alex");
  world.order({tasks::Govern{governing::ForceChunks{.max = {1, 1}}}});
  world.tick(4);
  world.host.world().edit(build_menagerie);
  world.tick(100);
  world.host.world().edit([](Tx& tx) { start_raid(tx, {16, -60, 16}, 1); });
  world.tick();
  world.start_recording();
  world.tick(200);
  EXPECT_EQ(world.view().rows<Raid>().size(), 1U);
  EXPECT_FALSE(world.view().entities_with<Route>().empty());
}

void survival(RecordedWorld& world) {
  const Uuid alex = world.join("Alex");
  give(world, alex, "golden_apple", 1);
  world.order({tasks::Summon{entity_kinds::experience_orb, {.position = {2, -60, 0}}}});
  world.order({tasks::Fill{{0, -60, 0}, {0, -60, 0}, {*data::parse_state("fire")}}});
  world.act(alex, actions::UseItem{});
  world.tick(60);
  const EntityId player = world.view().entity_with(alex);
  EXPECT_GT(world.view().get<Condition>(player).fire_ticks, 0);
  EXPECT_NE(world.view().find<Effects>(player), nullptr);
}

struct Script {
  std::string name;
  void (*play)(RecordedWorld&);
};

std::ostream& operator<<(std::ostream& out, const Script& script) {
  return out << script.name;
}

bool renewing() {
  return std::getenv("RENEW_PARITY") != nullptr;  // NOLINT(concurrency-mt-unsafe): no other thread runs.
}

std::string path_of(const std::string& file) {
  return "tests/worlds/replay/parity/" + file;
}

std::string read_file(const std::string& file) {
  std::ostringstream text;
  text << std::ifstream(path_of(file), std::ios::binary).rdbuf();
  return text.str();
}

void write_file(const std::string& file, std::string_view bytes) {
  ASSERT_TRUE(std::ofstream(path_of(file), std::ios::binary) << bytes) << "run this from the project's root";
}

/// For each table that ever held anything, a hash of its digests at every tick.
std::string digests_of(const std::vector<replay::TraceEntry>& trace) {
  std::string lines;
  for (std::size_t table = 0; table < table_names.size(); ++table) {
    std::uint64_t history = 0;
    for (const replay::TraceEntry& entry : trace) {
      const auto* tick = std::get_if<replay::TracedTick>(&entry);
      if (tick != nullptr && tick->digest.sums[table] != 0) {
        history = combine(combine(history, tick->inputs.cycle), tick->digest.sums[table]);
      }
    }
    lines += history != 0 ? fmt::format("{:016x} {}\n", history, table_names[table]) : "";
  }
  return lines;
}

class Parity : public ::testing::TestWithParam<Script> {};

TEST_P(Parity, PlaysAndReplaysToTheCommittedDigests) {
  RecordedWorld world;
  GetParam().play(world);
  EXPECT_EQ(world.failures.empty(), GetParam().play != failures);
  EXPECT_EQ(verdict_on(encode_trace(world.trace)), "matches");

  const std::string file = GetParam().name + ".txt";
  if (renewing() && !HasFailure()) {
    write_file(file, digests_of(world.trace));
  }
  EXPECT_EQ(digests_of(world.trace), read_file(file)) << renewal_advice;
}

INSTANTIATE_TEST_SUITE_P(Scripts, Parity,
                         ::testing::Values(Script{"movement", movement}, Script{"building", building},
                                           Script{"chests", chests}, Script{"items_and_pigs", items_and_pigs},
                                           Script{"fairground", fairground}, Script{"survival", survival},
                                           Script{"mobs", mobs}, Script{"travel", travel},
                                           Script{"failures", failures}),
                         ::testing::PrintToStringParamName());

TEST(ParityTrace, ACommittedTraceStillReplays) {
  const std::string file = "chests_and_failures.trace";
  if (renewing() && verdict_on(bytes_of(read_file(file))) != "matches") {
    RecordedWorld world;
    chests(world);
    world.host.send(inputs::Logout{uuid_of("Alex")});
    world.tick(3);
    failures(world);
    write_file(file, text_of(encode_trace(world.trace)));
  }
  EXPECT_EQ(verdict_on(bytes_of(read_file(file))), "matches") << renewal_advice;
}

}  // namespace
}  // namespace orrery::testing
