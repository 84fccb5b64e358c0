#pragma once

#include <type_traits>

#include "worlds/store/bulk.hpp"
#include "worlds/store/value_hash.hpp"
#include "worlds/store/world_store.hpp"

// The only code that changes a world's state. A write applies a log entry forward and an undo applies it backward,
// through the same functions, so the digest and the indexes cannot fall out of step with either.

namespace orrery {

enum class Direction : std::uint8_t { forward, backward };

void apply(WorldStore& store, const BlockChange& change, Direction direction);
/// Applies forward, in one step, the BlockChanges that make a section `after`. They are undone one by one.
void apply_together(WorldStore& store, SectionPos at, Section after);
void apply(WorldStore& store, const LightChange& change, Direction direction);
void apply(WorldStore& store, const ChunkChange& change, Direction direction);
inline void apply(WorldStore& /*store*/, const Event& /*event*/, Direction /*direction*/) {}
inline void apply(WorldStore& /*store*/, const Report& /*report*/, Direction /*direction*/) {}

/// Keeps the indexes, and notes which chunks will need saving. Called before the table itself changes.
void reindex(WorldStore& store, EntityId entity, const std::optional<Identity>& from,
             const std::optional<Identity>& to);
void reindex(WorldStore& store, EntityId entity, const std::optional<Body>& from, const std::optional<Body>& to);
void touch_record_of(WorldStore& store, EntityId entity);
void touch_contents(WorldStore& store, ChunkPos at);

enum class Bulk : std::uint8_t { stored, loose };
void count_bulk(WorldStore& store, Bulk kind, ChunkPos at, std::size_t before, std::size_t after);

template <class Value>
void count_bulk(WorldStore& store, const auto& key, const std::optional<Value>& from, const std::optional<Value>& to) {
  const std::size_t before = from ? bulk_of(*from) : 0;
  if (const std::size_t after = to ? bulk_of(*to) : 0; after != before) {
    if constexpr (std::is_same_v<Value, BlockEntity>) {
      count_bulk(store, Bulk::stored, key.chunk(), before, after);
    } else {
      count_bulk(store, Bulk::loose, chunk_at(store.body.find(key)->position), before, after);
    }
  }
}

template <class Key, class Value>
void apply(WorldStore& store, const Change<Key, Value>& change, Direction direction) {
  const auto& from = direction == Direction::forward ? change.before : change.after;
  const auto& to = direction == Direction::forward ? change.after : change.before;
  store.digest[TableOf<Value>::id] +=
      (to ? hash_of_entry(change.key, *to) : 0) - (from ? hash_of_entry(change.key, *from) : 0);

  if constexpr (std::is_same_v<Value, Identity> || std::is_same_v<Value, Body>) {
    reindex(store, change.key, from, to);
  } else if constexpr (std::is_same_v<Value, BlockEntity>) {
    touch_contents(store, change.key.chunk());
  } else if constexpr (std::is_same_v<Value, Timer>) {
    store.due_timers.move(change.key, from, to);
    touch_contents(store, change.key.at.chunk());
  } else if constexpr (std::is_same_v<Key, EntityId> && !requires { Value::transient; }) {
    touch_record_of(store, change.key);
  }

  if constexpr (requires { bulk_of(*to); }) {
    count_bulk(store, change.key, from, to);
  }

  auto& table = store.*TableOf<Value>::member;
  if constexpr (has_finder<Value>) {
    auto& finder = std::get<RowFinder<Value>>(store.finders);
    to ? finder.put(table, change.key, *to) : finder.erase(table, change.key);
  } else if (to) {
    table.insert_or_assign(change.key, *to);
  } else {
    table.erase(change.key);
  }
}

}  // namespace orrery
