#pragma once

#include <optional>
#include <span>
#include <string>

#include "net/load/client/avatar.hpp"
#include "net/load/conduct/legs.hpp"
#include "net/load/scenario.hpp"
#include "runtime/base/random.hpp"

namespace orrery::net::load {

/// From half of `mean` to half as much again, so that clients do not act in step.
Nanoseconds about(Nanoseconds mean, Random& random);

/// The avatars of a group, by their number less one. Null for a client that is not connected.
using Fellows = std::span<const Avatar* const>;

/// What a client does within a world: it moves, builds, fights and chats.
class Habits {
 public:
  Habits(const Group& group, std::string name, Commons& commons, Random& random);

  /// One tick of an avatar that can act.
  void act(Avatar& avatar, Fellows fellows);

 private:
  bool is_due(Nanoseconds& due_at, Nanoseconds every);
  /// These two give true if they have taken the tick.
  bool build(Avatar& avatar);
  bool fight(Avatar& avatar, Fellows fellows);
  void change_a_block(Avatar& avatar);

  const Group& group_;
  std::string name_;
  Commons& commons_;
  Random& random_;
  Legs legs_;
  /// Where the server last put it, other than by a correction.
  Vec3 home_;
  int arrivals_seen_ = 0;
  std::optional<BlockPos> digging_;
  int digging_ticks_ = 0;
  std::optional<std::size_t> opponent_;
  int lines_said_ = 0;
  Nanoseconds build_at_ = 0;
  Nanoseconds attack_at_ = 0;
  Nanoseconds choose_at_ = 0;
  Nanoseconds chat_at_ = 0;
};

}  // namespace orrery::net::load
