#include "worlds/store/tx.hpp"

#include <algorithm>
#include <stdexcept>

#include "worlds/data/blocks.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/scripts/hooks.hpp"
#include "worlds/store/apply.hpp"
#include "worlds/store/stale_light.hpp"

namespace orrery {
namespace {

void require(bool holds, const char* what) {
  if (!holds) {
    throw std::logic_error(what);
  }
}

template <class Entry>
void write(WorldStore& store, Entry entry) {
  apply(store, store.log.append(std::move(entry)), Direction::forward);
  require(!std::exchange(store.overfull, false), "the chunk would hold too much item data to be saved");
  require(store.log.savepoint() != store.throw_at_log_size, "injected fault");
}

template <class Key, class Value>
void write_if_changed(WorldStore& store, const Key& key, const Value* before, std::optional<Value> after) {
  if constexpr (std::equality_comparable<Value>) {
    if (before != nullptr && after && *before == *after) {
      return;
    }
  }
  if (before != nullptr || after) {
    write(store, Change<Key, Value>{key, before != nullptr ? std::optional(*before) : std::nullopt, std::move(after)});
  }
}

bool same_for_light(BlockState first, BlockState second) {
  return data::light_emission(first) == data::light_emission(second) &&
         data::light_opacity(first) == data::light_opacity(second) &&
         data::light_shape(first) == data::light_shape(second);
}

EntityId take_entity_id(Tx& tx, EntityKind kind) {
  const auto* last = tx.row<Counter>(CounterName::last_entity_id);
  const std::uint64_t next = (last != nullptr ? last->value : 0) + 1;
  tx.put_row(CounterName::last_entity_id,
             Counter{next + (kind == entity_kinds::ender_dragon ? Dragon::part_count : 0)});
  return EntityId{next};
}

Uuid new_uuid(const View& view, EntityId entity) {
  Random random = view.random("uuid", Hasher::of(view.info().id, entity));
  const std::uint64_t high = random.next();
  const std::uint64_t low = random.next();
  // The version (4) and variant bits keep it apart from offline players' UUIDs.
  return {(high & ~std::uint64_t{0xf000}) | 0x4000U, low >> 2U | std::uint64_t{1} << 63U};
}

StaleLight grown_to_hold(const StaleLight* box, BlockPos at) {
  const auto [low, high] = box != nullptr ? *box : StaleLight{at, at};
  return {{std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)},
          {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)}};
}

}  // namespace

void mark_light_stale(Tx& tx, BlockPos at) {
  const auto* stale = tx.row<StaleLight>(at.section());
  const StaleLight grown = grown_to_hold(stale, at);
  if (stale == nullptr || grown != *stale) {
    tx.put_row(at.section(), grown);
  }
}

void Tx::set_block(BlockPos at, BlockState state) {
  const auto before = block(at);
  require(before && at.y >= min_y() && at.y < max_y(), "a block was set outside the loaded world");
  if (*before == state) {
    return;
  }
  write(*store_, BlockChange{at, *before, state});
  if (!same_for_light(*before, state)) {
    mark_light_stale(*this, at);
  }
}

void Tx::set_blocks(SectionPos at, std::span<const BlockState> states) {
  const Column* blocks = column(at.chunk());
  require(blocks != nullptr && at.y >= min_y() / 16 && at.y < max_y() / 16 && states.size() == cells_per_section,
          "a section was set outside the loaded world, or only in part");
  const Section& section = *blocks->sections[at.y - blocks->min_section];
  std::vector<BlockChange> changes;
  changes.reserve(cells_per_section);
  // Each block that widens the stale light is marked, as `set_block` would: the log's length counts against a limit.
  std::optional<StaleLight> stale;
  std::vector<BlockPos> widening;
  for (int cell = 0; cell < cells_per_section; ++cell) {
    if (const BlockState before = section.get(cell); before != states[cell]) {
      const BlockPos place = block_in(at, cell);
      changes.push_back({place, before, states[cell]});
      if (!same_for_light(before, states[cell])) {
        const StaleLight grown = grown_to_hold(stale ? &*stale : nullptr, place);
        if (std::exchange(stale, grown) != grown) {
          widening.push_back(place);
        }
      }
    }
  }
  if (changes.empty()) {
    return;
  }
  const WorldLog::Savepoint start = store_->log.savepoint();
  store_->log.append_all(changes);
  apply_together(*store_, at, Section(states.first<cells_per_section>()));
  require(store_->throw_at_log_size <= start || store_->throw_at_log_size > store_->log.savepoint(), "injected fault");
  for (const BlockPos place : widening) {
    mark_light_stale(*this, place);
  }
}

TickScratch& Tx::scratch() {
  return store_->scratch;
}

void Tx::set_light(SectionPos at, LightLayer layer, std::shared_ptr<const Light> light) {
  const Column* lit = column(at.chunk());
  require(lit != nullptr && at.y >= min_y() / 16 - 1 && at.y <= max_y() / 16, "light was set outside the loaded world");
  if (const auto& before = lit->light_of(layer, at.y); before->hash() != light->hash()) {
    write(*store_, LightChange{at, layer, before, std::move(light)});
  }
}

void Tx::add_chunk(ChunkPos at, std::shared_ptr<const Column> added) {
  require(column(at) == nullptr, "a chunk was loaded twice");
  require(added->min_section * 16 == min_y() && std::ssize(added->sections) * 16 == max_y() - min_y(),
          "a chunk has another height than its world");
  write(*store_, ChunkChange{at, std::nullopt, std::move(added)});
}

void Tx::remove_chunk(ChunkPos at) {
  ResidentChunk* chunk = store_->chunks.find(at);
  require(chunk != nullptr && entities_in(at).empty(), "a chunk was unloaded that is missing or holds entities");
  write(*store_, ChunkChange{at, chunk->column, std::nullopt});
}

EntityId Tx::spawn(const EntityData& entity) {
  require(entity.identity && entity.body, "an entity was spawned without an identity or a body");
  const EntityId id = entity.id != EntityId::none ? entity.id : take_entity_id(*this, entity.identity->kind);
  Identity identity = *entity.identity;
  if (identity.uuid == Uuid{}) {
    identity.uuid = new_uuid(*this, id);
  }
  require(find<Identity>(id) == nullptr && entity_with(identity.uuid) == EntityId::none, "an entity was spawned twice");
  write(*store_, ComponentChange<Identity>{id, std::nullopt, identity});
  // The list starts with Identity and Body, which the others' bookkeeping reads.
  entity.with_fields([&](EntityId /*id*/, const auto& /*identity*/, const auto&... components) {
    ((components ? set(id, *components) : void()), ...);
  });
  if (entity.id == EntityId::none && !entity.player) {
    scripts::announce(*this, Hook::spawn, [&] {
      return Happening{.subject = identity.uuid,
                       .at = block_at(entity.body->position),
                       .text = std::string(data::name_of(identity.kind))};
    });
  }
  return id;
}

void Tx::remove(EntityId entity) {
  const auto clear = [&]<class Component>(const Component* before) {
    write_if_changed<EntityId, Component>(*store_, entity, before, std::nullopt);
  };
#define ORRERY_CLEAR(Type, name)                                                  \
  if constexpr (!std::is_same_v<Type, Identity> && !std::is_same_v<Type, Body>) { \
    clear(find<Type>(entity));                                                    \
  }
  ORRERY_COMPONENTS(ORRERY_CLEAR)
  clear(find<Body>(entity));
  clear(find<Identity>(entity));
}

template <class Component>
void Tx::set(EntityId entity, Component component) {
  require(!std::is_same_v<Component, Identity>, "an entity's identity was changed");
  const auto* before = find<Component>(entity);
  require(before != nullptr || find<Identity>(entity) != nullptr, "a component was set on an entity that is gone");
  if constexpr (std::is_same_v<Component, Body>) {
    require(within_world_limits(component.position), "an entity was put outside the world's limits");
    const ChunkPos chunk = chunk_at(component.position);
    require((before != nullptr && chunk_at(before->position) == chunk) || column(chunk) != nullptr,
            "an entity was put in a chunk that is not loaded");
  } else if constexpr (std::is_same_v<Component, Inventory> || std::is_same_v<Component, EnderChest>) {
    require(bulk_of(component.stacks) <= max_carried_bulk_bytes,
            "the player would carry too much item data to be saved");
  }
  write_if_changed<EntityId, Component>(*store_, entity, before, std::move(component));
}

template <class Component>
void Tx::erase(EntityId entity) {
  require(!std::is_same_v<Component, Identity> && !std::is_same_v<Component, Body>,
          "an entity's identity or body was erased");
  write_if_changed<EntityId, Component>(*store_, entity, find<Component>(entity), std::nullopt);
}

// NOLINTBEGIN(performance-unnecessary-value-param): a caller's key may be that of the row which the write removes.
template <class Row>
void Tx::put_row(typename Row::Key key, Row value) {
  if constexpr (std::is_same_v<Row, BlockEntity>) {
    require(column(key.chunk()) != nullptr, "a block entity was put in a chunk that is not loaded");
  } else if constexpr (std::is_same_v<Row, Timer>) {
    require(column(key.at.chunk()) != nullptr, "a timer was set in a chunk that is not loaded");
  }
  write_if_changed<typename Row::Key, Row>(*store_, key, row<Row>(key), std::move(value));
}

template <class Row>
void Tx::erase_row(typename Row::Key key) {
  write_if_changed<typename Row::Key, Row>(*store_, key, row<Row>(key), std::nullopt);
}
// NOLINTEND(performance-unnecessary-value-param)

template <class Entry>
void Tx::append(Entry entry) {
  write(*store_, std::move(entry));
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define ORRERY_COMPONENT_WRITES(Type, name) \
  template void Tx::set(EntityId, Type);    \
  template void Tx::erase<Type>(EntityId);
ORRERY_COMPONENTS(ORRERY_COMPONENT_WRITES)
#define ORRERY_ROW_WRITES(Type, name)         \
  template void Tx::put_row(Type::Key, Type); \
  template void Tx::erase_row<Type>(Type::Key);
ORRERY_ROWS(ORRERY_ROW_WRITES)
// NOLINTEND(bugprone-macro-parentheses)
template void Tx::append(Event);
template void Tx::append(Report);

}  // namespace orrery
