#include "worlds/store/world_store.hpp"

#include <stdexcept>

#include "worlds/data/registries.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/store/apply.hpp"
#include "worlds/store/view.hpp"

namespace orrery {
namespace {

const data::DimensionType& dimension_of(const WorldInfo& info) {
  const data::DimensionType* type = data::find_dimension_type(info.dimension_type);
  if (type == nullptr) {
    throw std::invalid_argument("world " + info.name + " has the unknown dimension type " + info.dimension_type);
  }
  return *type;
}

}  // namespace

WorldStore::WorldStore(WorldInfo world_info, WorldRules world_rules)
    : info(std::move(world_info)),
      rules(world_rules),
      min_y(dimension_of(info).min_y),
      max_y(min_y + dimension_of(info).height),
      shared(std::make_shared<const SharedState>()) {}

WorldStore::~WorldStore() = default;

void WorldStore::roll_back(WorldLog::Savepoint savepoint) {
  log.roll_back(savepoint, [this](const auto& entry) { apply(*this, entry, Direction::backward); });
}

SealedTick baseline_of(const WorldStore& store) {
  SealedTick baseline{.tick = store.tick, .day_time = store.day_time, .game_tick = View(store).tick()};
  for (const ChunkPos at : store.chunks.positions()) {
    const auto& column = store.chunks.find(at)->column;
    baseline.log.append(ChunkChange{at, std::nullopt, column});
    baseline.chunks.push_back({at, column});
  }
#define ORRERY_APPEND_COMPONENTS(Type, name)                                                    \
  for (const EntityId entity : store.name.ids()) {                                              \
    baseline.log.append(ComponentChange<Type>{entity, std::nullopt, *store.name.find(entity)}); \
  }
  ORRERY_COMPONENTS(ORRERY_APPEND_COMPONENTS)
#define ORRERY_APPEND_ROWS(Type, name)                            \
  for (const auto& [key, row] : store.name) {                     \
    baseline.log.append(RowChange<Type>{key, std::nullopt, row}); \
  }
  ORRERY_ROWS(ORRERY_APPEND_ROWS)
  return baseline;
}

}  // namespace orrery
