#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/fields.hpp"
#include "worlds/model/geometry.hpp"

// The server's plugins, as plain data. They are part of the shared state, so they reach every world as an input.

namespace orrery {

/// What a plugin can handle.
enum class Hook : std::uint8_t {
  player_join,
  player_arrive,
  player_leave,
  chat,
  area_enter,
  area_leave,
  dig,
  place,
  use,
  click,
  drop,
  damage,
  death,
  spawn,
  tick
};

constexpr std::array<std::string_view, 15> names_of(Hook /*any*/) {
  return {"player_join", "player_arrive", "player_leave", "chat",   "area_enter", "area_leave", "dig", "place",
          "use",         "click",         "drop",         "damage", "death",      "spawn",      "tick"};
}

struct Subscription {
  Hook hook{};
  bool guards = false;
  /// A world's name, in which `*` stands for anything.
  std::string worlds;

  ORRERY_FIELDS(hook, guards, worlds)
};

struct PluginArgument {
  enum class Kind : std::uint8_t { word, integer, number, boolean, text, player, world, choice };

  std::string name;
  Kind kind{};
  bool optional = false;
  std::vector<std::string> choices;

  ORRERY_FIELDS(name, kind, optional, choices)
};

constexpr std::array<std::string_view, 8> names_of(PluginArgument::Kind /*any*/) {
  return {"word", "integer", "number", "boolean", "text", "player", "world", "choice"};
}

struct PluginCommand {
  std::string name;
  std::int32_t level = 0;
  /// Otherwise it takes any words.
  bool typed = false;
  std::vector<PluginArgument> arguments;

  ORRERY_FIELDS(name, level, typed, arguments)
};

struct PluginArea {
  std::string name;
  BlockPos min;
  BlockPos max;

  ORRERY_FIELDS(name, min, max)
};

/// All that a plugin says of itself while it loads. It follows from the files.
struct PluginManifest {
  /// Where it is on unless an operator says otherwise; everywhere if there are none.
  std::vector<std::string> worlds;
  std::vector<Subscription> subscriptions;
  std::vector<PluginCommand> commands;
  std::vector<PluginArea> areas;

  ORRERY_FIELDS(worlds, subscriptions, commands, areas)
};

struct PluginFile {
  /// From the folder of plugins: "lobby.lua", "arena/init.lua".
  std::string path;
  std::string text;

  ORRERY_FIELDS(path, text)
};

struct Plugin {
  std::string name;
  /// The first is the one that is run.
  std::vector<PluginFile> files;
  /// Of the files.
  std::uint64_t hash = 0;
  PluginManifest manifest;

  ORRERY_FIELDS(name, files, hash, manifest)
};

struct PluginSet {
  /// Rises with each reload.
  std::uint64_t edition = 0;
  /// Whether a write to another world is sent there, rather than refused.
  bool forwards_writes = false;
  /// In the order of their names.
  std::vector<Plugin> plugins;

  ORRERY_FIELDS(edition, forwards_writes, plugins)
};

/// A Lua value without functions, in the form of worlds/scripts/engine/plain_data.hpp. Empty stands for nil.
using PlainData = std::string;

struct PluginKey {
  std::string plugin;
  std::string name;

  ORRERY_FIELDS(plugin, name)
  auto operator<=>(const PluginKey&) const = default;
};

using SharedPluginValues = std::map<PluginKey, PlainData>;

}  // namespace orrery
