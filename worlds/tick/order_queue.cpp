#include <fmt/core.h>

#include "worlds/commands/run_task.hpp"
#include "worlds/commands/tasks.hpp"
#include "worlds/scripts/orders.hpp"
#include "worlds/tick/limits.hpp"
#include "worlds/tick/phases.hpp"

namespace orrery {
namespace {

bool player_is_here(const View& view, Uuid uuid) {
  const EntityId player = view.entity_with(uuid);
  return player != EntityId::none && view.find<Leaving>(player) == nullptr;
}

std::optional<ChunkPos> damaged_chunk_wanted(const std::vector<Report>& reports, std::size_t from) {
  for (std::size_t index = from; index < reports.size(); ++index) {
    if (const auto* wanted = std::get_if<reports::DamagedChunkWanted>(&reports[index])) {
      return wanted->at;
    }
  }
  return std::nullopt;
}

/// Says whether the order is finished.
bool advance(Tx& tx, WaitingOrder& waiting, const WorldLog& log) {
  const Order& order = waiting.order;
  const std::size_t reports_before = log.lane<Report>().size();
  if (!order.task) {
    tx.report(reports::FlushDue{order.request});
  } else if (order.player && !player_is_here(tx, *order.player)) {
    tx.report(reports::OrderMissed{order});
  } else if (auto result = advance_task(tx, waiting)) {
    tx.report(reports::OrderDone{order.request, std::make_shared<const TaskResult>(std::move(*result))});
  } else if (const auto damaged = damaged_chunk_wanted(log.lane<Report>(), reports_before)) {
    tx.report(reports::OrderFailed{order.request, fmt::format("chunk {} {} is damaged", damaged->x, damaged->z)});
  } else {
    return false;
  }
  return true;
}

}  // namespace

void queue_order(Tx& tx, Order order) {
  const auto& queue = tx.rows<WaitingOrder>();
  tx.put_row(queue.empty() ? 0 : queue.rbegin()->first + 1, WaitingOrder{std::move(order)});
}

void cancel_tasks(Tx& tx) {
  tx.erase_rows<WaitingOrder>([&tx](const WaitingOrder& waiting) {
    if (waiting.order.task) {
      tx.report(reports::OrderFailed{waiting.order.request, "the server is stopping"});
    }
    return waiting.order.task != nullptr;
  });
}

bool run_orders(Units& units) {
  Tx& tx = units.tx();
  const auto& queue = tx.rows<WaitingOrder>();
  const WorldLog::Savepoint entries_before = units.log().savepoint();
  std::uint64_t place = 0;
  for (std::size_t count = 0; count < limits::orders_per_tick; ++count) {
    const auto next = std::find_if(queue.lower_bound(place), queue.end(),
                                   [&tx](const auto& each) { return !scripts::lacks_steps(tx, each.second.order); });
    if (next == queue.end()) {
      break;
    }
    place = next->first;
    WaitingOrder waiting = next->second;
    tx.erase_row<WaitingOrder>(place);
    units.probe().note(Limit::commands, count + 1);
    bool finished = false;
    if (!units.attempt("command", 0, [&](Tx& /*same*/) { finished = advance(tx, waiting, units.log()); })) {
      tx.report(reports::OrderFailed{waiting.order.request, units.last_error()});
      units.record_failure("a command", "dropped");
      return false;
    }
    if (!finished) {
      tx.put_row(place, std::move(waiting));
    }
    if (!finished || units.log().savepoint() - entries_before > limits::log_entries_before_orders_wait) {
      break;
    }
  }
  return true;
}

}  // namespace orrery
