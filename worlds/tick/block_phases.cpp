#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/store/value_hash.hpp"
#include "worlds/store/world_store.hpp"
#include "worlds/tick/limits.hpp"
#include "worlds/tick/phases.hpp"
#include "worlds/tick/strikes.hpp"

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

std::string describe_work(const View& view, const char* work, BlockPos at) {
  return fmt::format("{} of {} at {} {} {}", work, data::name_of(data::block_of(state_at(view, at))), at.x, at.y, at.z);
}

std::uint64_t subject_of(BlockPos at) {
  return Hasher::of(at);
}

bool has_updates_left(const WorldStore& store) {
  return store.scratch.updates_run < limits::block_updates_per_tick;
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
  if (units.attempt(name, subject_of(key.at), work)) {
    return true;
  }
  const bool out = strike_out(units.tx(), {WorkItem::Kind::block, subject_of(key.at)});
  if (out) {
    units.tx().erase_row<Timer>(key);
  }
  units.record_failure(describe_work(units.tx(), name, key.at), out ? "it rests until something disturbs it" : "");
  return false;
}

bool run_timers(Units& units, const WorldStore& store, TimerKind kind, std::size_t limit) {
  // Events set each other off within one tick, as a row of pistons needs.
  for (bool again = true; again;) {
    const std::vector<TimerKey> due = store.due_timers.due(kind, store.tick, store.chunks, limit);
    for (const TimerKey key : due) {
      const bool may_start = kind == TimerKind::update ? store.scratch.updates_run < limits::waiting_updates_per_tick
                                                       : kind == TimerKind::service || has_updates_left(store);
      if (!may_start) {
        return true;
      }
      if (!attempt_timer(units, key)) {
        return false;
      }
    }
    limit -= due.size();
    again = kind == TimerKind::event && !due.empty();
  }
  return true;
}

class RandomTicks {
 public:
  RandomTicks(Units& units, const WorldStore& store)
      : units_(units),
        store_(store),
        speed_(std::min(game_rule(units.tx(), GameRule::random_tick_speed), limits::random_tick_speed)),
        key_(units.tx().random("random ticks", 0).next()) {}

  bool run() {
    const auto& chunks = store_.chunks.active();
    // Each tick starts elsewhere, so that the limit slows all chunks alike.
    const std::size_t first = chunks.empty() ? 0 : key_ % chunks.size();
    for (std::size_t index = 0; index < chunks.size() && speed_ > 0 && has_room(); ++index) {
      const auto [at, chunk] = chunks[first + index - (first + index < chunks.size() ? 0 : chunks.size())];
      if (!run_chunk(at, *chunk)) {
        return false;
      }
    }
    return true;
  }

 private:
  bool has_room() const { return hits_ < limits::random_ticks_per_tick && has_updates_left(store_); }

  bool run_chunk(ChunkPos at, const ResidentChunk& chunk) {
    const std::uint64_t chunk_key = combine(key_, at.packed());
    // All are drawn before any runs, so that the outcome does not depend on which sections are marked lively.
    for (std::uint64_t left = chunk.lively_sections(); left != 0; left &= left - 1) {
      const int index = std::countr_zero(left);
      Random random(combine(chunk_key, index));
      for (int draw = 0; draw < speed_; ++draw) {
        const int cell = random.below(cells_per_section);
        const BlockState state = chunk.column->sections[index]->get(cell);
        if (data::ticks_randomly(state)) {
          hits_of_chunk_.push_back({block_in({at.x, at.z, chunk.column->min_section + index}, cell), state});
        }
      }
    }
    return run_hits(Random(chunk_key));
  }

  bool run_hits(Random random) {
    for (const PlacedBlock block : hits_of_chunk_) {
      const auto hook = behaviour_of(block.state).random_tick;
      if (hook == nullptr || !has_room() || state_at(units_.tx(), block.at) != block.state) {
        continue;
      }
      ++hits_;
      if (!units_.attempt("random tick", subject_of(block.at), [&](Tx& tx) { hook(tx, block, random); })) {
        units_.record_failure(describe_work(units_.tx(), "random tick", block.at));
        return false;
      }
    }
    hits_of_chunk_.clear();
    return true;
  }

  Units& units_;
  const WorldStore& store_;
  int speed_;
  std::uint64_t key_;
  std::size_t hits_ = 0;
  std::vector<PlacedBlock> hits_of_chunk_;
};

}  // namespace

bool run_block_systems(Units& units, const WorldStore& store) {
  advance_weather(units.tx());
  return run_timers(units, store, TimerKind::update, limits::waiting_updates_per_tick) &&
         run_timers(units, store, TimerKind::block, limits::timers_per_tick) &&
         run_timers(units, store, TimerKind::fluid, limits::timers_per_tick) &&
         run_timers(units, store, TimerKind::event, limits::timers_per_tick) && RandomTicks(units, store).run();
}

void run_services_phase(Units& units, const WorldStore& store) {
  run_timers(units, store, TimerKind::service, limits::services_per_tick);
}

}  // namespace orrery
