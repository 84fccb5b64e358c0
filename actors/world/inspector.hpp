#pragma once

#include <memory>

#include "net/admin/inquiry.hpp"
#include "runtime/base/time.hpp"

namespace orrery {
class World;
}

namespace orrery::actors {

/// Answers the telemetry port's questions about one world, between its ticks. It only copies; the asker's thread does
/// the rest.
class Inspector {
 public:
  void answer(net::Inquiry& inquiry, const World& world, Nanoseconds now);
  /// A survey holds the terrain of chunks that may since have left.
  void forget_old_survey(Nanoseconds now);

 private:
  /// A survey reads every entity, so however many ask, there is one in this time.
  static constexpr Nanoseconds survey_life = second;

  std::shared_ptr<const net::Findings> survey_;
  Nanoseconds surveyed_at_ = 0;
};

}  // namespace orrery::actors
