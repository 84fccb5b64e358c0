#pragma once

#include <cstdint>

namespace orrery {

/// One process of a cluster, for as long as it runs. No two have ever had the same. A server by itself is `alone`.
enum class NodeId : std::uint32_t { alone };

}  // namespace orrery
