#pragma once

#include <string>

#include "runtime/base/bytes.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery::testing {

/// Stone, with `second` in the cell at x 1 of the section at y 0.
nbt::Compound chunk_with(const std::string& second, int version);

/// A region file with one chunk, number 3.
Bytes region_with(const nbt::Compound& chunk, int compression);

}  // namespace orrery::testing
