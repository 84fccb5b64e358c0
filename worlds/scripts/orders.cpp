#include "worlds/scripts/orders.hpp"

#include <fmt/core.h>

#include "worlds/scripts/engine/plain_data.hpp"
#include "worlds/scripts/handlers.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/scripts/stores.hpp"
#include "worlds/store/tick_scratch.hpp"
#include "worlds/store/tickets.hpp"

namespace orrery::scripts {
namespace {

using CallKind = tasks::CallPlugin::Kind;

TaskResult refused(std::string reason) {
  return {tasks::Refused{literal(std::move(reason))}};
}

TaskResult reply_of(Outcome outcome) {
  if (outcome.results.at(0) == plain::boolean(false)) {
    return refused(std::string(plain::as_text(outcome.results.at(1)).value_or("The command failed")));
  }
  if (const auto line = plain::as_text(outcome.results.at(0))) {
    outcome.lines.emplace_back(*line);
  }
  return {tasks::Words{std::move(outcome.lines)}};
}

Invocation invocation_for(const tasks::CallPlugin& task) {
  using enum Invocation::Target;
  return {.target = task.kind == CallKind::command ? command
                    : task.kind == CallKind::write ? world_method
                                                   : handler,
          .name = task.name,
          .arguments = task.arguments,
          .only_reads = task.kind == CallKind::query,
          .results = task.kind == CallKind::command ? 2 : 1};
}

}  // namespace

bool lacks_steps(Tx& tx, const Order& order) {
  const auto* task = order.task ? std::get_if<tasks::CallPlugin>(&order.task->value) : nullptr;
  const Member* member = task != nullptr ? member_named(tx, task->plugin) : nullptr;
  return member != nullptr && member->had_order && !has_steps(*member);
}

std::optional<TaskResult> call_plugin(Tx& tx, const tasks::CallPlugin& task, WaitingOrder& waiting) {
  Member* member = member_named(tx, task.plugin);
  if (member == nullptr) {
    return refused(fmt::format("Plugin {} is not on in world {}", task.plugin, tx.info().name));
  }
  if (tx.scratch().plugins->winds_down) {
    return refused(fmt::format("World {} is closing", tx.info().name));
  }
  // The cursor counts the chunks that it has waited for, and the tally is the last.
  if (waiting.cursor > 0 && !require_chunk(tx, ChunkPos::unpacked(waiting.tally))) {
    return std::nullopt;
  }
  member->had_order = true;
  const bool may_wait =
      (task.kind == CallKind::command || task.kind == CallKind::write) && waiting.cursor < limits::chunk_waits;
  Outcome outcome = run_handler(tx, *member, invocation_for(task), may_wait);
  if (outcome.error && may_wait && outcome.unloaded_chunk) {
    ++waiting.cursor;
    waiting.tally = static_cast<std::int64_t>(outcome.unloaded_chunk->packed());
    require_chunk(tx, *outcome.unloaded_chunk);
    return std::nullopt;
  }
  if (outcome.error) {
    return refused(fmt::format("Plugin {} failed in world {}: {}", task.plugin, tx.info().name, *outcome.error));
  }
  return task.kind == CallKind::command ? reply_of(std::move(outcome))
                                        : TaskResult{tasks::Words{std::move(outcome.results)}};
}

TaskResult switch_plugin(Tx& tx, const tasks::SwitchPlugin& task) {
  PluginStanding standing = standing_of(tx, task.plugin);
  standing.enabled = task.on;
  tx.put_row(task.plugin, standing);
  const auto& strikes = tx.rows<PluginStrikes>();
  for (auto next = strikes.lower_bound({task.plugin}); next != strikes.end() && next->first.plugin == task.plugin;) {
    tx.erase_row<PluginStrikes>(next++->first);
  }
  review_plugins(tx);
  // This unit may yet be undone.
  tx.scratch().plugins->stale = true;
  return {tasks::Tally{1}};
}

TaskResult list_plugins(Tx& tx) {
  tasks::Words lines;
  const PluginWork* work = tx.scratch().plugins.get();
  for (const Member& member : work != nullptr ? std::span(work->members) : std::span<const Member>()) {
    const std::string& name = member.plugin->name;
    std::string line = fmt::format("{}: keeps {} bytes here", name, standing_of(tx, name).bytes);
    for (const auto& [handler, strikes] : tx.rows<PluginStrikes>()) {
      if (handler.plugin == name && strikes.edition == work->set->edition && strikes.count >= limits::strikes) {
        line += fmt::format("; {} is switched off", handler.name);
      }
    }
    lines.words.push_back(std::move(line));
  }
  return {std::move(lines)};
}

}  // namespace orrery::scripts
