#include "actors/cluster/telemetry/reports.hpp"

#include <algorithm>
#include <utility>

#include "actors/board.hpp"
#include "actors/cluster/telemetry/limits.hpp"
#include "runtime/telemetry/overview.hpp"
#include "runtime/tick/hasher.hpp"

namespace orrery::actors::telemetry {
namespace {

WorldDetail brief_of(const WorldMeter& meter, Nanoseconds now) {
  WorldDetail detail = meter.detail(now);
  TickCosts& costs = detail.costs;
  costs.kinds.resize(std::min(costs.kinds.size(), costs_reported));
  costs.chunks.resize(std::min(costs.chunks.size(), costs_reported));
  return {std::move(detail.status), std::move(costs)};
}

void add_catalog(Report& report, const Ask& ask, const Board& board) {
  std::vector<Listing> catalog;
  std::uint64_t fingerprint = 0;
  for (WorldStatus& world : board.worlds()) {
    Listing listing{std::move(world.name)};
    // What changes by itself stays out of the fingerprint: a running world's figures, and the age of a save.
    if (world.state == WorldState::asleep) {
      listing = {std::move(listing.name), world.tick, world.digest, world.failures, world.quarantined};
    }
    fingerprint = Hasher::of(fingerprint, listing);
    listing.save_age_s = world.save_age_s;
    catalog.push_back(std::move(listing));
  }
  report.fingerprint = fingerprint;
  if (ask.fingerprint != fingerprint) {
    report.catalog = std::move(catalog);
  }
}

}  // namespace

NodeFigures own_figures(const Board& board, const Standing& standing) {
  NodeFigures figures = figures_of(board, board.overview(0));
  figures.lease_held = standing.lease_held;
  figures.draining = standing.draining;
  figures.migrations = standing.migrations;
  figures.failovers = standing.failovers;
  return figures;
}

Report report_on(const Ask& ask, const Board& board, const Standing& standing, Nanoseconds now) {
  Report report{ask.topic};
  switch (ask.topic) {
    case net::Topic::running:
      report.figures = own_figures(board, standing);
      report.listed = board.world_count();
      for (const auto& [world, meter] : board.awake_worlds()) {
        report.running.push_back(brief_of(*meter, now));
      }
      break;
    case net::Topic::history:
      report.history = board.history();
      break;
    case net::Topic::actors:
      report.actors = board.actors();
      break;
    case net::Topic::catalog:
      add_catalog(report, ask, board);
      break;
  }
  return report;
}

}  // namespace orrery::actors::telemetry
