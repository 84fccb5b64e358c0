#pragma once

#include <cstdint>
#include <string>

namespace orrery {

/// Seconds since 1970 began in UTC.
using UnixTime = std::int64_t;

/// By the system's clock, which may be set back. Not for the simulation.
UnixTime unix_now();

/// "2027-01-02 12:00:00 UTC".
std::string utc_text(UnixTime time);

}  // namespace orrery
