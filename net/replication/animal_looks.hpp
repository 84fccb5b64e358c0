#pragma once

#include "net/replication/tracked.hpp"
#include "worlds/model/animals.hpp"

// How animals' components show. On a kind that has no such look, they show nothing.
namespace orrery::net {

void show(Tracked& animal, const Fleece& fleece);
void show(Tracked& animal, const Variant& variant);
void show(Tracked& animal, const Tame& tame);

}  // namespace orrery::net
