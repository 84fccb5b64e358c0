#pragma once

#include <optional>

#include "worlds/blocks/ray.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

struct Damage;

inline constexpr std::int32_t longest_flight_ticks = 1200;

struct Launch {
  EntityKind kind{};
  Vec3 from;
  /// Of any length but 0.
  Vec3 direction;
  /// In blocks per tick.
  double speed = 0;
  /// 1 for a hand, 6 for a dispenser.
  double inaccuracy = 1;
};

/// `from` must be in a loaded chunk.
EntityId launch(Tx& tx, const Launch& shot, Projectile projectile);
/// From just under the entity's eyes, along its line of sight.
Launch aim_of(const View& view, EntityId shooter, EntityKind kind, double speed);

struct Impact {
  Vec3 point;
  /// One of these two is set.
  EntityId entity = EntityId::none;
  std::optional<RayHit> block;
};

struct Ballistics {
  double gravity = 0;
  double drag = 0.99;
  double water_drag = 0.8;
  bool hits_entities = true;
};

/// One tick through the air. On an impact it stops there, keeps its velocity, and has told the block that it hit.
/// It waits at the edge of what is loaded, and expires after a minute.
std::optional<Impact> fly(Tx& tx, EntityId projectile, const Ballistics& ballistics);

/// Empty for one that was summoned.
Projectile projectile_of(const View& view, EntityId projectile);
Flight flight_of(const View& view, EntityId projectile);
/// None if they are not in this world.
EntityId owner_of(const View& view, EntityId projectile);

// Each kind's update.
void update_arrow(Tx& tx, EntityId arrow);
void update_thrown(Tx& tx, EntityId thrown);
void update_trident(Tx& tx, EntityId trident);

/// The `suffer` hook of what a blow or a shot sends off along the striker's line of sight.
bool deflect(Tx& tx, EntityId projectile, const Damage& damage);

}  // namespace orrery
