#pragma once

#include <optional>
#include <vector>

#include "net/replication/tracked.hpp"

namespace orrery::net {

/// Keeps one client told of its own player's health, hunger, experience, effects and attributes.
class Vitals {
 public:
  /// For each tick in which the player was touched. The first call sends all.
  void update(Bytes& out, std::int32_t wire_id, const Tracked& player, std::uint64_t tick);

 private:
  bool update_effects(Bytes& out, std::int32_t wire_id, const Avatar& avatar, std::uint64_t tick);
  void update_attributes(Bytes& out, std::int32_t wire_id, const Avatar& avatar);

  // What the client was last sent.
  std::optional<float> health_;
  Hunger hunger_;
  std::optional<Experience> experience_;
  std::vector<ActiveEffect> effects_;
  std::uint64_t effects_tick_ = 0;
  /// In the order of the player's base values.
  std::vector<double> attributes_;

  // What those were worked out from.
  Equipment equipment_;
  GameMode mode_{};
};

}  // namespace orrery::net
