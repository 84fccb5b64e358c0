#pragma once

#include <memory>

#include "worlds/model/column.hpp"

// Most parts of most chunks are the same throughout. These are the copies that all worlds share.

namespace orrery {

const std::shared_ptr<const Section>& empty_section();
const std::shared_ptr<const Biomes>& uniform_biomes(Biome biome);

}  // namespace orrery
