#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

namespace orrery::replay {

/// Gives a trace's next bytes: it fills the buffer, or as much of it as is left, and says how much that was.
using TraceSource = std::function<std::size_t(std::span<std::uint8_t>)>;

}  // namespace orrery::replay
