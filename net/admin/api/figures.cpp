#include "net/admin/api/figures.hpp"

#include <algorithm>
#include <compare>
#include <functional>
#include <limits>
#include <map>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "net/admin/api/json.hpp"
#include "net/admin/cluster_source.hpp"
#include "runtime/telemetry/overview.hpp"
#include "runtime/telemetry/world_meter.hpp"

namespace orrery::net {
namespace {

constexpr std::size_t chunks_ranked = 1'024;

template <class Number>
json::object phases_json(const ByPhase<Number>& times) {
  json::object phases;
  for (std::size_t phase = 0; phase < phase_names.size(); ++phase) {
    phases[phase_names[phase]] = rounded(times[phase]);
  }
  return phases;
}

json::value number_or_null(const std::optional<double>& number) {
  return number ? json::value(rounded(*number)) : json::value();
}

json::value stuck_json(const std::optional<StuckTick>& stuck) {
  if (!stuck) {
    return nullptr;
  }
  return json::object{{"ms", rounded(stuck->ms)}, {"phase", name_of(stuck->phase)}, {"unit", stuck->unit}};
}

json::object world_json(const WorldStatus& world) {
  json::object backlog;
  for (const LimitLoad& load : world.backlog) {
    backlog[load.name] = json::object{{"limit", load.limit}, {"used", load.used}, {"waiting", load.waiting}};
  }
  return {{"name", world.name},
          {"state", world_state_names[static_cast<std::size_t>(world.state)]},
          {"node", world.node.empty() ? json::value() : json::value(world.node)},
          {"silent", world.silent},
          {"tick", world.tick},
          // As a number, JavaScript would round it to 53 bits.
          {"digest", fmt::format("{:016x}", world.digest)},
          {"players", world.players},
          {"entities", world.entities},
          {"chunks", world.chunks},
          {"failures", world.failures},
          {"quarantined", world.quarantined},
          {"tps", rounded(world.tps)},
          {"tick_ms", {{"p50", rounded(world.tick_p50_ms)}, {"p99", rounded(world.tick_p99_ms)}}},
          {"tick_mean_ms", rounded(world.tick_mean_ms)},
          {"tick_max_ms", rounded(world.tick_max_ms)},
          {"phase_ms", phases_json(world.phase_mean_ms)},
          {"phase_p50_ms", phases_json(world.phase_p50_ms)},
          {"phase_p99_ms", phases_json(world.phase_p99_ms)},
          {"backlog", std::move(backlog)},
          {"save_age_s", number_or_null(world.save_age_s)},
          {"save_pending_s", rounded(world.save_pending_s)},
          {"stuck", stuck_json(world.stuck)}};
}

json::object actor_json(const ActorStatus& actor) {
  return {{"name", actor.name},        {"kind", actor.kind},       {"node", actor.node},
          {"mailbox", actor.mailbox},  {"handled", actor.handled}, {"busy_ms", rounded(actor.busy_ms)},
          {"restarts", actor.restarts}};
}

json::value figures_json(const std::optional<NodeFigures>& node) {
  if (!node) {
    return nullptr;
  }
  return json::object{{"ready", node->ready},
                      {"lease_held", node->lease_held},
                      {"worlds", node->worlds},
                      {"players", node->players},
                      {"entities", node->entities},
                      {"chunks", node->chunks},
                      {"lowest_tps", number_or_null(node->lowest_tps)},
                      {"cycle_ms", rounded(node->cycle_ms)},
                      {"cpu_s", rounded(node->cpu_s)},
                      {"resident_bytes", node->resident_bytes},
                      {"failures", node->failures},
                      {"migrations", node->migrations},
                      {"failovers", node->failovers},
                      {"save_error", node->save_error ? json::value(*node->save_error) : json::value()}};
}

json::object node_json(const NodeStatus& node) {
  return {{"name", node.name},       {"self", node.self},
          {"seat", node.seat},       {"draining", node.figures && node.figures->draining},
          {"silent", !node.figures}, {"figures", figures_json(node.figures)}};
}

json::object second_json(const TickSecond& ticks) {
  return {{"ticks", ticks.ticks}, {"longest_ms", rounded(ticks.longest_ms)}, {"phase_ms", phases_json(ticks.phase_ms)}};
}

json::object work_json(const WorkCost& cost) {
  return {{"kind", cost.work.kind},
          {"unit", cost.work.unit},
          {"phase", name_of(cost.work.phase)},
          {"ms", rounded(cost.ms)}};
}

json::object chunk_cost_json(const ChunkCost& chunk) {
  return {{"x", chunk.at.x}, {"z", chunk.at.z}, {"ms", rounded(chunk.ms)}, {"costliest", work_json(chunk.costliest)}};
}

json::object costs_json(const TickCosts& costs, std::size_t most) {
  const auto first = [most](const auto& ranked) { return std::span(ranked).first(std::min(most, ranked.size())); };
  return {{"tick_ms", rounded(costs.tick_ms)},
          {"kinds", json_array(first(costs.kinds), work_json)},
          {"chunks", json_array(first(costs.chunks), chunk_cost_json)}};
}

json::object failure_json(const NotedFailure& failure) {
  return {{"tick", failure.tick},
          {"phase", name_of(failure.phase)},
          {"unit", failure.unit},
          {"error", failure.error},
          {"consequence", failure.consequence}};
}

json::object storage_json(const StatusSource& status) {
  const auto error = status.save_error();
  return {{"state", error ? "failing" : "ok"}, {"error", error ? json::value(*error) : json::value()}};
}

/// Row by row: a document of 10,000 worlds would take several times the memory of its text.
template <class Rows>
AdminResponse json_list(const Rows& rows, const auto& convert) {
  std::string body = "[";
  for (const auto& row : rows) {
    body += body.size() == 1 ? "" : ",";
    append_json(body, convert(row));
  }
  body += "]\n";
  return {.body = std::move(body), .content_type = "application/json"};
}

using WorldOrder = std::partial_ordering (*)(const WorldStatus&, const WorldStatus&);

template <auto member>
std::partial_ordering order_by(const WorldStatus& left, const WorldStatus& right) {
  return std::invoke(member, left) <=> std::invoke(member, right);
}

/// Sleeping worlds come last whichever way a figure is sorted, or thousands of zeros would hide the lowest TPS.
std::optional<Error> sort_worlds(std::vector<const WorldStatus*>& worlds, std::string_view key) {
  static const std::map<std::string_view, WorldOrder> orders{
      {"name", order_by<&WorldStatus::name>},         {"node", order_by<&WorldStatus::node>},
      {"cost", order_by<&WorldStatus::cost_ms>},      {"tps", order_by<&WorldStatus::tps>},
      {"p99", order_by<&WorldStatus::tick_p99_ms>},   {"players", order_by<&WorldStatus::players>},
      {"entities", order_by<&WorldStatus::entities>}, {"chunks", order_by<&WorldStatus::chunks>},
      {"failures", order_by<&WorldStatus::failures>}};
  const bool descending = key.starts_with('-');
  key.remove_prefix(descending ? 1 : 0);
  const auto order = orders.find(key);
  if (order == orders.end()) {
    return Error{
        "sort must be name, node, cost, tps, p99, players, entities, chunks or failures, with - for descending"};
  }
  std::ranges::stable_sort(worlds, [&](const WorldStatus* left, const WorldStatus* right) {
    return std::is_lt(descending ? order->second(*right, *left) : order->second(*left, *right));
  });
  if (key != "name" && key != "failures") {
    std::ranges::stable_partition(worlds, [](const WorldStatus* world) { return world->state != WorldState::asleep; });
  }
  return std::nullopt;
}

}  // namespace

AdminResponse show_overview(const AdminSource& status) {
  const Overview overview = status.overview(1);
  const ProcessUsage usage = process_usage();
  const auto [awake, asleep, detached] = overview.worlds;
  json::value costliest;
  if (const auto world = overview.costliest.empty() ? std::nullopt : status.detail(overview.costliest.front().name)) {
    costliest = world_json(world->status);
    costliest.as_object()["costs"] = costs_json(world->costs, 1);
  }
  return json_response(json::object{{"health", health_names[static_cast<std::size_t>(health_of(overview))]},
                                    {"verdict", verdict_on(overview)},
                                    {"clustered", status.cluster() != nullptr},
                                    {"costliest", std::move(costliest)},
                                    {"worlds", {{"awake", awake}, {"asleep", asleep}, {"detached", detached}}},
                                    {"players", overview.players},
                                    {"entities", overview.entities},
                                    {"chunks", overview.chunks},
                                    {"failures", overview.totals.failures},
                                    {"lowest_tps", number_or_null(overview.lowest_tps)},
                                    {"cycle_ms", rounded(overview.cycle_ms)},
                                    {"storage", storage_json(status)},
                                    {"cpu_s", rounded(usage.cpu_s)},
                                    {"resident_bytes", usage.resident_bytes},
                                    {"history", json_array(status.history(), second_json)}});
}

AdminResponse list_nodes(const AdminSource& source) {
  if (const ClusterSource* cluster = source.cluster()) {
    return json_list(cluster->nodes(), node_json);
  }
  NodeFigures figures = figures_of(source, source.overview(0));
  figures.lease_held = true;
  return json_list(std::array{NodeStatus{lone_node_name, true, true, figures}}, node_json);
}

AdminResponse list_worlds(const StatusSource& status, const Query& query) {
  constexpr std::int32_t all = std::numeric_limits<std::int32_t>::max();
  const auto limit = query.integer("limit", 0, all, all);
  if (!limit) {
    return bad_request(limit.error());
  }
  const std::vector<WorldStatus> worlds = status.worlds();
  const std::string_view search = query.text("search");
  std::vector<const WorldStatus*> rows;
  for (const WorldStatus& world : worlds) {
    if (world.name.find(search) != std::string::npos) {
      rows.push_back(&world);
    }
  }
  const std::string_view sort = query.text("sort");
  if (const auto error = sort.empty() ? std::nullopt : sort_worlds(rows, sort)) {
    return bad_request(*error);
  }
  rows.resize(std::min<std::size_t>(rows.size(), *limit));
  return json_list(rows, [](const WorldStatus* world) { return world_json(*world); });
}

AdminResponse show_world(const StatusSource& status, std::string_view name) {
  const auto world = status.detail(name);
  if (!world) {
    return no_such_world();
  }
  json::object shown = world_json(world->status);
  shown["costs"] = costs_json(world->costs, chunks_ranked);
  shown["history"] = json_array(world->history, second_json);
  shown["recent_failures"] = json_array(world->failures, failure_json);
  return json_response(std::move(shown));
}

AdminResponse list_actors(const StatusSource& status) {
  return json_list(status.actors(), actor_json);
}

AdminResponse show_storage(const StatusSource& status) {
  return json_response(storage_json(status));
}

}  // namespace orrery::net
