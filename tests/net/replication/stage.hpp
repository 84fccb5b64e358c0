#pragma once

#include <set>

#include "net/replication/replicator.hpp"
#include "tests/net/replication/model_client.hpp"
#include "tests/worlds/support/scenario.hpp"

namespace orrery::testing {

/// A real world, its Replicator, and a model client for each player.
class Stage {
 public:
  struct Seat {
    Uuid uuid;
    ModelClient client;
    ClientSettings settings{.view_distance = 8};
    /// The rate with which the client answers each batch. None leaves them unanswered.
    std::optional<float> chunks_per_tick = 64;
  };

  explicit Stage(int view_distance = 2);

  /// Returns as soon as the player is in the world.
  Seat& enter(const std::string& name);
  /// Returns once the client has every chunk, with its record of packets cleared.
  Seat& join(const std::string& name);
  /// It changes when the player respawns.
  EntityId id_of(const Seat& seat) const { return world.view().entity_with(seat.uuid); }

  // Each of these ends with the clients having got every tick so far.
  void tick(int count = 1);
  void act(Seat& seat, Action action);
  void edit(const std::function<void(Tx&)>& change);
  /// Loads the chunk first.
  void teleport(EntityId entity, Vec3 to);
  void change_settings(Seat& seat, ClientSettings settings);
  /// Ticks until chunks have stopped coming and the last tick sent all movement.
  void settle();
  /// Replaces the Replicator, as a move to another node does, between any two ticks.
  void hand_over(int view_distance);

  /// Holds the client's chunks, light, entities and window against the world's. Call `settle` first.
  void expect_true_picture(const Seat& seat) const;

  Scenario world{"flat", {.simulation_distance = 1}};
  /// All that was ever asked for and not released.
  std::set<ChunkPos> demanded;
  net::Replicated last;
  // If set, these are called with what the Replicator consumes, with what clients get, and once they have every tick.
  std::function<void(const SealedTick&, std::span<const net::ViewerUpdate>)> on_tick;
  std::function<void(const net::Delivery&)> on_delivery;
  std::function<void()> on_caught_up;

 private:
  void catch_up();
  void pass_on(const net::Replicated& replicated);
  void answer(ConnectionId connection, Seat& seat);
  int radius_of(const Seat& seat) const;
  void expect_true_chunks(const Seat& seat) const;
  void expect_true_entities(const Seat& seat) const;
  void expect_true_window(const Seat& seat) const;

  int view_distance_;
  std::unique_ptr<net::Replicator> replicator_;
  std::size_t consumed_ = 0;
  std::map<ConnectionId, Seat> seats_;
  std::vector<net::ViewerUpdate> updates_;
};

}  // namespace orrery::testing
