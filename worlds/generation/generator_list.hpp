#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "worlds/model/column.hpp"

namespace orrery::generation {

class Canvas;

/// Its functions are pure. To add one, define it in a file of its own, declare it here and list it in generator.cpp.
struct Generator {
  std::string_view name;
  std::string_view dimension_type;
  BlockPos (*spawn)(std::int64_t seed);
  /// A generator has one of these two. It hands out a few ready columns...
  std::shared_ptr<const Column> (*column)(ChunkPos at) = nullptr;
  /// ...or paints each chunk's blocks and biomes. See `is_landscape`.
  void (*paint)(std::int64_t seed, Canvas& canvas) = nullptr;
};

extern const Generator terrain_generator;
extern const Generator flat_generator;
extern const Generator void_generator;
extern const Generator nether_generator;
extern const Generator end_generator;

}  // namespace orrery::generation
