#include <algorithm>

#include "worlds/blasts/lightning.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/dragon/fight.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/portals/gateway.hpp"
#include "worlds/raids/raid_units.hpp"
#include "worlds/spawners/spawner.hpp"
#include "worlds/store/world_store.hpp"
#include "worlds/tick/block_work.hpp"
#include "worlds/tick/limits.hpp"
#include "worlds/tick/phases.hpp"
#include "worlds/tick/strikes.hpp"
#include "worlds/wither/wither.hpp"

namespace orrery {
namespace {

constexpr std::array timer_names{"block update", "block tick", "fluid tick", "block event", "service"};

void run_timer(Tx& tx, TimerKey key, Block owner) {
  const PlacedBlock block = placed_at(tx, key.at);
  const BlockBehaviour& behaviour = behaviour_of(block.state);
  if (key.kind == TimerKind::update) {
    resume_update(tx, key, owner);
  } else if (key.kind == TimerKind::fluid) {
    tick_fluid(tx, block, owner);
  } else if (!is(block.state, owner)) {
    return;
  } else if (key.kind == TimerKind::block && behaviour.topples && !behaviour.stands(tx, block)) {
    destroy_block(tx, key.at);
  } else if (key.kind == TimerKind::block && behaviour.tick != nullptr) {
    behaviour.tick(tx, block);
  } else if (key.kind == TimerKind::event && behaviour.event != nullptr) {
    behaviour.event(tx, block, key.detail);
  } else if (key.kind == TimerKind::service && behaviour.serve != nullptr) {
    behaviour.serve(tx, block);
  }
}

/// The undo puts a failed timer back, first in line, until it has had its strikes.
bool attempt_timer(Units& units, TimerKey key) {
  const auto* timer = units.tx().row<Timer>(key);
  // An earlier one of this tick may have put it off.
  if (timer == nullptr || timer->due_tick > units.tx().tick()) {
    return true;
  }
  const char* name = timer_names[static_cast<std::size_t>(key.kind)];
  const auto work = [key, owner = timer->block](Tx& tx) {
    tx.erase_row<Timer>(key);
    run_timer(tx, key, owner);
  };
  if (units.attempt(name, subject_of(key.at), work, BlockSite{key.at, timer->block})) {
    return true;
  }
  const bool out = strike_out(units.tx(), {WorkItem::Kind::block, subject_of(key.at)});
  if (out) {
    units.tx().erase_row<Timer>(key);
  }
  units.record_failure(describe_work(units.tx(), name, key.at), out ? "it rests until something disturbs it" : "");
  return false;
}

/// Work that was left is late for another reason than a chunk's rest.
void note_backlog(Tx& tx) {
  tx.put_row(CounterName::last_backlog_tick, Counter{tx.tick()});
}

/// A chunk that ticks again goes on where it stopped. Its timers would otherwise all run at once, and a clock's pulse
/// would be lost.
void resume_rested_chunks(Tx& tx, const WorldStore& store) {
  if (const auto* backlog = tx.row<Counter>(CounterName::last_backlog_tick);
      backlog != nullptr && backlog->value + 1 >= tx.tick()) {
    return;
  }
  for (const auto& [at, ticks] : store.due_timers.overdue(tx.tick(), store.chunks)) {
    postpone_timers(tx, at, ticks);
  }
}

bool run_storm(Units& units, const WorldStore& store) {
  if (!is_thundering(units.tx())) {
    return true;
  }
  Random random = units.tx().random("lightning", 0);
  const auto struck = static_cast<std::size_t>(random.below(lightning_odds));
  const auto& chunks = store.chunks.active();
  if (struck >= chunks.size() ||
      units.attempt("lightning", 0, [&](Tx& tx) { strike_chunk(tx, chunks[struck].first, random); })) {
    return true;
  }
  units.record_failure("lightning");
  return false;
}

/// Counting them is work, so it is done once a second, and only up to a point.
std::size_t timers_left_waiting(const View& view, const WorldStore& store, TimerKind kind) {
  constexpr std::size_t most_counted = 65'536;
  return view.ticks_run() % ticks_per_second == 0
             ? store.due_timers.due(kind, view.tick(), store.chunks, most_counted).size()
             : 1;
}

/// False if a unit threw.
bool run_timers(Units& units, const WorldStore& store, TimerKind kind, std::size_t limit) {
  renew_updates(units.tx());
  const auto note_load = [&, allowed = limit](std::size_t waiting) {
    units.probe().note(static_cast<Limit>(kind), allowed - limit, waiting);
    units.probe().note(Limit::block_updates, store.scratch.updates_run);
  };
  // Events set each other off within one tick, as a row of pistons needs.
  for (bool again = true; again;) {
    const std::vector<TimerKey> due = store.due_timers.due(kind, units.tx().tick(), store.chunks, limit + 1);
    for (const TimerKey key : due) {
      const bool has_room = limit > 0 && has_updates_left(store);
      if (!has_room || !attempt_timer(units, key)) {
        note_backlog(units.tx());
        note_load(timers_left_waiting(units.tx(), store, kind));
        return !has_room;
      }
      --limit;
    }
    again = kind == TimerKind::event && !due.empty();
  }
  note_load(0);
  return true;
}

}  // namespace

bool run_block_systems(Units& units, const WorldStore& store) {
  advance_weather(units.tx());
  resume_rested_chunks(units.tx(), store);
  return run_timers(units, store, TimerKind::update, limits::block_updates_per_step) &&
         run_timers(units, store, TimerKind::block, limits::timers_per_tick) &&
         run_timers(units, store, TimerKind::fluid, limits::timers_per_tick) &&
         run_timers(units, store, TimerKind::event, limits::timers_per_tick) && run_random_ticks(units, store) &&
         run_storm(units, store);
}

void run_services_phase(Units& units, const WorldStore& store) {
  run_raids(units);
  run_timers(units, store, TimerKind::service, limits::services_per_tick);
  for (const auto& [name, service] : {std::pair("spawners", &rouse_spawners),
                                      {"dragon fight", &run_dragon_fight},
                                      {"gateway", &run_gateway_passages},
                                      {"wither bars", &retire_wither_bars}}) {
    if (!units.attempt(name, 0, service)) {
      units.record_failure(name);
    }
  }
}

}  // namespace orrery
