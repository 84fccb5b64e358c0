#pragma once

#include <cstdint>

namespace orrery {

enum class DiskFault : std::uint8_t { none, full, error };

}  // namespace orrery
