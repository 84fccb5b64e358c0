#pragma once

#include <unordered_map>
#include <vector>

#include "net/replication/tracked.hpp"

namespace orrery {
struct SealedTick;
}

namespace orrery::net {

/// Every entity of the world, as far as clients care. A Tracked stays where it is until the tick in which it goes ends.
class EntityReplica {
 public:
  void apply(const SealedTick& tick);
  void set_settings(Tracked& player, ClientSettings settings);

  const std::unordered_map<EntityId, Tracked>& all() const { return entities_; }
  Tracked* find(EntityId id);
  /// Puts it on the list below.
  Tracked& touch(EntityId id);
  /// Those that came, went or changed in this tick, other than by moving.
  const std::vector<Tracked*>& touched() const { return touched_; }
  /// Those whose Body has changed since `forget_moves`.
  const std::vector<Tracked*>& moved() const { return moved_; }
  void forget_moves();
  /// The vehicles whose riders changed in this tick.
  const std::vector<EntityId>& reseated() const { return reseated_; }

  /// Ends the tick. Those that have gone must be shown no longer.
  void settle();

 private:
  Avatar& touch_avatar(EntityId id);
  void apply_players(const SealedTick& tick);
  void apply_rides(const SealedTick& tick);

  std::unordered_map<EntityId, Tracked> entities_;
  std::vector<Tracked*> touched_;
  std::vector<Tracked*> moved_;
  std::vector<EntityId> reseated_;
};

}  // namespace orrery::net
