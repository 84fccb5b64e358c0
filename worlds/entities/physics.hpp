#pragma once

#include "worlds/model/entity.hpp"
#include "worlds/store/view.hpp"

// Velocities are in blocks per tick. Clients run the same arithmetic between updates, so the constants are the game's.
namespace orrery {

/// The share of its vertical speed that anything in the air keeps from one tick to the next.
inline constexpr double air_drag = 0.98;

/// The box that an entity collides with. Even a kind without a size has one, so that it cannot slip between blocks.
Box collision_box(EntityKind kind, Vec3 position, double scale = 1);

/// The nearest position that an entity may have.
Vec3 kept_within_limits(Vec3 position);

/// Moves a body by its velocity as far as blocks allow, stepping on to those up to `step_height` high, and stops it
/// along each axis on which it was held. Returns whether it ran into a wall.
bool move_body(const View& view, EntityKind kind, Body& body, double step_height = 0, double scale = 1);

/// Like `move_body`, for a body that is to be this entity's. A cobweb or the like shortens the move and then stops it.
bool move_unless_stuck(const View& view, EntityId entity, Body& body, double step_height = 0);

/// Multiplies the horizontal and the vertical speed. A crawl along the ground stops, so that the body can rest.
void apply_drag(Body& body, double horizontal, double vertical);

/// Whether the body stands still, on dry ground that is still there.
bool is_at_rest(const View& view, EntityKind kind, const Body& body);

/// The friction of the block underfoot; 1 in the air.
double ground_friction(const View& view, const Body& body);

/// How far a point is below the surface of water or lava, up to one block; 0 outside them.
double depth_in_fluid(const View& view, Vec3 at);

}  // namespace orrery
