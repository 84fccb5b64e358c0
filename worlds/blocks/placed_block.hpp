#pragma once

#include "worlds/data/ids.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery {

struct PlacedBlock {
  BlockPos at;
  BlockState state{};
};

}  // namespace orrery
