#include "actors/directory/clients.hpp"

#include "runtime/base/log.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/shared/scoreboard/rules.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::actors {

Clients::Clients(Outgoing& outgoing, const Scoreboard& board, int max_players, std::uint64_t seat_epoch)
    : outgoing_(outgoing),
      board_(board),
      max_players_(max_players),
      // Each seat starts elsewhere, away from the ids of players whom it has yet to hear of.
      last_wire_id_(static_cast<std::int32_t>(seat_epoch * (first_entity_wire_id * 5 / 13) % first_entity_wire_id)) {}

std::optional<Text> Clients::refusal_of(const SharedState& shared,
                                        const net::from_gateway::LoginRequested& login) const {
  if (auto reason = refusal(shared, {login.uuid, login.name, login.address, unix_now()})) {
    return reason;
  }
  const bool full = std::ssize(clients_) >= std::min(max_players_, first_entity_wire_id - 1);
  if (full && !connections_.contains(login.uuid)) {
    return translate("multiplayer.disconnect.server_full");
  }
  return std::nullopt;
}

std::map<Uuid, Text> Clients::expelled_by(const SharedState& shared) const {
  std::map<Uuid, Text> expelled;
  for (const auto& [connection, client] : clients_) {
    if (auto reason = expulsion(shared, {client.uuid, client.name, client.address, unix_now()})) {
      expelled.emplace(client.uuid, std::move(*reason));
    }
  }
  return expelled;
}

std::int32_t Clients::take_wire_id() {
  // Going round keeps an id from coming back while a world may still be showing its last holder.
  do {
    last_wire_id_ = last_wire_id_ % (first_entity_wire_id - 1) + 1;
  } while (!wire_ids_.insert(last_wire_id_).second);
  return last_wire_id_;
}

void Clients::allow(const SharedState& shared, const net::from_gateway::LoginRequested& login) {
  Client client{
      login.uuid, login.name, {login.connection, take_wire_id()}, permission_level(shared, login.uuid, login.name)};
  client.address = login.address;
  clients_.emplace(login.connection, client);
  connections_.emplace(login.uuid, login.connection);
  outgoing_.to_gateway.emplace_back(
      net::to_gateway::Allow{login.connection, client.session.wire_id, client.permission_level});
}

bool Clients::readmit(const SharedState& shared, const to_seat::Attendee& attendee) {
  const auto& login = attendee.login;
  if (connections_.contains(login.uuid) || !wire_ids_.insert(attendee.wire_id).second) {
    return false;
  }
  const Session session{login.connection, attendee.wire_id, attendee.visit,
                        attendee.settings.value_or(ClientSettings{})};
  const Client& client =
      clients_[login.connection] = {.uuid = login.uuid,
                                    .name = login.name,
                                    .session = session,
                                    .permission_level = permission_level(shared, login.uuid, login.name),
                                    .ready = attendee.settings.has_value(),
                                    .listed = attendee.listed,
                                    .has_scoreboard = attendee.listed,
                                    .address = login.address,
                                    .guest = attendee.guest};
  connections_.emplace(login.uuid, login.connection);
  outgoing_.to_gateway.emplace_back(net::to_gateway::SetPermission{login.connection, client.permission_level});
  return true;
}

void Clients::describe(const net::Guest& guest) {
  if (Client* client = find(guest.connection)) {
    client->guest = guest;
    if (client->listed) {
      outgoing_.to_gateway.emplace_back(net::to_gateway::ShowGuest{guest});
    }
  }
}

std::vector<ConnectionId> Clients::connections_at(NodeId node) const {
  std::vector<ConnectionId> connections;
  for (auto next = clients_.lower_bound(net::connection_id(node, 0));
       next != clients_.end() && net::node_of(next->first) == node; ++next) {
    connections.push_back(next->first);
  }
  return connections;
}

net::to_gateway::GuestsOf Clients::guests_of(NodeId node) const {
  net::to_gateway::GuestsOf guests{node};
  for (const ConnectionId connection : connections_at(node)) {
    if (const Client& client = clients_.at(connection); client.listed && client.guest) {
      guests.guests.push_back(*client.guest);
    }
  }
  return guests;
}

void Clients::list(Client& client) {
  if (!std::exchange(client.listed, true)) {
    outgoing_.to_gateway.emplace_back(net::to_gateway::List{client.session.connection});
    if (client.guest) {
      outgoing_.to_gateway.emplace_back(net::to_gateway::ShowGuest{*client.guest});
    }
    newcomers_.push_back(client.session.connection);
    announce_arrival(client.name);
  }
}

void Clients::announce_arrival(const std::string& name) {
  announce(colored(translate("multiplayer.player.joined", {player_name(name)}), "yellow"));
}

void Clients::remove(ConnectionId connection) {
  const Client client = std::move(clients_.extract(connection).mapped());
  connections_.erase(client.uuid);
  wire_ids_.erase(client.session.wire_id);
  if (client.listed) {
    std::erase(newcomers_, connection);
    outgoing_.to_gateway.emplace_back(net::to_gateway::HideGuest{connection});
    announce(colored(translate("multiplayer.player.left", {player_name(client.name)}), "yellow"));
  }
}

Client* Clients::find(ConnectionId connection) {
  const auto found = clients_.find(connection);
  return found != clients_.end() ? &found->second : nullptr;
}

Client* Clients::find(Uuid player) {
  const auto found = connections_.find(player);
  return found != connections_.end() ? find(found->second) : nullptr;
}

void Clients::refresh_permissions(const SharedState& shared) {
  for (auto& [connection, client] : clients_) {
    const int level = permission_level(shared, client.uuid, client.name);
    if (std::exchange(client.permission_level, level) != level) {
      outgoing_.to_gateway.emplace_back(net::to_gateway::SetPermission{connection, level});
    }
  }
}

void Clients::tell(Uuid player, Text message) {
  if (const Client* client = find(player)) {
    outgoing_.to_gateway.emplace_back(net::to_gateway::SystemMessage{client->session.connection, std::move(message)});
  }
}

void Clients::announce(Text message, std::optional<Uuid> victim) {
  message = with_team_looks(board_, std::move(message));
  const Client* dead = victim ? find(*victim) : nullptr;
  const Team* team = dead != nullptr ? board_.team_of(dead->name) : nullptr;
  if (team == nullptr || team->death_messages == TeamVisibility::always) {
    broadcast(std::move(message));
    return;
  }
  for (const auto& [connection, client] : clients_) {
    if (client.listed && hears_of_death(board_, client.name, dead->name)) {
      tell(client.uuid, message);
    }
  }
}

void Clients::broadcast(Text message) {
  log::info("{}", printable(plain_text(message)));
  outgoing_.to_gateway.emplace_back(net::to_gateway::SystemMessage{std::nullopt, std::move(message)});
}

}  // namespace orrery::actors
