#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "worlds/model/column.hpp"

namespace orrery::generation {

/// Its functions are pure. To add one, define it in a file of its own, declare it here and list it in generator.cpp.
struct Generator {
  std::string_view name;
  std::string_view dimension_type;
  BlockPos (*spawn)(std::int64_t seed);
  std::shared_ptr<const Column> (*column)(std::int64_t seed, ChunkPos at);
  /// See `is_flat`.
  bool flat = false;
};

extern const Generator flat_generator;
extern const Generator void_generator;
extern const Generator nether_generator;
extern const Generator end_generator;

}  // namespace orrery::generation
