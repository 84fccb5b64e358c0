#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "net/gateway/connection.hpp"
#include "net/gateway/pending_connections.hpp"

namespace orrery::net {

struct Peer {
  /// Address and port, for the log.
  std::string address;
  /// What connections from one household have in common.
  std::string origin;
};

/// All of the gateway that needs no thread, clock or system call: it holds the connections and routes to them.
/// One thread at a time. What names a connection that has gone is ignored.
class Switchboard {
 public:
  /// `accounts` is null if they are not checked, and otherwise outlives this.
  Switchboard(GatewaySettings settings, Accounts* accounts, std::size_t max_connections);

  /// The time for all that follows.
  void set_time(std::int64_t now_ms) { commons_.now_ms = now_ms; }

  /// Ids rise with each call.
  void open(ConnectionId id, std::unique_ptr<Socket> socket, Peer peer);
  /// The connection's socket may have input, or room for output.
  void serve(ConnectionId id);
  /// Applies time-outs and delayed changes; due every `limits::housekeeping_interval_ms` unless idle.
  void advance();
  /// The system has refused a new connection. True if one that is not a player's was dropped to make room.
  bool make_room(const std::string& cause);

  void take_account(ConnectionId id, AccountAnswer answer);
  void apply(const std::vector<GatewayOrder>& orders);
  void deliver(const Delivery& delivery);
  void dismiss_all(const Text& reason);

  std::vector<GatewayEvent> take_events();
  /// Whether an event that should not wait has been queued since the last call, and is still there.
  bool take_urgency() { return std::exchange(commons_.has_urgent_event, false); }

  bool has_connections() const { return !lines_.empty(); }
  NodeId node() const { return commons_.settings.node; }
  bool is_idle() const;

 private:
  struct Line {
    std::unique_ptr<Connection> connection;
    std::string origin;
    bool pending = false;
  };
  using Lines = std::unordered_map<ConnectionId, Line>;

  void carry_out(const GatewayOrder& order);
  void chat(const to_gateway::PlayerChat& chat);
  void announce(const to_gateway::SystemMessage& message);
  void show(const to_gateway::Frames& order);
  void name_world(const to_gateway::WorldNamed& world);
  void spread_list_news();
  /// Encrypts these connections' output together, and settles them.
  void send_together(std::span<const ConnectionId> ids);

  Connection* find_enrolled(ConnectionId id);
  Presence* find_presence(ConnectionId id);
  /// Runs `act` on the connection, if it is there, and settles it.
  void with(ConnectionId id, auto&& act);
  void for_each_presence(auto&& act);
  /// These give the next line.
  Lines::iterator settle(Lines::iterator place);
  Lines::iterator erase(Lines::iterator place);
  void settle_all();

  Commons commons_;
  std::size_t max_connections_;
  Lines lines_;
  PendingConnections pending_;
  Bytes read_buffer_;
  std::vector<ByteSpan> pieces_;
};

}  // namespace orrery::net
