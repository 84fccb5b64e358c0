#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "actors/cluster/messages.hpp"
#include "actors/directory/outgoing.hpp"

namespace orrery::actors {

struct Client {
  Uuid uuid;
  std::string name;
  Session session;
  int permission_level = 0;
  /// Configuration is over.
  bool ready = false;
  /// On the tab list.
  bool listed = false;
  /// It was sent the whole, and so gets the changes.
  bool has_scoreboard = false;
  std::string address;
  /// It has been told to go to another node.
  bool handed_on = false;
  /// Only in a cluster.
  std::optional<net::Guest> guest;
};

/// The connections that have been let in: at most one for each account.
class Clients {
 public:
  Clients(Outgoing& outgoing, const Scoreboard& board, int max_players, std::uint64_t seat_epoch);

  /// Why this account may not log in now, if it may not.
  std::optional<Text> refusal_of(const SharedState& shared, const net::from_gateway::LoginRequested& login) const;
  /// Those who are now banned, and what to tell them.
  std::map<Uuid, Text> expelled_by(const SharedState& shared) const;
  /// The account must have no other client.
  void allow(const SharedState& shared, const net::from_gateway::LoginRequested& login);
  /// For one that an earlier session let in. False if its account or its id on the wire has since gone to another.
  bool readmit(const SharedState& shared, const to_seat::Attendee& attendee);
  void describe(const net::Guest& guest);
  net::to_gateway::GuestsOf guests_of(NodeId node) const;
  std::vector<ConnectionId> connections_at(NodeId node) const;
  /// Puts them on the tab list and announces them, the first time.
  void list(Client& client);
  void announce_arrival(const std::string& name);
  void remove(ConnectionId connection);
  /// Those that were listed since the last call, and are still here.
  std::vector<ConnectionId> take_newcomers() { return std::exchange(newcomers_, {}); }

  Client* find(ConnectionId connection);
  Client* find(Uuid player);
  /// In their order of connecting.
  const std::map<ConnectionId, Client>& all() const { return clients_; }

  void refresh_permissions(const SharedState& shared);
  void tell(Uuid player, Text message);
  /// To every player, and the log.
  void broadcast(Text message);
  /// The same, with players' names in their teams' looks. A victim's team decides who hears of the death.
  void announce(Text message, std::optional<Uuid> victim = std::nullopt);

 private:
  std::int32_t take_wire_id();

  Outgoing& outgoing_;
  const Scoreboard& board_;
  int max_players_;
  std::map<ConnectionId, Client> clients_;
  std::map<Uuid, ConnectionId> connections_;
  std::vector<ConnectionId> newcomers_;
  std::set<std::int32_t> wire_ids_;
  std::int32_t last_wire_id_;
};

}  // namespace orrery::actors
