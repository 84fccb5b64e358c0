#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "runtime/base/fields.hpp"

// The commands as a client is told of them. Any thread may call these functions.

namespace orrery::commands {

struct Node;

/// What the game's parsers take besides their name.
namespace properties {

/// Of brigadier:integer.
struct IntegerBounds {
  std::optional<std::int32_t> min;
  std::optional<std::int32_t> max;
};

/// Of brigadier:float.
struct FloatBounds {
  std::optional<float> min;
  std::optional<float> max;
};

/// Of minecraft:score_holder.
struct HolderLimits {
  bool multiple = false;
};

/// Of brigadier:long and brigadier:double, which no command bounds.
struct NoBounds {};

/// Of brigadier:string, in the order of the game's ids.
enum class StringKind : std::uint8_t { word, quotable, greedy };

/// Of minecraft:entity.
struct EntityLimits {
  bool single = false;
  bool players_only = false;
};

/// Of minecraft:time.
struct MinimumTicks {
  std::int32_t min = 0;
};

/// Of minecraft:resource and minecraft:resource_or_tag.
struct Registry {
  /// "minecraft:entity_type".
  std::string_view name;
};

}  // namespace properties

struct ParserSpec {
  /// "minecraft:entity", "brigadier:integer".
  std::string_view name;
  std::variant<std::monostate, properties::IntegerBounds, properties::FloatBounds, properties::HolderLimits,
               properties::NoBounds, properties::StringKind, properties::EntityLimits, properties::MinimumTicks,
               properties::Registry>
      properties;
};

struct TreeNode {
  /// In the order of the game's ids.
  enum class Kind : std::uint8_t { root, literal, argument };
  Kind kind{};
  std::string_view name;
  /// For an argument.
  ParserSpec parser;
  bool executable = false;
  /// The client should ask the server for this argument's completions (minecraft:ask_server).
  bool asks_server = false;
  /// Not every player may use it.
  bool restricted = false;
  /// These are places in the tree.
  std::vector<std::int32_t> children;
  std::optional<std::int32_t> redirect;
};

/// All that a sender of this permission level may use. The root comes first. Names view constants, or `added`.
std::vector<TreeNode> command_tree(int level, const Node* added = nullptr);

/// Each match can replace the `length` bytes of the line from byte `start`. (The game counts in UTF-16 units.)
struct Completions {
  std::size_t start = 0;
  std::size_t length = 0;
  std::vector<std::string> matches;
};

struct ScoreboardNames {
  std::vector<std::string> objectives;
  /// Those of the objectives that any player may be told of.
  std::vector<std::string> triggers;
  std::vector<std::string> teams;
  std::vector<std::string> boss_bars;
  ORRERY_FIELDS(objectives, triggers, teams, boss_bars)
};

/// What may stand at the end of `line`, which may begin with a slash. Matches are sorted, and their number is bounded.
Completions complete(std::string_view line, int level, std::span<const std::string> player_names,
                     std::span<const std::string> world_names, const ScoreboardNames& scoreboard = {},
                     const Node* added = nullptr);

}  // namespace orrery::commands
