#include "worlds/store/view.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "runtime/tick/hasher.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/store/world_store.hpp"

namespace orrery {
namespace {

[[noreturn]] void throw_missing(EntityId entity, Table table) {
  throw std::logic_error(fmt::format("entity {} has no {}", static_cast<std::uint64_t>(entity),
                                     table_names[static_cast<std::size_t>(table)]));
}

Box standing_box(EntityKind kind, Vec3 feet, double scale) {
  const double half_width = data::width(kind) * scale / 2;
  return Box{{-half_width, 0, -half_width}, {half_width, data::height(kind) * scale, half_width}}.moved(feet);
}

}  // namespace

const WorldInfo& View::info() const {
  return store_->info;
}
const WorldRules& View::rules() const {
  return store_->rules;
}
std::uint64_t View::tick() const {
  return store_->tick - (store_->pause.empty() ? 0 : store_->pause.begin()->second.ticks);
}
std::uint64_t View::ticks_run() const {
  return store_->tick;
}
const SharedState& View::shared() const {
  return *store_->shared;
}
std::int64_t View::day_time() const {
  return store_->day_time;
}
int View::min_y() const {
  return store_->min_y;
}
int View::max_y() const {
  return store_->max_y;
}
std::size_t View::entity_count() const {
  return store_->identity.size();
}

Random View::random(std::string_view purpose, std::uint64_t subject) const {
  return Random(Hasher::of(store_->info.seed, tick(), purpose, subject));
}

const Column* View::column(ChunkPos at) const {
  const ResidentChunk* chunk = store_->chunks.find(at);
  return chunk != nullptr ? chunk->column.get() : nullptr;
}

std::optional<BlockState> View::block(BlockPos at) const {
  const Column* blocks = column(at.chunk());
  return blocks != nullptr ? std::optional(blocks->block(at)) : std::nullopt;
}

bool View::ticking(ChunkPos at) const {
  const ResidentChunk* chunk = store_->chunks.find(at);
  return chunk != nullptr && chunk->ticking();
}

bool View::surrounded(ChunkPos at) const {
  const ResidentChunk* chunk = store_->chunks.find(at);
  return chunk != nullptr && chunk->surrounded();
}

template <class Component>
const Component* View::find(EntityId entity) const {
  return (store_->*TableOf<Component>::member).find(entity);
}

template <class Component>
const Component& View::get(EntityId entity) const {
  const auto* component = find<Component>(entity);
  if (component == nullptr) {
    throw_missing(entity, TableOf<Component>::id);
  }
  return *component;
}

template <class Component>
std::vector<EntityId> View::entities_with() const {
  return (store_->*TableOf<Component>::member).ids();
}

template <class Row>
const std::map<typename Row::Key, Row>& View::rows() const {
  return store_->*TableOf<Row>::member;
}

template <class Row>
const Row* View::row(const typename Row::Key& key) const {
  if constexpr (has_finder<Row>) {
    return std::get<RowFinder<Row>>(store_->finders).find(key);
  } else {
    const auto found = rows<Row>().find(key);
    return found != rows<Row>().end() ? &found->second : nullptr;
  }
}

EntityId View::entity_with(Uuid uuid) const {
  const auto found = store_->ids_by_uuid.find(uuid);
  return found != store_->ids_by_uuid.end() ? found->second : EntityId::none;
}

EntityData View::data_of(EntityId entity) const {
  EntityData data;
  data.id = entity;
#define ORRERY_COPY(Type, name)                     \
  if (const auto* component = find<Type>(entity)) { \
    data.set(*component);                           \
  }
  ORRERY_COMPONENTS(ORRERY_COPY)
  return data;
}

std::vector<EntityId> View::entities_in(const Box& box, std::optional<EntityKind> kind) const {
  std::vector<EntityId> found = store_->places.near(box, kind);
  std::erase_if(found, [&](EntityId entity) {
    return !standing_box(get<Identity>(entity).kind, get<Body>(entity).position, scale_of(entity)).intersects(box);
  });
  std::sort(found.begin(), found.end());
  return found;
}

std::vector<EntityId> View::entities_in(ChunkPos chunk) const {
  std::vector<EntityId> found = store_->places.in(chunk);
  std::sort(found.begin(), found.end());
  return found;
}

std::vector<EntityId> View::sample_near(const Box& box, std::size_t most_per_cell, std::uint64_t seed,
                                        std::optional<EntityKind> kind) const {
  return store_->places.sample(box, most_per_cell, seed, kind);
}

double View::scale_of(EntityId entity) const {
  if (const auto* cube = find<CubeSize>(entity)) {
    return cube->size;
  }
  return find<Baby>(entity) != nullptr ? 0.5 : 1;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define ORRERY_COMPONENT_READS(Type, name)         \
  template const Type* View::find(EntityId) const; \
  template const Type& View::get(EntityId) const;  \
  template std::vector<EntityId> View::entities_with<Type>() const;
ORRERY_COMPONENTS(ORRERY_COMPONENT_READS)
#define ORRERY_ROW_READS(Type, name)                                  \
  template const std::map<Type::Key, Type>& View::rows<Type>() const; \
  template const Type* View::row<Type>(const Type::Key&) const;
ORRERY_ROWS(ORRERY_ROW_READS)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace orrery
