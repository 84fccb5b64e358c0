#pragma once

#include <memory>

#include "actors/staff.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::actors {

/// Owns the server-wide state: applies each write once, saves it, and publishes a new immutable replica.
class SharedStateActor : public Actor {
 public:
  /// `state` belongs to whoever spawns the actor, and outlives a crash.
  SharedStateActor(Staff& staff, std::shared_ptr<const SharedState>& state) : staff_(staff), state_(state) {}

  /// The directory gets the new replica at once, and the answer when it is durable.
  void write(RequestId request, SharedWrite change, std::uint64_t cycle);
  void player_seen(Uuid player, const std::string& name, std::uint64_t cycle);

 private:
  std::optional<Uuid> last_holder_of(const std::string& name);

  Staff& staff_;
  std::shared_ptr<const SharedState>& state_;
};

}  // namespace orrery::actors
