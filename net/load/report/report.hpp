#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/load/report/figures.hpp"
#include "net/load/scenario.hpp"

namespace orrery::net::load {

enum class Phase : std::uint8_t { setup, ramp, warm_up, hold };
inline constexpr std::array<std::string_view, 4> phase_names{"set-up", "ramp", "warm-up", "hold"};

/// About a second of a run.
struct Sample {
  /// Its end, from the start of the ramp.
  double at_seconds = 0;
  Phase phase = Phase::ramp;
  Figures figures;
};

struct Verdict {
  Threshold threshold;
  Figure value;

  bool holds() const { return value && threshold.holds(*value); }
};

/// When an event was started.
struct Mark {
  double at_seconds = 0;
  std::string command;
};

struct Report {
  std::string scenario;
  std::string server;
  std::uint64_t seed = 0;
  int clients = 0;
  /// By `Span`.
  std::array<Figures, span_names.size()> spans;
  std::vector<Sample> timeline;
  std::vector<Mark> marks;
  Reasons refusals;
  Reasons disconnects;
  Reasons failed_commands;
  bool interrupted = false;
  /// Why the run could not go on.
  std::optional<std::string> error;
  std::vector<Verdict> verdicts;
  /// What the reader should know, and what they might do about it.
  std::vector<std::string> warnings;

  const Figures& operator[](Span span) const { return spans[static_cast<std::size_t>(span)]; }
  /// Fills in the verdicts and the warnings. No client may be refused or disconnected and no command may fail, unless
  /// one of `thresholds` says how many may.
  void judge(std::vector<Threshold> thresholds);
  bool passed() const;
  /// `passed`, `failed` or `interrupted`.
  std::string_view outcome() const;
};

std::string as_json(const Report& report);
/// One page, with no script and no outside request.
std::string as_html(const Report& report);
/// For a terminal.
std::string as_text(const Report& report);
/// One line: the latest sample, and what has happened so far.
std::string progress_line(const Sample& sample, const Tally& total);

}  // namespace orrery::net::load
