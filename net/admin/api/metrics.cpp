#include "net/admin/api/metrics.hpp"

#include <functional>
#include <iterator>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "net/admin/cluster_source.hpp"
#include "runtime/telemetry/overview.hpp"

namespace orrery::net {
namespace {

constexpr std::size_t worlds_with_series = 10;
constexpr double ms_per_second = 1000;

/// Labels are names of worlds, phases, limits, plugins and kinds of actor, none of which needs an escape.
class Exposition {
 public:
  /// The samples that follow belong to it.
  Exposition& family(std::string_view type, std::string_view name, std::string_view help) {
    name_ = name;
    fmt::format_to(std::back_inserter(text_), "# HELP orrery_{0} {1}\n# TYPE orrery_{0} {2}\n", name, help, type);
    return *this;
  }
  Exposition& gauge(std::string_view name, std::string_view help) { return family("gauge", name, help); }
  Exposition& counter(std::string_view name, std::string_view help) { return family("counter", name, help); }

  /// `tail` is what follows the family's name: a suffix, labels, or both.
  void sample(auto value, std::string_view tail = {}) {
    fmt::format_to(std::back_inserter(text_), "orrery_{}{} {}\n", name_, tail, value);
  }

  std::string take() { return std::move(text_); }

 private:
  std::string text_;
  std::string_view name_;
};

std::string label(std::string_view name, std::string_view value) {
  return fmt::format(R"({{{}="{}"}})", name, value);
}

std::string world_labels(const WorldStatus& world, std::string_view name, std::string_view value) {
  return fmt::format(R"({{world="{}",{}="{}"}})", world.name, name, value);
}

void add_server(Exposition& out, const StatusSource& status, const Overview& overview) {
  out.gauge("ready", "1 if a player could join.").sample(status.ready() ? 1 : 0);
  out.gauge("worlds", "Worlds, by state.");
  for (std::size_t state = 0; state < world_state_names.size(); ++state) {
    out.sample(overview.worlds[state], label("state", world_state_names[state]));
  }
  out.gauge("players", "Players in worlds.").sample(overview.players);
  out.gauge("entities", "Entities in memory.").sample(overview.entities);
  out.gauge("chunks", "Chunks in memory.").sample(overview.chunks);
  out.gauge("lowest_tps", "Ticks a second of the slowest awake world; 20 with none.")
      .sample(overview.lowest_tps.value_or(ticks_per_second));
  out.gauge("saving_failing", "1 while saves fail.").sample(status.save_error() ? 1 : 0);
  out.gauge("save_pending_seconds", "The longest that a world's snapshot has been waiting for the disk.")
      .sample(overview.longest_save_pending_s);
  const ProcessUsage usage = process_usage();
  out.counter("process_cpu_seconds_total", "Processor time of all threads.").sample(usage.cpu_s);
  out.gauge("process_resident_memory_bytes", "Resident memory.").sample(usage.resident_bytes);
}

void add_ticks(Exposition& out, const TickTotals& totals) {
  out.family("histogram", "tick_duration_seconds", "The length of each tick of each world.");
  std::uint64_t ticks = 0;
  for (std::size_t bucket = 0; bucket < totals.ticks.size(); ++bucket) {
    ticks += totals.ticks[bucket];
    const bool bounded = bucket < TickTotals::bounds.size();
    const auto bound = bounded ? fmt::format("{}", in_ms(TickTotals::bounds[bucket]) / ms_per_second) : "+Inf";
    out.sample(ticks, "_bucket" + label("le", bound));
  }
  out.sample(in_ms(std::reduce(totals.phases.begin(), totals.phases.end())) / ms_per_second, "_sum");
  out.sample(ticks, "_count");
  out.counter("phase_seconds_total", "Time in each phase, of all worlds.");
  for (std::size_t phase = 0; phase < phase_names.size(); ++phase) {
    out.sample(in_ms(totals.phases[phase]) / ms_per_second, label("phase", phase_names[phase]));
  }
  out.counter("failures_total", "Units of work that threw, and crashes of worlds.").sample(totals.failures);
  out.counter("plugin_seconds_total", "Time in each plugin's handlers, of all worlds.");
  for (const auto& [plugin, time] : totals.plugins) {
    out.sample(in_ms(time) / ms_per_second, label("plugin", plugin));
  }
}

void add_actors(Exposition& out, const std::vector<ActorTotals>& kinds) {
  const auto by_kind = [&kinds](Exposition& family, const auto& value_of) {
    for (const ActorTotals& totals : kinds) {
      family.sample(std::invoke(value_of, totals), label("kind", totals.kind));
    }
  };
  by_kind(out.gauge("actors", "Actors, by kind."), &ActorTotals::actors);
  by_kind(out.gauge("actor_mailbox_messages", "Messages waiting."), &ActorTotals::mailbox);
  by_kind(out.gauge("actor_deepest_mailbox_messages", "The most that wait for one actor."),
          &ActorTotals::deepest_mailbox);
  by_kind(out.counter("actor_messages_total", "Messages handled."), &ActorTotals::handled);
  by_kind(out.counter("actor_busy_seconds_total", "Time spent on messages."),
          [](const ActorTotals& totals) { return totals.busy_ms / ms_per_second; });
  by_kind(out.counter("actor_restarts_total", "Crashes of actors."), &ActorTotals::restarts);
}

void add_worlds(Exposition& out, const std::vector<WorldStatus>& worlds) {
  const auto by_world = [&](std::string_view name, std::string_view help, const auto& value_of) {
    out.gauge(name, help);
    for (const WorldStatus& world : worlds) {
      out.sample(std::invoke(value_of, world), label("world", world.name));
    }
  };
  by_world("world_tps", "Ticks a second, of each of the costliest worlds.", &WorldStatus::tps);
  by_world("world_tick_p50_seconds", "Its median tick.",
           [](const WorldStatus& world) { return world.tick_p50_ms / ms_per_second; });
  by_world("world_tick_p99_seconds", "Its 99th percentile.",
           [](const WorldStatus& world) { return world.tick_p99_ms / ms_per_second; });
  by_world("world_players", "Its players.", &WorldStatus::players);
  by_world("world_entities", "Its entities in memory.", &WorldStatus::entities);
  by_world("world_chunks", "Its chunks in memory.", &WorldStatus::chunks);
  out.gauge("world_phase_seconds", "The mean length of its phases.");
  for (const WorldStatus& world : worlds) {
    for (std::size_t phase = 0; phase < phase_names.size(); ++phase) {
      out.sample(world.phase_mean_ms[phase] / ms_per_second, world_labels(world, "phase", phase_names[phase]));
    }
  }
  out.gauge("world_backlog", "Its work that waits behind a limit, where there is any.");
  for (const WorldStatus& world : worlds) {
    for (const LimitLoad& load : world.backlog) {
      if (load.waiting > 0) {
        out.sample(load.waiting, world_labels(world, "limit", load.name));
      }
    }
  }
}

void add_cluster(Exposition& out, const ClusterSource& cluster) {
  const ClusterCounts counts = cluster.counts();
  const NodeStatus node = cluster.own_node();
  const NodeFigures figures = node.figures.value_or(NodeFigures{});
  out.gauge("cluster_members", "Members of the cluster, as this node knows them.").sample(counts.members);
  out.gauge("cluster_links", "Other nodes to which it has a link.").sample(counts.links);
  out.gauge("cluster_lease_held", "1 while it holds its lease, and may run worlds.").sample(figures.lease_held ? 1 : 0);
  out.gauge("cluster_seat", "1 while it runs the cluster's directory.").sample(node.seat ? 1 : 0);
  out.counter("cluster_migrations_total", "Worlds moved while they ran.").sample(figures.migrations);
  out.counter("cluster_failovers_total", "Failovers after the loss of a node.").sample(figures.failovers);
}

}  // namespace

std::string metrics_text(const AdminSource& source) {
  const ClusterSource* cluster = source.cluster();
  const StatusSource& status = cluster != nullptr ? cluster->own() : source;
  const Overview overview = status.overview(worlds_with_series);
  Exposition out;
  add_server(out, status, overview);
  add_ticks(out, overview.totals);
  add_actors(out, status.actor_totals());
  add_worlds(out, overview.costliest);
  if (cluster != nullptr) {
    add_cluster(out, *cluster);
  }
  return out.take();
}

}  // namespace orrery::net
