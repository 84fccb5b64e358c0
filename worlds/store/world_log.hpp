#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "runtime/tick/change_log.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/component_list.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/store/row_list.hpp"

namespace orrery {

struct BlockChange {
  BlockPos at;
  BlockState before;
  BlockState after;
};

struct LightChange {
  SectionPos at;
  LightLayer layer;
  std::shared_ptr<const Light> before;
  std::shared_ptr<const Light> after;
};

/// A chunk came into memory, or left it. Its entities and block entities come and go by changes of their own.
using ChunkChange = Change<ChunkPos, std::shared_ptr<const Column>>;

/// An entity exists for as long as its Identity does.
template <class Component>
using ComponentChange = Change<EntityId, Component>;

template <class Row>
using RowChange = Change<typename Row::Key, Row>;

#define ORRERY_COMPONENT_LANE(Type, name) , ComponentChange<Type>
#define ORRERY_ROW_LANE(Type, name) , RowChange<Type>
using WorldLog = ChangeLog<BlockChange, LightChange, ChunkChange, Event,
                           Report ORRERY_COMPONENTS(ORRERY_COMPONENT_LANE) ORRERY_ROWS(ORRERY_ROW_LANE)>;
#undef ORRERY_COMPONENT_LANE
#undef ORRERY_ROW_LANE

struct FrozenChunk {
  ChunkPos at;
  std::shared_ptr<const Column> column;
};

/// All that happened in one tick. It never changes, and any thread may read it.
struct SealedTick {
  std::uint64_t tick = 0;
  std::int64_t day_time = 0;
  WorldLog log;
  /// As they stand at the tick's end: each loaded chunk that came in, or whose blocks or light were written.
  std::vector<FrozenChunk> chunks;
  /// As View::tick.
  std::uint64_t game_tick = 0;
};

}  // namespace orrery
