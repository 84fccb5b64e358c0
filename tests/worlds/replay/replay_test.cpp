#include <algorithm>

#include <gtest/gtest.h>

#include "tests/worlds/replay/recorded_world.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/replay/trace_block.hpp"
#include "worlds/replay/trace_reader.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::testing {
namespace {

using replay::TracedTick;

/// Two players who walk, build, drop things and travel, among pigs, faults, viewers and a disk that stalls.
class RandomPlay {
 public:
  explicit RandomPlay(std::uint64_t seed) : random_(seed), players_{world.join("Alex"), world.join("Sam")} {
    for (const Uuid player : players_) {
      world.order({tasks::SetGameMode{GameMode::creative}}, player);
      world.order({tasks::Give{{*data::find_item(player == players_[0] ? "torch" : "chest"), 64}}}, player);
    }
  }

  void step() {
    for (const Uuid player : players_) {
      if (const EntityId entity = world.view().entity_with(player); entity != EntityId::none) {
        play(player, entity);
      }
    }
    if (random_.below(30) == 0) {
      world.host.saving_stalled = !world.host.saving_stalled;
    }
    world.tick();
  }

  RecordedWorld world;

 private:
  void play(Uuid player, EntityId entity) {
    const Vec3 feet = world.view().get<Body>(entity).position;
    const Vec3 near{feet.x + random_.between(-2, 2), feet.y, feet.z + random_.between(-2, 2)};
    const BlockPos underfoot = block_at({near.x, -61, near.z});
    const ChunkPos far{random_.between(-20, 20), 9};
    world.act(player, actions::ConfirmTeleport{world.view().get<ClientSync>(entity).teleport_id});
    switch (random_.below(40)) {
      case 0:
        return world.act(player, actions::Dig{actions::Dig::Stage::start, underfoot});
      case 1:
        return world.act(player, actions::UseOnBlock{Hand::main, underfoot, Face::up, {0.5, 1, 0.5}});
      case 2:
        return world.act(player, actions::DropHeld{});
      case 3:
        return world.order({tasks::Summon{entity_kinds::pig, {.position = near}}});
      case 4:
        return world.order({tasks::Teleport{{player}, WorldId{1}, Vec3{feet.x + 20, -60, feet.z}}});
      case 5:
        return world.order({tasks::MakeThrow{{some_entity()}, std::nullopt, random_.between(1, 3)}});
      case 6:
        return world.order({tasks::MakeThrow{{}, static_cast<Phase>(random_.below(6)), 1}});
      case 7:
        return world.host.answer(ChunkDemand{.needed = {far}, .afresh = true});
      case 8:
        // The input that throws leaves the one behind it waiting.
        world.break_sneaking(player);
        world.act(player, actions::Sneak{true});
        return world.act(player, actions::DropHeld{});
      default:
        return world.act(player, actions::Move{near, Rotation{static_cast<float>(random_.below(360)), 0}, true});
    }
  }

  Uuid some_entity() {
    const auto entities = world.view().entities_with<Identity>();
    return world.view().get<Identity>(entities[random_.below(static_cast<int>(entities.size()))]).uuid;
  }

  Random random_;
  std::array<Uuid, 2> players_;
};

std::shared_ptr<const WorldImage> share(WorldImage image) {
  return std::make_shared<const WorldImage>(std::move(image));
}

TEST(Replay, AWorldRebuiltAtAnyTickGivesTheSameDigestsEverAfter) {
  std::size_t unloads = 0;
  std::size_t backlogs = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    RandomPlay play(seed);
    std::vector<std::pair<std::size_t, std::shared_ptr<const WorldImage>>> starts;
    for (int tick = 0; tick < 260; ++tick) {
      play.step();
      const bool backlog = !play.world.host.world().carryover().queue.waiting.empty();
      if (tick % 90 == 40 || (backlog && backlogs < seed)) {
        backlogs += backlog ? 1 : 0;
        starts.emplace_back(play.world.trace.size(), share(play.world.host.world().image()));
      }
      unloads += std::get<TracedTick>(play.world.trace.back()).unloaded.size();
    }
    for (const auto& [place, image] : starts) {
      std::vector<replay::TraceEntry> trace{image};
      trace.insert(trace.end(), play.world.trace.begin() + static_cast<std::ptrdiff_t>(place), play.world.trace.end());
      EXPECT_EQ(verdict_on(encode_trace(trace)), "matches") << "seed " << seed << ", from tick " << image->store.tick;
    }
  }
  EXPECT_GT(unloads, 0U);
  EXPECT_GT(backlogs, 0U);
}

TEST(Replay, AnyTickCanBeRewoundAndRunAgain) {
  RandomPlay play(7);
  RecordedWorld& world = play.world;
  std::size_t unloads = 0;
  for (int tick = 0; tick < 220; ++tick) {
    world.failures.clear();
    play.step();
    const auto& traced = std::get<TracedTick>(world.trace.back());
    if (world.failures.empty() && traced.unloaded.empty() && tick % 5 != 0) {
      continue;
    }
    unloads += traced.unloaded.size();
    World again(replay::rewind(world.host.world().image(), *world.sealed, world.carried_in));
    const std::vector<Failure> failures = again.repeat_tick(traced.inputs, traced.unloaded);
    ASSERT_EQ(again.digest(), traced.digest) << "tick " << tick;
    ASSERT_EQ(failures.size(), world.failures.size());
    for (std::size_t index = 0; index < failures.size(); ++index) {
      EXPECT_EQ(describe_failure("", 0, failures[index]), describe_failure("", 0, world.failures[index]));
    }
  }
  EXPECT_GT(unloads, 0U);
}

World rebuilt_through_a_trace(RecordedWorld& world) {
  world.start_recording();
  const Bytes trace = encode_trace(world.trace);
  ByteReader in(trace);
  replay::TraceReader reader([&in](std::span<std::uint8_t> buffer) {
    std::ranges::copy(in.raw(buffer.size()), buffer.begin());
    return buffer.size();
  });
  return World(*std::get<0>(reader.next().value()));
}

TEST(Replay, AnImageKnowsThatItsWorldIsStopping) {
  RecordedWorld world;
  world.host.send(inputs::Stop{});
  world.tick();
  EXPECT_TRUE(rebuilt_through_a_trace(world).carryover().queue.stopping);
}

TEST(Replay, AnImageHoldsWhatTheDigestLeavesOut) {
  RecordedWorld world;
  const Uuid alex = world.join("Alex");
  world.host.answer(results::SharedUpdated{std::make_shared<const SharedState>(SharedState{.whitelist_on = true})});
  world.order({tasks::Inquire{inquiries::BlockIs{{1000, 0, 0}}}});
  world.tick();

  const World rebuilt = rebuilt_through_a_trace(world);
  const EntityId player = world.view().entity_with(alex);
  EXPECT_EQ(rebuilt.view().get<Session>(player), world.view().get<Session>(player));
  EXPECT_EQ(rebuilt.view().rows<WaitingOrder>().size(), 1U);
  EXPECT_TRUE(rebuilt.carryover().shared->whitelist_on);
  EXPECT_EQ(rebuilt.view().column({0, 0}), rebuilt.view().column({1, 0})) << "shared terrain is stored once";
  EXPECT_EQ(rebuilt.digest_from_scratch(), world.host.world().digest());
}

/// Alex takes a step on each of ticks 8 to 12.
std::vector<replay::TraceEntry> short_walk() {
  RecordedWorld world;
  const Uuid alex = world.join("Alex");
  world.start_recording();
  for (int step = 1; step <= 5; ++step) {
    world.act(alex, actions::Move{Vec3{0.5 + step, -60, 0.5}});
    world.tick();
  }
  return world.trace;
}

TEST(Replay, SumsUpATraceThatMatches) {
  const auto trace = short_walk();
  const auto outcome = resimulate(encode_trace(trace));
  ASSERT_TRUE(outcome);
  EXPECT_FALSE(outcome->difference);
  EXPECT_EQ(outcome->world, "overworld");
  EXPECT_EQ(outcome->ticks, 5U);
  EXPECT_EQ(outcome->last_tick, 12U);
  EXPECT_EQ(outcome->last_digest, std::get<TracedTick>(trace.back()).digest.total());
  EXPECT_EQ(outcome->end_reason, "it was stopped");
  EXPECT_EQ(verdict_on(encode_trace({})), "matches");
}

void expect_verdict(ByteSpan trace, const std::string& start) {
  EXPECT_EQ(verdict_on(trace).substr(0, start.size()), start);
}

TEST(Replay, NamesTheFirstTickAndTableThatDiffer) {
  const auto expect_after = [](const auto& tamper, const std::string& start) {
    auto trace = short_walk();
    tamper(trace, std::get<TracedTick>(trace[3]));
    expect_verdict(encode_trace(trace), start);
  };
  expect_after([](auto& /*trace*/, TracedTick& tick) { tick.inputs.inputs.clear(); },
               "tick 10 differs in table body (");
  expect_after([](auto& /*trace*/, TracedTick& tick) { ++tick.digest[Table::light]; },
               "tick 10 differs in table light (");
  expect_after([](auto& /*trace*/, TracedTick& tick) { ++tick.failures; }, "tick 10 differs in the number of failures");
  expect_after([](auto& /*trace*/, TracedTick& tick) { tick.inputs.world.id = WorldId{9}; },
               "tick 10 differs in a throw");
  expect_after(
      [](auto& trace, TracedTick& /*tick*/) {
        WorldImage image = *std::get<0>(trace[0]);
        image.store.entities[0].set(Health{.points = 1});
        trace[0] = share(std::move(image));
      },
      "tick 7 differs in table health (");
}

TEST(Replay, RefusesATraceCutAtAnyByte) {
  const Bytes trace = encode_trace(short_walk(), 2);
  // Every cut in the first and last blocks, and a sample of those between.
  for (std::size_t size = 0; size < trace.size(); size += size < 40 || size + 200 > trace.size() ? 1 : 13) {
    expect_verdict(ByteSpan(trace).first(size), "it is cut short at " + std::to_string(size) + " bytes");
  }
  EXPECT_TRUE(verdict_on(ByteSpan(trace).first(trace.size() - 1)).ends_with("it matched up to tick 12"));
}

TEST(Replay, RefusesATraceDamagedAtAnyByte) {
  const Bytes trace = encode_trace(short_walk(), 2);
  const std::size_t header_bytes = replay::trace_magic.size() + sizeof replay::trace_version;
  for (std::size_t place = header_bytes; place < trace.size(); place += place < 60 ? 1 : 11) {
    Bytes damaged = trace;
    damaged[place] ^= 1U << place % 8;
    expect_verdict(damaged, "it is damaged in the block at byte ");
  }
}

TEST(Replay, RefusesWhatIsNotOneWholeTraceOfThisVersion) {
  const auto entries = short_walk();
  Bytes trace = encode_trace(entries, 1);
  expect_verdict(bytes_of("PK some other file"), "it is not an Orrery trace");
  EXPECT_NE(verdict_on(encode_trace({entries[1]})).find("do not match a starting state"), std::string::npos);

  Bytes longer = trace;
  longer.push_back(0);
  EXPECT_NE(verdict_on(longer).find("something follows its end"), std::string::npos);

  const auto first_block = static_cast<std::ptrdiff_t>(replay::trace_magic.size() + sizeof replay::trace_version);
  Bytes gapped = trace;
  const auto length = ByteReader(ByteSpan(trace).subspan(first_block)).get<std::uint32_t>();
  gapped.erase(gapped.begin() + first_block, gapped.begin() + first_block + 8 + length);
  expect_verdict(gapped, "it is damaged in the block at byte 14: block 1 stands in the place of block 0");

  ++trace[first_block - 1];
  expect_verdict(trace, "it has format version 2, and this Orrery reads only version 1");

  WorldImage image = *std::get<0>(entries[0]);
  image.store.chunks.clear();
  expect_verdict(encode_trace({share(image)}), "it has an impossible starting state: an entity was put in a chunk");
}

}  // namespace
}  // namespace orrery::testing
