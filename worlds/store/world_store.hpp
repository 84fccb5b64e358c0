#pragma once

#include <map>
#include <memory>
#include <tuple>

#include <boost/unordered/unordered_flat_set.hpp>

#include "worlds/model/world_info.hpp"
#include "worlds/store/chunk_table.hpp"
#include "worlds/store/component_table.hpp"
#include "worlds/store/digest.hpp"
#include "worlds/store/row_finder.hpp"
#include "worlds/store/spatial_index.hpp"
#include "worlds/store/tick_scratch.hpp"
#include "worlds/store/timer_index.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery {

struct SharedState;

/// All of one world's state. Only the store and the tick include this; rules see it through View and Tx.
struct WorldStore {
  WorldStore(WorldInfo world_info, WorldRules world_rules);
  ~WorldStore();

  /// Applies the inverse of each entry since `savepoint`, newest first, and takes them off the log.
  void roll_back(WorldLog::Savepoint savepoint);

  WorldInfo info;
  WorldRules rules;
  int min_y;
  int max_y;
  std::uint64_t tick = 0;
  std::int64_t day_time = 0;
  /// The latest replica; never null.
  std::shared_ptr<const SharedState> shared;

  ChunkTable chunks;
  // NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define ORRERY_MEMBER(Type, name) ComponentTable<Type> name;
  ORRERY_COMPONENTS(ORRERY_MEMBER)
#undef ORRERY_MEMBER
#define ORRERY_MEMBER(Type, name) std::map<Type::Key, Type> name;
  ORRERY_ROWS(ORRERY_MEMBER)
#undef ORRERY_MEMBER
  // NOLINTEND(bugprone-macro-parentheses)

  std::tuple<RowFinder<BlockEntity>, RowFinder<Timer>> finders;
  SpatialIndex places;
  TimerIndex due_timers;
  TickScratch scratch;
  std::map<Uuid, EntityId> ids_by_uuid;

  /// Those with a change that their saved record lacks.
  boost::unordered_flat_set<EntityId> touched_players;

  WorldLog log;
  Digest digest;
  /// The last write took a chunk past its limit of bulk, and must be undone.
  bool overfull = false;
  /// The write that brings the log to this size throws, so that a unit can be made to fail at any point.
  WorldLog::Savepoint throw_at_log_size = 0;
};

template <class Row>
inline constexpr bool has_finder = std::is_same_v<Row, BlockEntity> || std::is_same_v<Row, Timer>;

/// A log that would build the store's present state from nothing.
SealedTick baseline_of(const WorldStore& store);

/// Finds the table that holds a type of component or row.
template <class Value>
struct TableOf;

#define ORRERY_TABLE_OF(Type, name)                   \
  template <>                                         \
  struct TableOf<Type> {                              \
    static constexpr auto member = &WorldStore::name; \
    static constexpr Table id = Table::name;          \
  };
ORRERY_COMPONENTS(ORRERY_TABLE_OF)
ORRERY_ROWS(ORRERY_TABLE_OF)
#undef ORRERY_TABLE_OF

}  // namespace orrery
