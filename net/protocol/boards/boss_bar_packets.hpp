#pragma once

#include "runtime/base/bytes.hpp"
#include "worlds/shared/scoreboard/entries.hpp"

namespace orrery::net {

/// Any boss bar as a client sees it, be it a command's, a raid's or a boss's.
struct BossBarLooks {
  Text title;
  /// From 0 to 1.
  float progress = 0;
  BossColor color{};
  BossStyle style{};
  bool darkens_sky = false;
  bool plays_music = false;
  bool makes_fog = false;
};

// Each appends whole frames. A client breaks on a change to a bar that it was not shown.

void write_boss_bar_shown(Bytes& out, Uuid bar, const BossBarLooks& looks);
/// Nothing, if the two look the same.
void write_boss_bar_changed(Bytes& out, Uuid bar, const BossBarLooks& before, const BossBarLooks& after);
void write_boss_bar_hidden(Bytes& out, Uuid bar);

}  // namespace orrery::net
