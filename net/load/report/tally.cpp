#include "net/load/report/tally.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/format/text_codec.hpp"

namespace orrery::net::load {
namespace {

/// Each bucket ends 1% later than the one before.
constexpr double buckets_per_power_of_e = 101;
constexpr std::size_t longest_reason_bytes = 300;
constexpr std::size_t most_reasons = 20;

void merge_usage(std::optional<Usage>& sum, const std::optional<Usage>& later) {
  if (later) {
    const Usage earlier = sum.value_or(Usage{});
    sum = Usage{earlier.cpu + later->cpu, std::max(earlier.resident_bytes, later->resident_bytes)};
  }
}

}  // namespace

void Histogram::add(Nanoseconds time) {
  const double power = std::log(static_cast<double>(std::max<Nanoseconds>(time, 1)));
  ++buckets_[static_cast<int>(std::ceil(power * buckets_per_power_of_e))];
  ++count_;
  longest_ = std::max(longest_, time);
}

void Histogram::merge(const Histogram& other) {
  for (const auto& [bucket, count] : other.buckets_) {
    buckets_[bucket] += count;
  }
  count_ += other.count_;
  longest_ = std::max(longest_, other.longest_);
}

std::optional<double> Histogram::percentile_ms(double share) const {
  std::uint64_t passed = 0;
  for (const auto& [bucket, count] : buckets_) {
    passed += count;
    if (static_cast<double>(passed) >= share * static_cast<double>(count_)) {
      return std::min(std::exp(bucket / buckets_per_power_of_e) / millisecond, in_ms(longest_));
    }
  }
  return std::nullopt;
}

void Tally::merge(const Tally& later) {
  for (std::size_t index = 0; index < counts.size(); ++index) {
    counts[index] += later.counts[index];
  }
  for (std::size_t index = 0; index < latencies.size(); ++index) {
    latencies[index].merge(later.latencies[index]);
  }
  length += later.length;
  tool_ticks += later.tool_ticks;
  client_ticks += later.client_ticks;
  pair_ticks += later.pair_ticks;
  server_ticks += later.server_ticks;
  server_ticks_seconds += later.server_ticks_seconds;
  merge_usage(server, later.server);
  merge_usage(tool, later.tool);
}

void Reasons::add(std::string_view reason) {
  const std::string text = printable(reason.substr(0, longest_reason_bytes));
  ++counts_[counts_.size() < most_reasons || counts_.contains(text) ? text : "(other reasons)"];
}

}  // namespace orrery::net::load
