#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "actors/directory/clients.hpp"
#include "actors/directory/roster.hpp"
#include "runtime/base/result.hpp"
#include "worlds/model/reports.hpp"

namespace orrery::actors {

/// Follows each player from storage, through the worlds, and back to storage, and takes their inputs to wherever they
/// are. A player has at most one stay, and the next begins only when storage durably owns them again.
class Stays {
 public:
  Stays(Staff& staff, Roster& roster, Clients& clients, Outgoing& outgoing, std::uint64_t first_number)
      : staff_(staff), roster_(roster), clients_(clients), outgoing_(outgoing), last_reading_(first_number) {}

  /// Does nothing unless the player has a client that is ready, and no stay.
  void begin(Uuid player);
  void record_read(Uuid player, std::uint64_t reading, const Result<std::optional<PlayerRecord>>& record);
  void entered(Uuid player);
  void released(const reports::PlayerReleased& released);
  /// Logs the player out, wherever they are.
  void disconnect(ConnectionId connection);
  void kick(Uuid player, Text reason);

  void act(ConnectionId connection, Action action);
  void update_viewer(const net::ViewerUpdate& update);
  void order(Order order);
  void order_missed(Order order);
  void action_missed(reports::ActionMissed missed);
  /// Passes the answer on, once the player is not between worlds.
  void answer_on_arrival(Uuid player, RequestId request, commands::Answer answer);
  /// Fails the commands that wait for a player who is in this world, or on the way to it.
  void fail_orders(WorldId world, const std::string& reason);
  /// Gives what has gathered to the worlds that can take it.
  void hand_out_inputs();

  void parcel_sent(const std::shared_ptr<const Parcel>& parcel);
  /// The session to enter `world` with, if this is the parcel that a connected player is travelling in.
  std::optional<Session> session_for(const std::shared_ptr<const Parcel>& parcel, WorldId world);

  /// The world has lost what it had not saved. Its players wait, still connected...
  void world_lost(WorldId world);
  /// ...until all that it did save is durable; then their records say where they are.
  void reclaim(WorldId world);
  /// Those who were sent into a world that turns out to have been deleted long since.
  void world_erased(WorldId world);
  /// Takes a world's word for who is in it.
  void adopt(WorldId world, const reports::Residents& residents);
  /// Logs out those whose connection the seat does not know.
  void drop_strays();
  /// Logs the player out and in again, unless they have since begun another visit.
  void reenter(const net::from_gateway::Missed& missed);

  /// None for a player who is in no world and on the way to none.
  std::optional<WorldId> world_of(Uuid player) const;
  bool is_playing(Uuid player) const;
  bool empty() const { return stays_.empty(); }

 private:
  enum class Stage : std::uint8_t { reading, entering, playing, releasing, reclaiming };

  struct Stay {
    ConnectionId connection{};
    Stage stage = Stage::reading;
    WorldId world{};
    std::uint64_t epoch = 0;
    /// That the world knows them by.
    std::uint32_t visit = 0;
    /// Tells this stay's reads from those of an earlier one.
    std::uint64_t reading = 0;
    int reads = 0;
    /// Of the roster, when the read began.
    std::uint64_t accountings = 0;
    std::shared_ptr<const Parcel> parcel;
    bool leaving = false;
    std::vector<Input> held;
    /// The newest, which a world is given again after a roll call: its chunks would stop if it had missed them.
    std::vector<net::ViewerUpdate> updates;
    /// How many at the front of `held` are inputs that have come back.
    std::size_t missed = 0;
    std::vector<std::pair<RequestId, commands::Answer>> answers;
  };

  Stay* find(Uuid player);
  void pass_on(const Stay& stay, const net::ViewerUpdate& update);
  bool may_be_written_again(const WorldEntry* world) const;
  void read_again(Uuid player, Stay& stay);
  void log_in(Stay& stay, Client& client, const std::optional<PlayerRecord>& record);
  void end(Uuid player);

  Staff& staff_;
  Roster& roster_;
  Clients& clients_;
  Outgoing& outgoing_;
  std::map<Uuid, Stay> stays_;
  std::uint64_t last_reading_;
};

}  // namespace orrery::actors
