#include "net/gateway/roster.hpp"

#include <algorithm>
#include <array>

#include "net/gateway/limits.hpp"

namespace orrery::net {

void Roster::enrol(ConnectionId id, GameProfile profile) {
  members_[id].entry.profile = std::move(profile);
  changed_.insert(id);
}

void Roster::list(ConnectionId id) {
  Member& member = members_.at(id);
  if (member.standing != Standing::unlisted) {
    return;
  }
  for (auto place = members_.begin(); place != members_.end(); ++place) {
    Member& other = place->second;
    if (other.standing != Standing::unlisted && other.entry.profile.uuid == member.entry.profile.uuid) {
      write_tab_removal(news_, other.entry.profile.uuid);
      other.superseded = true;
      if (std::exchange(other.standing, Standing::unlisted) == Standing::leaving) {
        members_.erase(place);
      }
      break;
    }
  }
  member.standing = Standing::listed;
  member.hat_changed = false;
  write_tab_additions(news_, std::array{&std::as_const(member.entry)});
}

void Roster::leave(ConnectionId id, std::int64_t now_ms) {
  Member& member = members_.at(id);
  if (member.standing == Standing::unlisted) {
    members_.erase(id);
    return;
  }
  member.standing = Standing::leaving;
  member.left_at_ms = now_ms;
}

void Roster::set_mode(ConnectionId id, GameMode mode) {
  Member& member = members_.at(id);
  if (std::exchange(member.entry.mode, mode) == mode) {
    return;
  }
  changed_.insert(id);
  if (member.standing == Standing::listed) {
    write_tab_updates(news_, std::array{&std::as_const(member.entry)});
  }
}

void Roster::set_settings(ConnectionId id, const from_client::Settings& settings) {
  constexpr unsigned hat_part = 0x40;
  Member& member = members_.at(id);
  const bool shows_hat = (settings.client.skin_parts & hat_part) != 0;
  member.hat_changed = std::exchange(member.entry.shows_hat, shows_hat) != shows_hat || member.hat_changed;
  member.shown_in_server_list = settings.shown_in_server_list;
  if (member.standing == Standing::unlisted) {
    changed_.insert(id);
  }
}

void Roster::set_latency(ConnectionId id, std::int32_t latency_ms) {
  Member& member = members_.at(id);
  member.latency_changed = std::exchange(member.entry.latency_ms, latency_ms) != latency_ms || member.latency_changed;
}

void Roster::show(const Guest& guest) {
  Member& member = members_[guest.connection];
  member.entry = guest.entry;
  member.shown_in_server_list = guest.shown_in_server_list;
  member.is_guest = true;
  if (std::exchange(member.stands_in, false)) {
    write_tab_removal(news_, member.entry.profile.uuid);
    member.standing = Standing::unlisted;
  }
  if (member.standing == Standing::unlisted) {
    list(guest.connection);
  } else {
    member.standing = Standing::listed;
    write_tab_updates(news_, std::array{&std::as_const(member.entry)});
  }
}

void Roster::expect(ConnectionId id, const Persona& player, std::int64_t now_ms) {
  const auto [place, added] = members_.try_emplace(id);
  Member& member = place->second;
  if (!added) {
    if (!member.superseded) {
      list(id);
    }
  } else if (shows(player.uuid)) {
    members_.erase(place);
  } else {
    member = {.entry = {{player.uuid, player.name}}, .is_guest = true, .stands_in = true};
    list(id);
    leave(id, now_ms + limits::stand_in_ms);
  }
}

void Roster::hide(ConnectionId id, std::int64_t now_ms) {
  if (const auto found = members_.find(id); found != members_.end() && found->second.is_guest) {
    leave(id, now_ms);
  }
}

void Roster::show_only(const to_gateway::GuestsOf& guests, std::int64_t now_ms) {
  std::vector<ConnectionId> before;
  for (const auto& [id, member] : members_) {
    if (node_of(id) == guests.node && !member.stands_in) {
      before.push_back(id);
    }
  }
  for (const ConnectionId id : before) {
    hide(id, now_ms);
  }
  for (const Guest& guest : guests.guests) {
    show(guest);
  }
}

std::vector<Guest> Roster::take_changed() {
  std::vector<Guest> guests;
  for (const ConnectionId id : std::exchange(changed_, {})) {
    if (const auto found = members_.find(id); found != members_.end() && found->second.standing != Standing::leaving) {
      guests.push_back({id, found->second.entry, found->second.shown_in_server_list});
    }
  }
  return guests;
}

void Roster::advance(std::int64_t now_ms) {
  std::erase_if(members_, [&](const auto& place) {
    const Member& member = place.second;
    const bool gone = member.standing == Standing::leaving && now_ms - member.left_at_ms >= limits::unlist_delay_ms;
    if (gone) {
      write_tab_removal(news_, member.entry.profile.uuid);
    }
    return gone;
  });

  const bool latency_due = now_ms - latency_reported_ms_ >= limits::latency_report_interval_ms;
  if (latency_due) {
    latency_reported_ms_ = now_ms;
  }
  std::vector<const TabEntry*> changed;
  for (auto& [id, member] : members_) {
    if (member.standing == Standing::listed && (member.hat_changed || (latency_due && member.latency_changed))) {
      changed.push_back(&member.entry);
      if (!member.is_guest) {
        changed_.insert(id);
      }
      member.hat_changed = false;
      member.latency_changed = false;
    }
  }
  write_tab_updates(news_, changed);
}

void Roster::write_list(Bytes& out) const {
  std::vector<const TabEntry*> entries;
  for (const auto& [id, member] : members_) {
    if (member.standing != Standing::unlisted) {
      entries.push_back(&member.entry);
    }
  }
  write_tab_additions(out, entries);
}

bool Roster::shows(Uuid player) const {
  return std::ranges::any_of(members_, [player](const auto& place) {
    return place.second.standing != Standing::unlisted && place.second.entry.profile.uuid == player;
  });
}

std::vector<std::string> Roster::names() const {
  std::vector<std::string> names;
  for (const auto& [id, member] : members_) {
    if (member.standing == Standing::listed) {
      names.push_back(member.entry.profile.name);
    }
  }
  return names;
}

ServerStatus Roster::status() const {
  constexpr ServerStatus::Player anonymous{.name = "Anonymous Player"};
  ServerStatus status;
  for (const auto& [id, member] : members_) {
    if (member.standing == Standing::listed && ++status.online <= limits::sampled_players) {
      const GameProfile& profile = member.entry.profile;
      status.sample.push_back(member.shown_in_server_list ? ServerStatus::Player{profile.uuid, profile.name}
                                                          : anonymous);
    }
  }
  return status;
}

}  // namespace orrery::net
