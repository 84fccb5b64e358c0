#include "net/load/report/report.hpp"

#include <algorithm>
#include <utility>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/core.h>

namespace orrery::net::load {
namespace {

/// Below this, the server was given noticeably less work than the scenario says.
constexpr double least_tool_tps = 19;
/// A latency includes the time for which the tool was too busy to read.
constexpr double most_tool_lag_ms = 50;

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> advice_by_word{{
    {"is full", "The server is full. Raise its limit (server.max-players), or lower --clients."},
    {"verify username", "The server checks accounts, and load clients have none. Start it with --local."},
    {"authentication", "The server checks accounts, and load clients have none. Start it with --local."},
    {"throttl", "The server throttles connections from one address. Turn that off, or lengthen the ramp."},
    {"too fast", "The server throttles connections from one address. Turn that off, or lengthen the ramp."},
    {"white-list", "The server has a whitelist. Turn it off for the test."},
    {"outdated", "The server is of another version. Load clients speak Minecraft 26.1."},
    {"incompatible", "The server is of another version. Load clients speak Minecraft 26.1."},
}};

std::vector<std::string> advice_on(const Reasons& refusals) {
  std::vector<std::string> advice;
  for (const auto& [reason, count] : refusals.all()) {
    const std::string lower = boost::to_lower_copy(reason);
    for (const auto& [word, text] : advice_by_word) {
      if (lower.find(word) != std::string::npos && std::find(advice.begin(), advice.end(), text) == advice.end()) {
        advice.emplace_back(text);
      }
    }
  }
  return advice;
}

std::optional<std::string> doubt_about_the_tool(const Report& report) {
  const Figures& figures = report[Span::hold]["seconds"] >= 1 ? report[Span::hold] : report[Span::total];
  if (figures["seconds"] < 1 ||
      (figures["tool_tps"] >= least_tool_tps && figures["tool_lag_ms.p99"] <= most_tool_lag_ms)) {
    return std::nullopt;
  }
  return fmt::format(
      "The load tool could not keep its rate: its clients got {} of 20 ticks a second, up to {} ms late. The server "
      "had "
      "less work than the scenario says, and latencies include that delay. Give the tool a core of its own, or fewer "
      "clients.",
      shown(figures["tool_tps"]), shown(figures["tool_lag_ms.max"]));
}

}  // namespace

void Report::judge(std::vector<Threshold> thresholds) {
  for (const char* figure : {"refused", "disconnects", "commands_failed"}) {
    const auto names_it = [figure](const Threshold& threshold) { return threshold.figure == figure; };
    if (std::none_of(thresholds.begin(), thresholds.end(), names_it)) {
      thresholds.push_back({.figure = figure});
    }
  }
  verdicts.reserve(thresholds.size());
  for (const Threshold& threshold : thresholds) {
    verdicts.push_back({threshold, (*this)[threshold.span][threshold.figure]});
  }
  warnings = advice_on(refusals);
  if (const auto doubt = doubt_about_the_tool(*this)) {
    warnings.push_back(*doubt);
  }
}

bool Report::passed() const {
  const auto holds = [](const Verdict& verdict) { return verdict.holds(); };
  return !interrupted && !error && std::all_of(verdicts.begin(), verdicts.end(), holds);
}

std::string_view Report::outcome() const {
  if (interrupted) {
    return "interrupted";
  }
  return passed() ? "passed" : "failed";
}

}  // namespace orrery::net::load
