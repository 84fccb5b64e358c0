#pragma once

#include <optional>
#include <vector>

#include "worlds/commands/filters.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/text.hpp"
#include "worlds/model/timer.hpp"

/// What commands do to a world's blocks. Both corners of a box are included.
namespace orrery::tasks {

/// A block as a command names it.
struct BlockInput {
  BlockState state{};
  /// The properties that were written out. The others follow the neighbours.
  std::vector<PropertyTest> given;
  std::optional<BlockEntity> contents;
  ORRERY_FIELDS(state, given, contents)
};

/// Counts the blocks changed.
struct Fill {
  enum class Inside : std::uint8_t { filled, emptied, kept };
  BlockPos min;
  BlockPos max;
  BlockInput block;
  Inside inside{};
  /// Only blocks that pass it are replaced.
  BlockFilter filter;
  /// What is replaced breaks and leaves its drops.
  bool destroy = false;
  /// There are no updates.
  bool strict = false;
  ORRERY_FIELDS(min, max, block, inside, filter, destroy, strict)
};

struct CopiedBlock {
  /// From the box's lowest corner.
  BlockPos offset;
  BlockState state{};
  std::shared_ptr<const BlockEntity> contents;
  /// Of its scheduled tick.
  std::optional<std::int32_t> delay_ticks;
  ORRERY_FIELDS(offset, state, contents, delay_ticks)
};

struct Clipboard {
  std::vector<CopiedBlock> blocks;
  ORRERY_FIELDS(blocks)
};

/// A clone within one world has both ends, and counts the blocks changed. Between worlds it is two tasks: one with
/// only a source, which is answered with a Clipboard, and one that pastes that.
struct Clone {
  std::optional<BlockPos> from;
  std::optional<BlockPos> to;
  /// From one corner to the other.
  BlockPos extent;
  BlockFilter filter;
  bool skips_air = false;
  bool moves = false;
  bool strict = false;
  Clipboard clipboard;
  ORRERY_FIELDS(from, to, extent, filter, skips_air, moves, strict, clipboard)
};

struct CommandOutcome {
  BlockPos at;
  bool succeeded = false;
  std::optional<Text> last_line;
  ORRERY_FIELDS(at, succeeded, last_line)
};

/// For command blocks that are still there and loaded.
struct NoteOutcomes {
  std::vector<CommandOutcome> outcomes;
  ORRERY_FIELDS(outcomes)
};

}  // namespace orrery::tasks
