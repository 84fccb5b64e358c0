#pragma once

#include "runtime/base/bytes.hpp"
#include "worlds/commands/displays.hpp"

namespace orrery::net {

/// Appends one whole frame.
void write_display(Bytes& out, const Display& display);

}  // namespace orrery::net
