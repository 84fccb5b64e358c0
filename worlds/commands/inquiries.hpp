#pragma once

#include <variant>
#include <vector>

#include "worlds/commands/filters.hpp"

/// Questions about a world, which change nothing in it. Each is answered with a Tally unless it says otherwise.
namespace orrery::inquiries {

/// Counts 1 if the block passes.
struct BlockIs {
  BlockPos at;
  BlockFilter filter;
  ORRERY_FIELDS(at, filter)
};

/// Counts the blocks compared, or -1 if any differs from its counterpart. Both corners are included.
struct BlocksMatch {
  BlockPos min;
  BlockPos max;
  BlockPos other_min;
  bool skips_air = false;
  ORRERY_FIELDS(min, max, other_min, skips_air)
};

/// Counts 1 if it is.
struct BiomeIs {
  BlockPos at;
  /// Ascending.
  std::vector<Biome> any_of;
  ORRERY_FIELDS(at, any_of)
};

/// Counts 1 if the chunk ticks. This one loads nothing.
struct IsLoaded {
  ChunkPos at;
  ORRERY_FIELDS(at)
};

/// Counts the y just above the highest block of a kind, or else the world's lowest.
struct SurfaceHeight {
  enum class Surface : std::uint8_t { any, blocking, blocking_but_leaves, ocean_floor };
  BlockPos at;
  Surface surface{};
  ORRERY_FIELDS(at, surface)
};

/// Slots by the numbers that the game's commands give them. The first is a container's or the hotbar's first.
struct SlotRange {
  static constexpr std::int32_t main_hand = 98;
  static constexpr std::int32_t off_hand = 99;
  static constexpr std::int32_t feet = 100;
  static constexpr std::int32_t cursor = 499;
  static constexpr std::int32_t first_crafting = 500;

  std::int32_t first = 0;
  std::int32_t count = 1;
  ORRERY_FIELDS(first, count)
};

/// Counts the items that pass, in a container or else on entities.
struct CountItems {
  std::optional<BlockPos> container;
  std::vector<Uuid> entities;
  SlotRange slots;
  ItemFilter filter;
  ORRERY_FIELDS(container, entities, slots, filter)
};

/// Answered with Words: each tag that any of them has.
struct ListTags {
  std::vector<Uuid> entities;
  ORRERY_FIELDS(entities)
};

}  // namespace orrery::inquiries

namespace orrery::tasks {

struct Inquire {
  std::variant<inquiries::BlockIs, inquiries::BlocksMatch, inquiries::BiomeIs, inquiries::IsLoaded,
               inquiries::SurfaceHeight, inquiries::CountItems, inquiries::ListTags>
      question;
  ORRERY_FIELDS(question)
};

}  // namespace orrery::tasks
