#pragma once

#include "net/replication/tracked.hpp"
#include "worlds/model/vehicles.hpp"

// How vehicles' components show. On a kind that has no such look, they show nothing.
namespace orrery::net {

void show(Tracked& vehicle, const Dent& dent);
void hide(Tracked& vehicle, const Dent& dent);
void show(Tracked& boat, const Rowing& rowing);
void hide(Tracked& boat, const Rowing& rowing);
void show(Tracked& cart, const Firebox& firebox);
void hide(Tracked& cart, const Firebox& firebox);
void show(Tracked& animal, const Horse& horse);
void show(Tracked& animal, const Cargo& cargo);
void show(Tracked& pig, const Dash& dash);

}  // namespace orrery::net
