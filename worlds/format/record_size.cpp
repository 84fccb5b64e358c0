#include "worlds/format/record_size.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/record.hpp"
#include "worlds/model/snapshot.hpp"

namespace orrery {
namespace {

/// Covers a tag's header and its field's name, or a name that stands for an id.
constexpr std::size_t most_name_bytes = 64;

/// An upper bound that is far quicker than encoding.
template <class T>
std::size_t most_saved_bytes(const T& value) {
  if constexpr (std::is_same_v<T, ItemStack>) {
    // Chests are mostly empty slots, so those are bounded closely.
    return value.empty() ? most_name_bytes / 2
                         : 2 * most_name_bytes + (value.components ? nbt::most_encoded_bytes(*value.components) : 0);
  } else if constexpr (std::is_same_v<T, nbt::Compound>) {
    return most_name_bytes + nbt::most_encoded_bytes(value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    return most_name_bytes + 2 * value.size();
  } else if constexpr (HasFields<T>) {
    return value.with_fields(
        [&](const auto&... members) { return (most_name_bytes + ... + most_saved_bytes(members)); });
  } else if constexpr (requires { *value; }) {
    return value ? most_saved_bytes(*value) : 0;
  } else if constexpr (requires { value.second; }) {
    return most_saved_bytes(value.first) + most_saved_bytes(value.second);
  } else if constexpr (requires { value.begin(); }) {
    std::size_t bytes = most_name_bytes;
    for (const auto& element : value) {
      bytes += most_saved_bytes(element);
    }
    return bytes;
  } else {
    static_assert(std::is_scalar_v<T>);
    return std::is_enum_v<T> ? most_name_bytes : most_name_bytes / 2;
  }
}

void require_fits(const auto& record, auto&& name) {
  if (most_saved_bytes(record) > max_record_body_bytes) {
    throw std::length_error(
        fmt::format("{} holds more than the {} MiB that can be saved", name(), max_record_body_bytes >> 20U));
  }
}

}  // namespace

void require_savable(const Snapshot& snapshot) {
  require_fits(snapshot.record, [] { return "the world's own record"; });
  for (const auto& chunk : snapshot.contents) {
    require_fits(chunk.second, [&chunk] { return fmt::format("chunk {} {}", chunk.first.x, chunk.first.z); });
  }
  for (const auto& player : snapshot.players) {
    require_fits(player.second, [&player] { return "player " + to_string(player.first); });
  }
}

}  // namespace orrery
