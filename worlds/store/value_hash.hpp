#pragma once

#include <optional>

#include "runtime/tick/hasher.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery {

namespace nbt {
void hash_into(Hasher& hasher, const Compound& compound);
void hash_into(Hasher& hasher, const Tag& tag);
}  // namespace nbt

/// What one component or row adds to its table's digest. What a save forgets adds nothing, so that loading a chunk
/// again leaves the digest as it was.
template <class Key, class Value>
std::uint64_t hash_of_entry(const Key& key, const Value& value) {
  if constexpr (requires { Value::outside_digest; } || requires { Value::transient; }) {
    return 0;
  } else {
    return Hasher::of(key, value);
  }
}

}  // namespace orrery
