#pragma once

#include <memory>

#include "actors/staff.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::actors {

/// Owns the server-wide state: applies each write once, saves it, and publishes a new immutable replica.
class SharedStateActor : public Actor {
 public:
  /// `state` and `unsaved_scores` belong to whoever spawns the actor, and outlive a crash.
  SharedStateActor(Staff& staff, std::shared_ptr<const SharedState>& state, Changes& unsaved_scores)
      : staff_(staff), state_(state), unsaved_scores_(unsaved_scores) {}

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
  std::shared_ptr<const SharedState>& state_;
  Changes& unsaved_scores_;
};

}  // namespace orrery::actors
