#include "runtime/tick/hasher.hpp"

#include <xxhash.h>

namespace orrery {

std::uint64_t hash_bytes(const void* data, std::size_t size) {
  return XXH3_64bits(data, size);
}

}  // namespace orrery
