#pragma once

#include <cstddef>
#include <cstdint>

namespace orrery {

/// A world as a tick left it.
struct WorldFigures {
  std::uint64_t tick = 0;
  std::uint64_t digest = 0;
  std::size_t players = 0;
  std::size_t entities = 0;
  std::size_t chunks = 0;
  std::size_t quarantined = 0;
};

}  // namespace orrery
