#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "runtime/base/uuid.hpp"
#include "worlds/model/boss_bar.hpp"
#include "worlds/model/text.hpp"

// What a scoreboard holds. A holder is a player's name, another entity's UUID, or any other word.
// The enums stand in the order of the game's ids, and have the names that commands use.

namespace orrery {

/// Tells apart the entries of one kind. It views the entry.
using EntryKey = std::pair<std::string_view, std::string_view>;

enum class Criterion : std::uint8_t { dummy, trigger, deaths, player_kills, kills, health, food, level };

constexpr std::array<std::string_view, 8> names_of(Criterion /*tag*/) {
  return {"dummy", "trigger", "deathCount", "playerKillCount", "totalKillCount", "health", "food", "level"};
}

constexpr bool is_read_only(Criterion criterion) {
  return criterion >= Criterion::health;
}

struct NumberFormat {
  enum class Kind : std::uint8_t { blank, styled, fixed };
  friend constexpr std::array<std::string_view, 3> names_of(Kind /*tag*/) { return {"blank", "styled", "fixed"}; }

  Kind kind{};
  /// What stands in the number's place, or an empty text in the number's style.
  Text text;

  ORRERY_FIELDS(kind, text)
  bool operator==(const NumberFormat&) const = default;
};

struct Objective {
  std::string name;
  Criterion criterion{};
  Text title;
  bool hearts = false;
  /// A score that is set takes its holder's display name.
  bool updates_names = false;
  std::optional<NumberFormat> format;

  ORRERY_FIELDS(name, criterion, title, hearts, updates_names, format)
  bool operator==(const Objective&) const = default;
  EntryKey key() const { return {name, {}}; }
};

struct Score {
  std::string objective;
  std::string holder;
  std::int32_t value = 0;
  /// Its holder may use `trigger` once.
  bool enabled = false;
  /// Behind pointers, since few scores have them.
  std::shared_ptr<const Text> name;
  std::shared_ptr<const NumberFormat> format;

  ORRERY_FIELDS(objective, holder, value, enabled, name, format)
  bool operator==(const Score&) const = default;
  EntryKey key() const { return {objective, holder}; }
};

/// "list", "sidebar", "below_name", then "sidebar.team.COLOR" for each colour.
const std::vector<std::string>& display_slots();

struct ShownObjective {
  std::string slot;
  std::string objective;

  ORRERY_FIELDS(slot, objective)
  bool operator==(const ShownObjective&) const = default;
  EntryKey key() const { return {slot, {}}; }
};

/// The sixteen colours have no names of their own here.
enum class TeamColor : std::uint8_t { reset = 16 };

constexpr std::array<std::string_view, 17> names_of(TeamColor /*tag*/) {
  return {"black", "dark_blue", "dark_green", "dark_aqua", "dark_red",     "dark_purple", "gold",  "gray", "dark_gray",
          "blue",  "green",     "aqua",       "red",       "light_purple", "yellow",      "white", "reset"};
}

enum class TeamVisibility : std::uint8_t { always, never, own_team, other_teams };

constexpr std::array<std::string_view, 4> names_of(TeamVisibility /*tag*/) {
  return {"always", "never", "hideForOtherTeams", "hideForOwnTeam"};
}

enum class TeamCollision : std::uint8_t { always, never, push_other_teams, push_own_team };

constexpr std::array<std::string_view, 4> names_of(TeamCollision /*tag*/) {
  return {"always", "never", "pushOtherTeams", "pushOwnTeam"};
}

struct Team {
  std::string name;
  Text title;
  Text prefix;
  Text suffix;
  TeamColor color = TeamColor::reset;
  bool friendly_fire = true;
  bool sees_invisible_friends = true;
  TeamVisibility name_tags{};
  TeamVisibility death_messages{};
  TeamCollision collision{};

  ORRERY_FIELDS(name, title, prefix, suffix, color, friendly_fire, sees_invisible_friends, name_tags, death_messages,
                collision)
  bool operator==(const Team&) const = default;
  EntryKey key() const { return {name, {}}; }
};

struct TeamMember {
  std::string holder;
  std::string team;

  ORRERY_FIELDS(holder, team)
  bool operator==(const TeamMember&) const = default;
  EntryKey key() const { return {holder, {}}; }
};

struct BossBar {
  /// An id, with its namespace.
  std::string name;
  Text title;
  BossColor color = BossColor::white;
  BossStyle style{};
  std::int32_t value = 0;
  std::int32_t max = 100;
  bool visible = true;
  /// Ascending. They need not be online.
  std::vector<Uuid> players;

  ORRERY_FIELDS(name, title, color, style, value, max, visible, players)
  bool operator==(const BossBar&) const = default;
  EntryKey key() const { return {name, {}}; }
};

/// Each entry is saved by itself.
struct ScoreboardRecord {
  std::variant<Objective, Score, ShownObjective, Team, TeamMember, BossBar> entry;
  ORRERY_FIELDS(entry)
};

/// The name of a value of any of the enums above.
template <class Enum>
std::string word_for(Enum value) {
  return std::string(names_of(value).at(static_cast<std::size_t>(value)));
}

}  // namespace orrery
