#include "net/load/report/figures.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

namespace orrery::net::load {
namespace {

using NamedFigures = std::vector<std::pair<std::string, Figure>>;

constexpr double bytes_per_kib = 1024;

Figure ratio(Figure amount, double per) {
  return amount && per > 0 ? Figure(*amount / per) : std::nullopt;
}

Figure cpu_ms(const std::optional<Usage>& usage) {
  return usage ? Figure(in_ms(usage->cpu)) : std::nullopt;
}

Figure resident_mib(const std::optional<Usage>& usage) {
  return usage ? ratio(usage->resident_bytes, bytes_per_kib * bytes_per_kib) : std::nullopt;
}

NamedFigures rates_of(const Tally& tally) {
  const double seconds = static_cast<double>(tally.length) / second;
  // By the clock, not by the ticks that were meant, so that a tool that falls behind shows in the rates.
  const double tick_seconds = ratio(seconds, tally.tool_ticks).value_or(0);
  const double client_seconds = static_cast<double>(tally.client_ticks) * tick_seconds;
  const auto joins = static_cast<double>(tally[Count::joins]);
  return {
      {"seconds", seconds},
      {"clients", ratio(client_seconds, seconds)},
      {"tps", ratio(tally.server_ticks, tally.server_ticks_seconds)},
      {"moves_per_pair_per_s", ratio(tally[Count::moves], static_cast<double>(tally.pair_ticks) * tick_seconds)},
      {"steps_per_client_per_s", ratio(tally[Count::steps], client_seconds)},
      {"received_kib_per_client_per_s", ratio(tally[Count::bytes_received], client_seconds * bytes_per_kib)},
      {"chunks_per_join", ratio(tally[Count::chunks], joins)},
      {"server_cpu_ms_per_s", ratio(cpu_ms(tally.server), seconds)},
      {"server_cpu_ms_per_join", ratio(cpu_ms(tally.server), joins)},
      {"server_rss_mib", resident_mib(tally.server)},
      {"tool_tps", ratio(tally.tool_ticks, seconds)},
      {"tool_cpu_ms_per_s", ratio(cpu_ms(tally.tool), seconds)},
      {"tool_rss_mib", resident_mib(tally.tool)},
  };
}

NamedFigures all_of(const Tally& tally) {
  constexpr std::array<std::pair<std::string_view, double>, 4> shares{
      {{"p50", 0.5}, {"p90", 0.9}, {"p99", 0.99}, {"max", 1}}};
  NamedFigures all = rates_of(tally);
  for (std::size_t index = 0; index < count_names.size(); ++index) {
    all.emplace_back(count_names[index], tally.counts[index]);
  }
  for (std::size_t index = 0; index < latency_names.size(); ++index) {
    const Histogram& times = tally.latencies[index];
    all.emplace_back(fmt::format("{}.count", latency_names[index]), times.count());
    for (const auto& [name, share] : shares) {
      all.emplace_back(fmt::format("{}.{}", latency_names[index], name), times.percentile_ms(share));
    }
  }
  return all;
}

template <std::size_t part>
auto column_of(const NamedFigures& all) {
  std::vector<std::tuple_element_t<part, NamedFigures::value_type>> column;
  column.reserve(all.size());
  for (const auto& row : all) {
    column.push_back(std::get<part>(row));
  }
  return column;
}

}  // namespace

Figures::Figures(const Tally& tally) : values_(column_of<1>(all_of(tally))) {}

const std::vector<std::string>& Figures::names() {
  static const std::vector<std::string> names = column_of<0>(all_of({}));
  return names;
}

Figure Figures::operator[](std::string_view name) const {
  return values_.at(std::find(names().begin(), names().end(), name) - names().begin());
}

std::string shown(Figure figure) {
  if (!figure) {
    return "-";
  }
  if (std::abs(*figure) >= 100 || *figure == std::round(*figure)) {
    return fmt::format("{:.0f}", *figure);
  }
  return fmt::format("{:.{}f}", *figure, std::abs(*figure) >= 10 ? 1 : 2);
}

}  // namespace orrery::net::load
