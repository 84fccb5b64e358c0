#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "actors/cluster/uplink.hpp"
#include "actors/staff.hpp"
#include "runtime/storage/registry.hpp"

namespace orrery::actors {

/// Passes what this node's players and consoles do to the seat, and its orders back. It remembers enough of each
/// connection to introduce it to the next seat, so that nobody is disconnected when the seat moves.
class Reception {
 public:
  using Done = std::function<void(commands::Reply)>;

  Reception(Staff& staff, Uplink& uplink) : staff_(staff), uplink_(uplink) {}

  void read_gateway();
  void take(to_node::Orders orders);
  void run_command(std::string line, Done done, commands::Caller caller);
  void take(to_node::Answered answered);

  std::vector<to_seat::Attendee> introduce();
  /// After the Hello: sends what has waited for a session.
  void catch_up();
  void session_ended();
  /// Gives up on what has waited too long for a session.
  void attend(Nanoseconds without_session);

  /// Unlists the players of nodes that had left by `moment`, which the seat may not have been able to say.
  void keep_guests_of(const std::vector<Member>& members, Nanoseconds moment);

  bool has_connections() const { return !visitors_.empty(); }

 private:
  struct Visitor {
    to_seat::Attendee attendee;
    /// The newest of each kind, which are said again in case they were lost: chunks would stop without them.
    std::map<std::size_t, net::ViewerUpdate> answers;
  };

  struct OpenCommand {
    Done done;
    /// Until it has been sent.
    std::optional<to_seat::Command> unsent;
    Nanoseconds given_at = 0;
  };

  /// False if only its passing on can tell the seat of it.
  bool note(const net::GatewayEvent& event);
  Visitor* find(ConnectionId connection);

  Staff& staff_;
  Uplink& uplink_;
  std::map<ConnectionId, Visitor> visitors_;
  /// When the seat last spoke of each other node's players.
  std::map<NodeId, Nanoseconds> guests_told_at_;
  std::vector<net::GatewayEvent> held_;
  std::map<std::uint64_t, OpenCommand> commands_;
  std::uint64_t last_command_ = 0;
};

}  // namespace orrery::actors
