#pragma once

#include <string>

#include "runtime/base/result.hpp"

namespace orrery::app {

struct VelocitySettings {
  bool enabled = false;
  std::string secret;
};

/// From the text of `paper-global.yml` or `paper.yml`, perhaps empty. The error quotes none of it.
Result<VelocitySettings> read_velocity_settings(std::string yaml);

}  // namespace orrery::app
