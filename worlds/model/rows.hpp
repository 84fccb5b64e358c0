#pragma once

#include <cstdint>

#include "worlds/model/geometry.hpp"
#include "worlds/model/orders.hpp"

// Rows of a world's keyed tables. A row is plain data with a Key, listed in worlds/store/row_list.hpp.

namespace orrery {

/// Keeps a chunk loaded.
struct Ticket {
  using Key = ChunkPos;
  std::uint64_t last_tick = 0;
  bool ticks = true;

  ORRERY_FIELDS(last_tick, ticks)
  bool operator==(const Ticket&) const = default;
};

/// A saved ticket that never runs out.
struct ForcedChunk {
  using Key = ChunkPos;

  ORRERY_FIELDS()
  bool operator==(const ForcedChunk&) const = default;
};

/// A chunk whose record could not be read. It stays unloaded, so that nothing is saved over what is left of it.
struct DamagedChunk {
  using Key = ChunkPos;

  ORRERY_FIELDS()
  bool operator==(const DamagedChunk&) const = default;
};

/// The part of a section in which blocks have changed since it was last lit. Tx::set_block keeps these.
struct StaleLight {
  using Key = SectionPos;
  BlockPos min;
  BlockPos max;

  ORRERY_FIELDS(min, max)
  bool operator==(const StaleLight&) const = default;
};

/// Orders run one after another, in the order of their keys.
struct WaitingOrder {
  static constexpr bool outside_digest = true;
  using Key = std::uint64_t;
  Order order;
  /// How far a task that takes several ticks has come, and what it has counted; the task gives them their meaning.
  std::int64_t cursor = 0;
  std::int64_t tally = 0;

  ORRERY_FIELDS(order, cursor, tally)
};

/// A unit of work, named so that it can be told from one tick to the next.
struct WorkItem {
  enum class Kind : std::uint8_t { entity, input, arrival, light, phase, block };
  Kind kind{};
  /// A runtime id, a Phase, or a hash of a UUID or of a block's place.
  std::uint64_t subject = 0;

  ORRERY_FIELDS(kind, subject)
  auto operator<=>(const WorkItem&) const = default;
};

/// How often an item has thrown. The row goes once `last_tick` has passed without another failure.
struct Strikes {
  using Key = WorkItem;
  std::int32_t count = 0;
  std::uint64_t last_tick = 0;

  ORRERY_FIELDS(count, last_tick)
  bool operator==(const Strikes&) const = default;
};

/// Makes an entity's update or a phase throw, for the `fault` command.
struct InjectedFault {
  using Key = WorkItem;
  std::int32_t times = 0;

  ORRERY_FIELDS(times)
  bool operator==(const InjectedFault&) const = default;
};

enum class CounterName : std::uint8_t { last_entity_id, entity_cursor, last_backlog_tick, path_cursor };

constexpr std::array<std::string_view, 4> names_of(CounterName /*any*/) {
  return {"last_entity_id", "entity_cursor", "last_backlog_tick", "path_cursor"};
}

struct Counter {
  using Key = CounterName;
  std::uint64_t value = 0;

  ORRERY_FIELDS(value)
  bool operator==(const Counter&) const = default;
};

}  // namespace orrery
