#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "runtime/base/calendar.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/model/plugin_set.hpp"
#include "worlds/model/text.hpp"

namespace orrery {

/// The console's, and that of a player whom `op` names.
inline constexpr int highest_permission_level = 4;

/// With a UUID it means that account, whatever its name. Without, it means whoever has the name, in any case.
struct ListedPlayer {
  std::string name;
  std::optional<Uuid> uuid;

  ORRERY_FIELDS(name, uuid)
  bool operator==(const ListedPlayer&) const = default;
};

struct Operator {
  ListedPlayer player;
  std::int32_t level = highest_permission_level;

  ORRERY_FIELDS(player, level)
  bool operator==(const Operator&) const = default;
};

struct Ban {
  ListedPlayer player;
  /// Empty if none was given.
  std::string reason;
  /// Who gave the ban.
  std::string source;
  /// None is never.
  std::optional<UnixTime> expires;

  ORRERY_FIELDS(player, reason, source, expires)
  bool operator==(const Ban&) const = default;
};

/// As a Ban, for whoever connects from an address.
struct AddressBan {
  /// In its canonical spelling.
  std::string address;
  std::string reason;
  std::string source;
  std::optional<UnixTime> expires;

  ORRERY_FIELDS(address, reason, source, expires)
  bool operator==(const AddressBan&) const = default;
};

/// What a world needs to know of a player's team.
struct Allegiance {
  std::string team;
  bool friendly_fire = true;

  ORRERY_FIELDS(team, friendly_fire)
  bool operator==(const Allegiance&) const = default;
};

/// Has each player who is online and on a team. The rest of the scoreboard never reaches a world.
using Allegiances = std::map<Uuid, Allegiance>;

/// What belongs to the whole server rather than to a world.
struct SharedState {
  std::vector<Operator> operators;
  std::vector<Ban> bans;
  std::vector<ListedPlayer> whitelist;
  bool whitelist_on = false;
  Allegiances allegiances;
  /// By group of worlds: the time of day less the server's cycle.
  std::map<std::string, std::int64_t> time_offsets;
  /// By group: the time at which its clock stands still.
  std::map<std::string, std::int64_t> stopped_clocks;
  std::vector<AddressBan> address_bans;
  /// Either is null for none. Replicas share them until they change.
  std::shared_ptr<const PluginSet> plugins;
  std::shared_ptr<const SharedPluginValues> plugin_values;

  ORRERY_FIELDS(operators, bans, whitelist, whitelist_on, allegiances, time_offsets, stopped_clocks, address_bans,
                plugins, plugin_values)
  bool operator==(const SharedState&) const = default;
};

namespace writes {

struct AddOperator {
  ListedPlayer player;
  std::int32_t level = highest_permission_level;
  ORRERY_FIELDS(player, level)
};

struct AddBan {
  ListedPlayer player;
  std::string reason;
  std::string source;
  ORRERY_FIELDS(player, reason, source)
};

struct BanAddress {
  AddressBan ban;
  ORRERY_FIELDS(ban)
};

struct PardonAddress {
  std::string address;
  ORRERY_FIELDS(address)
};

struct DropExpiredBans {
  UnixTime now = 0;
  ORRERY_FIELDS(now)
};

struct AddToWhitelist {
  ListedPlayer player;
  ORRERY_FIELDS(player)
};

struct Remove {
  enum class List : std::uint8_t { operators, bans, whitelist };
  ListedPlayer player;
  List list{};
  ORRERY_FIELDS(player, list)
};

struct SetAllegiances {
  Allegiances allegiances;
  ORRERY_FIELDS(allegiances)
};

struct SwitchWhitelist {
  bool on = false;
  ORRERY_FIELDS(on)
};

/// What is left out stays as it was on that cycle.
struct SetClock {
  std::string group;
  std::uint64_t cycle = 0;
  std::optional<std::int64_t> day_time;
  std::optional<bool> stopped;
  ORRERY_FIELDS(group, cycle, day_time, stopped)
};

/// A login. Entries that had only this name now mean this account, and the account's entries take its present name.
struct Seen {
  Uuid uuid;
  std::string name;
  ORRERY_FIELDS(uuid, name)
};

struct SetPlugins {
  std::shared_ptr<const PluginSet> plugins;

  ORRERY_FIELDS(plugins)
};

/// An empty value erases its key.
struct SetPluginValues {
  SharedPluginValues values;

  ORRERY_FIELDS(values)
};

}  // namespace writes

struct SharedWrite {
  std::variant<writes::AddOperator, writes::AddBan, writes::AddToWhitelist, writes::Remove, writes::SetAllegiances,
               writes::SwitchWhitelist, writes::SetClock, writes::Seen, writes::BanAddress, writes::PardonAddress,
               writes::DropExpiredBans, writes::SetPlugins, writes::SetPluginValues>
      value;
  ORRERY_FIELDS(value)
};

/// The player that a write names without a UUID, or null. Before applying the write, the state's owner fills in the
/// UUID if someone of that name has ever logged in.
ListedPlayer* unresolved_player(SharedWrite& write);

/// True if the state changed.
bool apply(SharedState& state, const SharedWrite& write);

/// Whether writes::Seen would change the state.
bool needs_pinning(const SharedState& state, Uuid uuid, std::string_view name);

/// 0 for a player who is no operator.
int permission_level(const SharedState& state, Uuid uuid, std::string_view name);

/// Someone who is connected, or wants to be.
struct Visitor {
  Uuid uuid;
  std::string_view name;
  std::string_view address;
  UnixTime now = 0;
};

/// Why they may not join, if they may not. Operators need not be on the whitelist.
std::optional<Text> refusal(const SharedState& state, const Visitor& visitor);
/// Why they may not stay. Only a ban throws a player out.
std::optional<Text> expulsion(const SharedState& state, const Visitor& visitor);
bool has_expired_bans(const SharedState& state, UnixTime now);
/// The UUID of an operator who has this name, if the player is another account and no operator.
std::optional<Uuid> operator_namesake(const SharedState& state, Uuid uuid, std::string_view name);

bool same_team(const SharedState& state, Uuid player, Uuid other);
/// False if the two are on one team, and it has no friendly fire.
bool team_allows_harm(const SharedState& state, Uuid attacker, Uuid victim);

/// The game's own words if `reason` is empty.
Text ban_reason(const std::string& reason);

/// In ticks since the first morning.
std::int64_t day_time(const SharedState& state, const std::string& group, std::uint64_t cycle);

/// Players' names are ASCII, and compare without regard to case.
bool same_name(std::string_view left, std::string_view right);

}  // namespace orrery
