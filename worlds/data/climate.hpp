#pragma once

#include <cstddef>

#include "worlds/data/ids.hpp"

namespace orrery::data {

struct Climate {
  float temperature;
  bool has_precipitation;
};

namespace tables {
extern const Climate climates[];
}

inline Climate climate_of(Biome biome) {
  return tables::climates[static_cast<std::size_t>(biome)];
}

}  // namespace orrery::data
