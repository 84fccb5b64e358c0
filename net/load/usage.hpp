#pragma once

#include <optional>

#include "net/load/report/tally.hpp"

namespace orrery::net::load {

/// All the CPU time that a process of this machine has had, and the memory that it has now. None if it is not there.
std::optional<Usage> usage_of(int process_id);

}  // namespace orrery::net::load
