#pragma once

#include <array>
#include <optional>

#include "net/load/client/commons.hpp"
#include "net/load/report/report.hpp"

namespace orrery::net::load {

/// Cuts the clients' running tally into samples, and sums them up for the report.
class Recorder {
 public:
  Recorder(Commons& commons, std::optional<int> server_process);

  Nanoseconds time_since_sample() const { return commons_.now - sampled_at_; }
  /// From the start of the ramp.
  double seconds() const;
  const Tally& total() const { return spans_[static_cast<std::size_t>(Span::total)]; }

  /// Empties the running tally. The set-up is kept out of the report.
  Sample sample(Phase phase);
  void fill(Report& report);

 private:
  Commons& commons_;
  std::optional<int> server_process_;
  Nanoseconds sampled_at_;
  std::optional<Usage> server_;
  std::optional<Usage> tool_;
  std::array<Tally, span_names.size()> spans_;
  Tally setup_;
  std::vector<Sample> timeline_;
};

}  // namespace orrery::net::load
