#include "worlds/blocks/timers.hpp"

#include <algorithm>

#include "worlds/data/blocks.hpp"
#include "worlds/store/tick_scratch.hpp"

namespace orrery {
namespace {

/// Leaves room below the tick for the timers that one tick can set.
constexpr unsigned timer_order_shift = 24;

const Timer* pending_timer(const View& view, TimerKey key, Block block) {
  const auto* timer = view.row<Timer>(key);
  return timer != nullptr && timer->block == block ? timer : nullptr;
}

const Timer* pending_tick(const View& view, PlacedBlock block) {
  return pending_timer(view, {block.at, TimerKind::block}, data::block_of(block.state));
}

}  // namespace

void set_timer(Tx& tx, TimerKey key, Block block, int delay_ticks, int priority) {
  if (pending_timer(tx, key, block) == nullptr) {
    const std::uint64_t order = (tx.tick() << timer_order_shift) + tx.scratch().timers_set++;
    tx.put_row(key, Timer{tx.tick() + delay_ticks, static_cast<std::int8_t>(priority), order, block});
  }
}

void schedule_tick(Tx& tx, PlacedBlock block, int delay_ticks, int priority) {
  set_timer(tx, {block.at, TimerKind::block}, data::block_of(block.state), std::max(delay_ticks, 1), priority);
}

bool has_scheduled_tick(const View& view, PlacedBlock block) {
  return pending_tick(view, block) != nullptr;
}

bool tick_is_due(const View& view, PlacedBlock block) {
  const Timer* timer = pending_tick(view, block);
  return timer != nullptr && timer->due_tick <= view.tick();
}

void queue_event(Tx& tx, PlacedBlock block, std::uint8_t detail) {
  set_timer(tx, {block.at, TimerKind::event, detail}, data::block_of(block.state), 0);
}

void wake(Tx& tx, PlacedBlock block, int delay_ticks) {
  set_timer(tx, {block.at, TimerKind::service}, data::block_of(block.state), delay_ticks);
}

void reschedule_service(Tx& tx, PlacedBlock block, int delay_ticks) {
  tx.erase_row<Timer>({block.at, TimerKind::service});
  wake(tx, block, delay_ticks);
}

void postpone_timers(Tx& tx, ChunkPos at, std::uint64_t ticks) {
  for (auto [key, timer] : tx.rows_in<Timer>(at)) {
    const std::uint64_t set_tick = std::min(timer.order >> timer_order_shift, tx.tick());
    const std::uint64_t shift = std::min(ticks, tx.tick() - set_tick);
    timer.due_tick += shift;
    timer.order += shift << timer_order_shift;
    tx.put_row(key, timer);
  }
}

}  // namespace orrery
