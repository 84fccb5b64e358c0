#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "net/gateway/link.hpp"
#include "net/protocol/client_packets.hpp"
#include "net/protocol/status_packets.hpp"
#include "net/protocol/tab_list_packets.hpp"
#include "worlds/model/ids.hpp"

namespace orrery::net {

/// Who is online, as the tab list and the server list show it. Methods that take an id need one that is enrolled.
class Roster {
 public:
  /// Nobody sees the player until `list`.
  void enrol(ConnectionId id, GameProfile profile);
  /// Takes the place of any entry with the same UUID.
  void list(ConnectionId id);
  /// The player no longer counts as online; clients are told a moment later.
  void leave(ConnectionId id, std::int64_t now_ms);

  void set_mode(ConnectionId id, GameMode mode);
  /// These two are told at a pace that no client can raise.
  void set_settings(ConnectionId id, const from_client::Settings& settings);
  void set_latency(ConnectionId id, std::int32_t latency_ms);

  /// Players of other nodes.
  void show(const Guest& guest);
  /// Makes sure that clients have an entry for the player. If the real one does not follow, it goes after a while.
  void expect(ConnectionId id, const Persona& player, std::int64_t now_ms);
  void hide(ConnectionId id, std::int64_t now_ms);
  void show_only(const to_gateway::GuestsOf& guests, std::int64_t now_ms);
  /// This node's players who are new, or whose entries have changed, since the last call.
  std::vector<Guest> take_changed();

  /// Makes news of the changes that have waited.
  void advance(std::int64_t now_ms);
  /// The frames that every client with the list needs to bring it up to date.
  Bytes take_news() { return std::exchange(news_, {}); }
  /// The whole list, for a client that has none. Take the news first.
  void write_list(Bytes& out) const;

  const GameProfile& profile(ConnectionId id) const { return members_.at(id).entry.profile; }
  bool is_listed(ConnectionId id) const { return members_.at(id).standing == Standing::listed; }
  /// Whether clients have an entry for this player.
  bool shows(Uuid player) const;
  bool empty() const { return members_.empty(); }
  std::vector<std::string> names() const;
  /// The count and the sample, which views the roster.
  ServerStatus status() const;

 private:
  enum class Standing : std::uint8_t { unlisted, listed, leaving };
  struct Member {
    TabEntry entry;
    Standing standing = Standing::unlisted;
    bool shown_in_server_list = false;
    bool is_guest = false;
    /// It has only a name, and is `leaving` at a time still to come.
    bool stands_in = false;
    /// A later connection of the same player has taken its place.
    bool superseded = false;
    bool hat_changed = false;
    bool latency_changed = false;
    std::int64_t left_at_ms = 0;
  };

  std::map<ConnectionId, Member> members_;
  std::set<ConnectionId> changed_;
  Bytes news_;
  std::int64_t latency_reported_ms_ = 0;
};

}  // namespace orrery::net
