#include "worlds/shared/shared_state.hpp"

#include <algorithm>
#include <utility>

namespace orrery {
namespace {

auto& player_of(auto& entry) {
  if constexpr (requires { entry.player; }) {
    return entry.player;
  } else {
    return entry;
  }
}

bool means(const ListedPlayer& listed, const std::optional<Uuid>& uuid, std::string_view name) {
  return listed.uuid && uuid ? listed.uuid == uuid : same_name(listed.name, name);
}

template <class Entry>
const Entry* find_entry(const std::vector<Entry>& list, const std::optional<Uuid>& uuid, std::string_view name) {
  const auto found =
      std::find_if(list.begin(), list.end(), [&](const Entry& entry) { return means(player_of(entry), uuid, name); });
  return found != list.end() ? &*found : nullptr;
}

template <class Entry>
bool add_entry(std::vector<Entry>& list, Entry entry) {
  if (find_entry(list, player_of(entry).uuid, player_of(entry).name) != nullptr) {
    return false;
  }
  list.push_back(std::move(entry));
  return true;
}

template <class Entry>
bool remove_entry(std::vector<Entry>& list, const ListedPlayer& player) {
  const auto erase = [&](const std::optional<Uuid>& uuid) {
    return std::erase_if(list, [&](const Entry& entry) { return means(player_of(entry), uuid, player.name); }) > 0;
  };
  // An operator types the name that the list shows, which another account may have taken since.
  return erase(player.uuid) || erase(std::nullopt);
}

bool out_of_date(const ListedPlayer& listed, Uuid uuid, std::string_view name) {
  return means(listed, uuid, name) && (!listed.uuid || listed.name != name);
}

template <class Entry>
void pin(std::vector<Entry>& list, const writes::Seen& seen) {
  // After a rename, one account may have been listed under both names.
  bool listed = false;
  std::vector<Entry> kept;
  for (Entry& entry : list) {
    if (means(player_of(entry), seen.uuid, seen.name)) {
      if (std::exchange(listed, true)) {
        continue;
      }
      player_of(entry) = {seen.name, seen.uuid};
    }
    kept.push_back(std::move(entry));
  }
  list = std::move(kept);
}

bool change(SharedState& state, const writes::AddOperator& write) {
  return add_entry(state.operators, {write.player, write.level});
}

bool change(SharedState& state, const writes::AddBan& write) {
  return add_entry(state.bans, {write.player, write.reason, write.source});
}

bool has_expired(const auto& ban, UnixTime now) {
  return ban.expires && *ban.expires <= now;
}

bool change(SharedState& state, const writes::BanAddress& write) {
  const auto is_same = [&](const AddressBan& ban) { return ban.address == write.ban.address; };
  if (std::any_of(state.address_bans.begin(), state.address_bans.end(), is_same)) {
    return false;
  }
  state.address_bans.push_back(write.ban);
  return true;
}

bool change(SharedState& state, const writes::PardonAddress& write) {
  return std::erase_if(state.address_bans, [&](const AddressBan& ban) { return ban.address == write.address; }) > 0;
}

bool change(SharedState& state, const writes::DropExpiredBans& write) {
  const auto is_over = [&](const auto& ban) { return has_expired(ban, write.now); };
  return std::erase_if(state.bans, is_over) + std::erase_if(state.address_bans, is_over) > 0;
}

bool change(SharedState& state, const writes::AddToWhitelist& write) {
  return add_entry(state.whitelist, write.player);
}

bool change(SharedState& state, const writes::Remove& write) {
  switch (write.list) {
    case writes::Remove::List::operators:
      return remove_entry(state.operators, write.player);
    case writes::Remove::List::bans:
      return remove_entry(state.bans, write.player);
    case writes::Remove::List::whitelist:
      return remove_entry(state.whitelist, write.player);
  }
  return false;
}

bool change(SharedState& state, const writes::SetAllegiances& write) {
  return std::exchange(state.allegiances, write.allegiances) != write.allegiances;
}

bool change(SharedState& state, const writes::SwitchWhitelist& write) {
  return std::exchange(state.whitelist_on, write.on) != write.on;
}

bool change(SharedState& state, const writes::SetClock& write) {
  const std::int64_t before = day_time(state, write.group, write.cycle);
  const bool was_stopped = state.stopped_clocks.erase(write.group) > 0;
  const std::int64_t time = write.day_time.value_or(before);
  if (write.stopped.value_or(was_stopped)) {
    state.stopped_clocks[write.group] = time;
  } else {
    state.time_offsets[write.group] = time - static_cast<std::int64_t>(write.cycle);
  }
  return time != before || write.stopped.value_or(was_stopped) != was_stopped;
}

bool change(SharedState& state, const writes::SetPlugins& write) {
  state.plugins = write.plugins;
  return true;
}

bool change(SharedState& state, const writes::SetPluginValues& write) {
  SharedPluginValues values = state.plugin_values ? *state.plugin_values : SharedPluginValues{};
  for (const auto& [key, value] : write.values) {
    if (value.empty()) {
      values.erase(key);
    } else {
      values[key] = value;
    }
  }
  state.plugin_values = std::make_shared<const SharedPluginValues>(std::move(values));
  return !write.values.empty();
}

bool change(SharedState& state, const writes::Seen& write) {
  if (!needs_pinning(state, write.uuid, write.name)) {
    return false;
  }
  pin(state.operators, write);
  pin(state.bans, write);
  pin(state.whitelist, write);
  return true;
}

bool is_for(const Ban& ban, const Visitor& visitor) {
  return means(ban.player, visitor.uuid, visitor.name);
}

bool is_for(const AddressBan& ban, const Visitor& visitor) {
  return ban.address == visitor.address;
}

template <class Entry>
const Entry* ban_in_force(const std::vector<Entry>& bans, const Visitor& visitor) {
  const auto found = std::find_if(bans.begin(), bans.end(), [&](const Entry& ban) {
    return is_for(ban, visitor) && !has_expired(ban, visitor.now);
  });
  return found != bans.end() ? &*found : nullptr;
}

Text ban_notice(const std::string& key, const auto& ban) {
  Text notice = translate(key + ".reason", {ban_reason(ban.reason)});
  if (ban.expires) {
    notice.children.push_back(translate(key + ".expiration", {literal(utc_text(*ban.expires))}));
  }
  return notice;
}

}  // namespace

ListedPlayer* unresolved_player(SharedWrite& write) {
  return std::visit(
      [](auto& value) -> ListedPlayer* {
        if constexpr (requires { value.player; }) {
          return value.player.uuid ? nullptr : &value.player;
        } else {
          return nullptr;
        }
      },
      write.value);
}

bool apply(SharedState& state, const SharedWrite& write) {
  return std::visit([&](const auto& value) { return change(state, value); }, write.value);
}

bool needs_pinning(const SharedState& state, Uuid uuid, std::string_view name) {
  const auto stale = [&](const auto& list) {
    return std::any_of(list.begin(), list.end(),
                       [&](const auto& entry) { return out_of_date(player_of(entry), uuid, name); });
  };
  return stale(state.operators) || stale(state.bans) || stale(state.whitelist);
}

int permission_level(const SharedState& state, Uuid uuid, std::string_view name) {
  const Operator* entry = find_entry(state.operators, uuid, name);
  return entry != nullptr ? entry->level : 0;
}

std::optional<Text> refusal(const SharedState& state, const Visitor& visitor) {
  if (const Ban* ban = ban_in_force(state.bans, visitor)) {
    return ban_notice("multiplayer.disconnect.banned", *ban);
  }
  if (const AddressBan* ban = ban_in_force(state.address_bans, visitor)) {
    return ban_notice("multiplayer.disconnect.banned_ip", *ban);
  }
  if (!state.whitelist_on || find_entry(state.whitelist, visitor.uuid, visitor.name) != nullptr ||
      find_entry(state.operators, visitor.uuid, visitor.name) != nullptr) {
    return std::nullopt;
  }
  Text notice = translate("multiplayer.disconnect.not_whitelisted");
  if (find_entry(state.whitelist, std::nullopt, visitor.name) != nullptr) {
    notice.children.push_back(literal("\nThe whitelist has this name, but with another account's UUID"));
  }
  return notice;
}

std::optional<Text> expulsion(const SharedState& state, const Visitor& visitor) {
  if (ban_in_force(state.bans, visitor) != nullptr) {
    return translate("multiplayer.disconnect.banned");
  }
  if (ban_in_force(state.address_bans, visitor) != nullptr) {
    return translate("multiplayer.disconnect.ip_banned");
  }
  return std::nullopt;
}

bool has_expired_bans(const SharedState& state, UnixTime now) {
  const auto is_over = [now](const auto& ban) { return has_expired(ban, now); };
  return std::any_of(state.bans.begin(), state.bans.end(), is_over) ||
         std::any_of(state.address_bans.begin(), state.address_bans.end(), is_over);
}

std::optional<Uuid> operator_namesake(const SharedState& state, Uuid uuid, std::string_view name) {
  const Operator* named = find_entry(state.operators, std::nullopt, name);
  return named != nullptr && find_entry(state.operators, uuid, name) == nullptr ? named->player.uuid : std::nullopt;
}

bool same_team(const SharedState& state, Uuid player, Uuid other) {
  const Allegiances& known = state.allegiances;
  return known.contains(player) && known.contains(other) && known.at(player).team == known.at(other).team;
}

bool team_allows_harm(const SharedState& state, Uuid attacker, Uuid victim) {
  return !same_team(state, attacker, victim) || state.allegiances.at(victim).friendly_fire;
}

Text ban_reason(const std::string& reason) {
  return reason.empty() ? translate("multiplayer.disconnect.banned.reason.default") : literal(reason);
}

std::int64_t day_time(const SharedState& state, const std::string& group, std::uint64_t cycle) {
  if (const auto stopped = state.stopped_clocks.find(group); stopped != state.stopped_clocks.end()) {
    return stopped->second;
  }
  const auto offset = state.time_offsets.find(group);
  return static_cast<std::int64_t>(cycle) + (offset != state.time_offsets.end() ? offset->second : 0);
}

bool same_name(std::string_view left, std::string_view right) {
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [&](char one, char other) { return lower(one) == lower(other); });
}

}  // namespace orrery
