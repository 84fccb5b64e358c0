#pragma once

#include <string>

#include "app/system/process.hpp"

namespace orrery::app {

/// `orrery cluster init`: writes the certificates, and says what to do with them.
ExitCode init_cluster(const std::string& folder);

/// How long the certificates last, and how to renew them.
std::string renewal_advice();

}  // namespace orrery::app
