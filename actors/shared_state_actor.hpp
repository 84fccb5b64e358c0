#pragma once

#include <memory>

#include "actors/staff.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::actors {

/// Owns the server-wide state: applies each write once, saves it, and publishes a new immutable replica.
class SharedStateActor : public Actor {
 public:
  /// What must outlive a crash of the actor.
  struct Kept {
    std::shared_ptr<const SharedState> state;
    Changes unsaved_scores;
    std::optional<Lease> seat;
  };

  SharedStateActor(Staff& staff, Kept& kept) : staff_(staff), kept_(kept) {}

  /// This node has taken the seat. On any other, the actor has nothing to do.
  void resume(std::shared_ptr<const SharedState> saved, const std::optional<Lease>& seat);
  /// The directory gets the new replica at once, and the answer when it is durable.
  void write(RequestId request, SharedWrite change, std::uint64_t cycle);
  void player_seen(Uuid player, const std::string& name, std::uint64_t cycle);

  /// They are saved a little later, so that a score that changes each tick costs one write a second.
  void write_scoreboard(const std::shared_ptr<const ScoreboardChanges>& changes);
  /// Saves them now. `durable` may be empty.
  void save_scoreboard(std::function<void()> durable);

 private:
  std::optional<Uuid> last_holder_of(const std::string& name);

  Staff& staff_;
  Kept& kept_;
};

}  // namespace orrery::actors
