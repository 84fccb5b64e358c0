#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "worlds/model/entity_data.hpp"

/// The part of soundness.hpp that concerns entities and items. Each check throws MalformedData.
namespace orrery::soundness {

/// Ticks and ids never count this far, and sums of a few of them cannot overflow.
inline constexpr std::int64_t max_count = std::int64_t{1} << 60;

inline void require(bool holds, const char* otherwise) {
  if (!holds) {
    throw MalformedData(otherwise);
  }
}

bool between(auto value, decltype(value) low, decltype(value) high) {
  return value >= low && value <= high;
}

bool strictly_ascending(const auto& values) {
  const auto out_of_order = [](const auto& left, const auto& right) { return left >= right; };
  return std::adjacent_find(values.begin(), values.end(), out_of_order) == values.end();
}

void check_stacks(const std::vector<ItemStack>& stacks, int slots);
void check_placement(const std::optional<Placement>& placement);

/// Nothing that the entity has can do harm. It may still lack something, and then throws in its own update.
void check_harmless(const EntityData& entity);
void check_whole(const EntityData& entity);
void check_outside_chunks(const EntityData& entity);
void check_traveller(const EntityData& traveller, const std::optional<Placement>& placement,
                     const std::optional<Crossing>& crossing);

}  // namespace orrery::soundness
