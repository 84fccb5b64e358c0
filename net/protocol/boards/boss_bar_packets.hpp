#pragma once

#include "runtime/base/bytes.hpp"
#include "worlds/model/boss_bar.hpp"

namespace orrery::net {

// Each appends whole frames. A client breaks on a change to a bar that it was not shown.

void write_boss_bar_shown(Bytes& out, Uuid bar, const BossBarLooks& looks);
/// Nothing, if the two look the same.
void write_boss_bar_changed(Bytes& out, Uuid bar, const BossBarLooks& before, const BossBarLooks& after);
void write_boss_bar_hidden(Bytes& out, Uuid bar);

}  // namespace orrery::net
