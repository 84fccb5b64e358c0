#pragma once

#include "net/replication/audience.hpp"

namespace orrery::net {

/// Hands each of the tick's events to the area or the viewer that it concerns. It runs before the entities' own
/// changes, while those that went in this tick are still shown.
void route_events(const SealedTick& tick, Scene& scene, Audience& audience);

}  // namespace orrery::net
