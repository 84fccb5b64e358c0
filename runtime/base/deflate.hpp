#pragma once

#include "runtime/base/inflate.hpp"

namespace orrery {

Bytes deflate(ByteSpan bytes, Wrapping wrapping);

}  // namespace orrery
