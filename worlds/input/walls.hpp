#pragma once

#include "worlds/model/player.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

/// Whether one tick of a client could take a player from one place to the other without passing through a block or an
/// unloaded chunk. Where the server cannot know the client's pose or path, the client has the benefit of the doubt.
bool can_pass(const View& view, Vec3 from, Vec3 to, Pose pose);
/// The same for a vehicle that takes up `box`.
bool can_drive(const View& view, const Box& box, Vec3 step);

}  // namespace orrery
