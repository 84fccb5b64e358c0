#include "net/load/recorder.hpp"

#include <utility>

#include <unistd.h>

#include "net/load/usage.hpp"

namespace orrery::net::load {
namespace {

/// The rates of a shorter stretch, such as the end of a phase, would be noise in a chart.
constexpr Nanoseconds shortest_charted = 500 * millisecond;

std::optional<Usage> used_since(std::optional<Usage>& last, std::optional<int> process) {
  const auto before = std::exchange(last, process ? usage_of(*process) : std::nullopt);
  return before && last ? std::optional(Usage{last->cpu - before->cpu, last->resident_bytes}) : std::nullopt;
}

}  // namespace

Recorder::Recorder(Commons& commons, std::optional<int> server_process)
    : commons_(commons), server_process_(server_process), sampled_at_(commons.now) {}

double Recorder::seconds() const {
  return static_cast<double>(total().length + time_since_sample()) / second;
}

Sample Recorder::sample(Phase phase) {
  Tally tally = std::exchange(commons_.tally, {});
  tally.length = commons_.now - std::exchange(sampled_at_, commons_.now);
  tally.server = used_since(server_, server_process_);
  tally.tool = used_since(tool_, getpid());
  if (phase == Phase::setup) {
    setup_.merge(tally);
    return {0, phase, Figures(setup_)};
  }
  spans_[static_cast<std::size_t>(Span::total)].merge(tally);
  if (phase != Phase::warm_up) {
    spans_[static_cast<std::size_t>(phase == Phase::ramp ? Span::ramp : Span::hold)].merge(tally);
  }
  Sample sample{seconds(), phase, Figures(tally)};
  if (tally.length >= shortest_charted) {
    timeline_.push_back(sample);
  }
  return sample;
}

void Recorder::fill(Report& report) {
  for (std::size_t index = 0; index < spans_.size(); ++index) {
    report.spans[index] = Figures(spans_[index]);
  }
  report.timeline = std::move(timeline_);
}

}  // namespace orrery::net::load
