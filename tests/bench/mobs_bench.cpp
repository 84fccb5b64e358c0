#include <ctime>
#include <string>

#include "tests/bench/bench_world.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/model/minds.hpp"
#include "worlds/store/value_hash.hpp"
#include "worlds/store/world_log.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/travel/arrival.hpp"

namespace orrery::testing {
namespace {

constexpr int pasture_radius_chunks = 5;
constexpr int pasture_level = -60;

Vec3 somewhere_within(Random& random, double side_blocks) {
  const double x = (random.fraction() - 0.5) * side_blocks;
  return {x, pasture_level, (random.fraction() - 0.5) * side_blocks};
}

void graze(BenchWorld& world, int cows, double side_blocks) {
  world.edit([&](Tx& tx) {
    Random random(1);
    for (int index = 0; index < cows; ++index) {
      tx.spawn(make_entity(entity_kinds::cow, {somewhere_within(random, side_blocks)}));
    }
  });
  world.tick(400);
}

void wandering_cows(benchmark::State& state, int cows, double side_blocks) {
  BenchWorld world(pasture_radius_chunks);
  graze(world, cows, side_blocks);
  world.measure(state);
  state.counters["walking"] = static_cast<double>(world.view().entities_with<Route>().size());
}
BENCHMARK_CAPTURE(wandering_cows, 2000, 2000, 96)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(wandering_cows, 10000, 10'000, 96)->Unit(benchmark::kMicrosecond);

std::uint64_t digest_step(const auto& /*entry*/) {
  return 0;
}

template <class Key, HasFields Value>
std::uint64_t digest_step(const Change<Key, Value>& change) {
  return (change.after ? hash_of_entry(change.key, *change.after) : 0) -
         (change.before ? hash_of_entry(change.key, *change.before) : 0);
}

template <class Entry>
void repeat_lane(const std::vector<Entry>& lane, WorldLog& log, std::uint64_t& digest) {
  for (const Entry& entry : lane) {
    digest += digest_step(log.append(entry));
  }
}

/// Does again what a tick did only for the log, undo and digest: copy each entry into a log, and hash both its values.
template <class... Entries>
void repeat_bookkeeping(const ChangeLog<Entries...>& done, WorldLog& log) {
  std::uint64_t digest = 0;
  (repeat_lane(done.template lane<Entries>(), log, digest), ...);
  benchmark::DoNotOptimize(digest);
  log = log.successor();
}

/// The share is of the ticks in which nothing was saved, as saving here is on the same thread.
void log_undo_and_digest(benchmark::State& state, int cows) {
  BenchWorld world(pasture_radius_chunks);
  graze(world, cows, 96);
  WorldLog log;
  double ticking = 0;
  double bookkeeping = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    const std::clock_t start = std::clock();
    const TickOutputs outputs = world.tick();
    const std::clock_t ticked = std::clock();
    repeat_bookkeeping(outputs.sealed->log, log);
    if (!outputs.snapshot) {
      ticking += static_cast<double>(ticked - start);
      bookkeeping += static_cast<double>(std::clock() - ticked);
    }
  }
  state.counters["percent_of_tick"] = 100 * bookkeeping / ticking;
}
BENCHMARK_CAPTURE(log_undo_and_digest, 2000, 2000)->Unit(benchmark::kMicrosecond)->Iterations(400);
BENCHMARK_CAPTURE(log_undo_and_digest, 10000, 10'000)->Unit(benchmark::kMicrosecond)->Iterations(400);

/// 1,000 zombies after 20 players, who run to and fro among fence posts and cannot be hurt.
void chasing_zombies(benchmark::State& state) {
  constexpr double side_blocks = 96;
  constexpr double player_speed = 0.2;
  constexpr std::uint64_t lap_ticks = 200;
  BenchWorld world(pasture_radius_chunks);
  world.edit([&](Tx& tx) {
    Random random(1);
    for (int index = 0; index < 500; ++index) {
      change_block(tx, block_at(somewhere_within(random, side_blocks)), data::default_state(blocks::oak_fence));
    }
    for (std::uint16_t index = 0; index < 20; ++index) {
      const std::string name = "Runner" + std::to_string(index);
      take_login(tx, {uuid_of(name), name, {static_cast<ConnectionId>(index + 1), index + 1, 1}});
      try_to_admit(tx, uuid_of(name));
      const EntityId player = tx.entity_with(uuid_of(name));
      tx.set(player, Body{.position = somewhere_within(random, side_blocks / 2)});
      add_effect(tx, player, {effects::resistance, ActiveEffect::endless, 4});
    }
    for (int index = 0; index < 1000; ++index) {
      const EntityId zombie = tx.spawn(make_entity(entity_kinds::zombie, {somewhere_within(random, side_blocks)}));
      set_equipped(tx, zombie, EquipmentSlot::head, {items::carved_pumpkin, 1});
    }
  });
  const auto run = [&](Tx& tx) {
    for (const EntityId player : tx.entities_with<Player>()) {
      Body body = tx.get<Body>(player);
      body.position.x += tx.tick() / lap_ticks % 2 == 0 ? player_speed : -player_speed;
      tx.set(player, body);
    }
  };
  for (int step = 0; step < 100; ++step) {
    world.edit(run);
  }
  for ([[maybe_unused]] const auto iteration : state) {
    world.edit(run);
  }
  state.counters["chasing"] = static_cast<double>(world.view().entities_with<Target>().size());
}
BENCHMARK(chasing_zombies)->Unit(benchmark::kMicrosecond)->Iterations(400);

}  // namespace
}  // namespace orrery::testing
