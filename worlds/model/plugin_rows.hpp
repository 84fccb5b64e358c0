#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/uuid.hpp"
#include "worlds/model/environment.hpp"
#include "worlds/model/plugin_set.hpp"
#include "worlds/model/text.hpp"

// All that a world keeps for plugins. It holds no Lua state.

namespace orrery {

/// An entry of a plugin's store in this world.
struct PluginValue {
  using Key = PluginKey;

  PlainData data;

  ORRERY_FIELDS(data)
  bool operator==(const PluginValue&) const = default;
};

/// A row for each plugin that has left anything in this world, by its name.
struct PluginStanding {
  using Key = std::string;

  /// What an operator has chosen.
  std::optional<bool> enabled;
  /// Of its store and its timers.
  std::uint64_t bytes = 0;
  std::uint64_t timers_set = 0;

  ORRERY_FIELDS(enabled, bytes, timers_set)
  bool operator==(const PluginStanding&) const = default;
};

/// A place in one plugin's queue.
struct PluginTurn {
  std::string plugin;
  std::uint64_t tick = 0;
  std::uint64_t serial = 0;

  ORRERY_FIELDS(plugin, tick, serial)
  auto operator<=>(const PluginTurn&) const = default;
};

struct ChunkSpan {
  ChunkPos min;
  ChunkPos max;

  ORRERY_FIELDS(min, max)
  bool operator==(const ChunkSpan&) const = default;
};

/// It keeps its world awake.
struct PluginTimer {
  using Key = PluginTurn;

  std::string handler;
  PlainData data;
  /// It also waits until these are loaded.
  std::optional<ChunkSpan> chunks;

  ORRERY_FIELDS(handler, data, chunks)
  bool operator==(const PluginTimer&) const = default;
};

/// What plugins are told of. worlds/scripts/events.cpp says what the fields mean for each hook.
struct Happening {
  Hook hook{};
  Uuid subject;
  Uuid other;
  std::optional<BlockPos> at;
  std::string text;
  std::string item;
  std::optional<double> number;
  bool flag = false;

  ORRERY_FIELDS(hook, subject, other, at, text, item, number, flag)
  bool operator==(const Happening&) const = default;
};

/// Something that has happened, until one handler is told.
struct PluginNotice {
  static constexpr bool outside_digest = true;
  using Key = PluginTurn;

  Happening happening;
  /// A place among the subscriptions of the plugin with this hash.
  std::uint32_t subscription = 0;
  std::uint64_t hash = 0;

  ORRERY_FIELDS(happening, subscription, hash)
  bool operator==(const PluginNotice&) const = default;
};

/// How often in a row a handler has failed.
struct PluginStrikes {
  static constexpr bool outside_digest = true;
  using Key = PluginKey;

  std::int32_t count = 0;
  /// Of the PluginSet; a reload forgives them.
  std::uint64_t edition = 0;

  ORRERY_FIELDS(count, edition)
  bool operator==(const PluginStrikes&) const = default;
};

/// The sidebar of everyone in this world. It is not saved.
struct Sidebar {
  static constexpr bool outside_digest = true;
  using Key = OnlyRow;

  Text title;
  std::vector<Text> lines;

  ORRERY_FIELDS(title, lines)
  bool operator==(const Sidebar&) const = default;
};

struct KeptValue {
  PluginKey key;
  PlainData data;

  ORRERY_FIELDS(key, data)
  bool operator==(const KeptValue&) const = default;
};

/// The component that holds what plugins keep with a player, in every group of worlds.
struct KeptValues {
  /// In the order of their keys.
  std::vector<KeptValue> values;

  ORRERY_FIELDS(values)
  bool operator==(const KeptValues&) const = default;
};

/// A plugin has asked for this player to be sent to another world. Until then no window opens for them.
struct Recalled {
  static constexpr bool transient = true;

  /// Of the ticks run. After it, the request is taken to have failed.
  std::uint64_t last_tick = 0;

  ORRERY_FIELDS(last_tick)
  bool operator==(const Recalled&) const = default;
};

}  // namespace orrery
