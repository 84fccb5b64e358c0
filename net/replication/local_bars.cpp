#include "net/replication/local_bars.hpp"

#include "net/protocol/boards/boss_bar_packets.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {
namespace {

bool reaches(const LocalBar& bar, Vec3 viewer) {
  return (bar.center - viewer).length_squared() <= bar.range_blocks * bar.range_blocks;
}

}  // namespace

void apply_bars(const SealedTick& tick, LocalBars& bars) {
  for (const auto& change : tick.log.lane<RowChange<LocalBar>>()) {
    if (change.after) {
      bars.insert_or_assign(change.key, *change.after);
    } else {
      bars.erase(change.key);
    }
  }
}

void BarSync::update(Bytes& out, const LocalBars& bars, Vec3 viewer) {
  std::erase_if(shown_, [&](const auto& shown) {
    const auto bar = bars.find(shown.first);
    const bool gone = bar == bars.end() || !reaches(bar->second, viewer);
    if (gone) {
      write_boss_bar_hidden(out, shown.first);
    }
    return gone;
  });
  for (const auto& [id, bar] : bars) {
    if (!reaches(bar, viewer)) {
      continue;
    }
    if (const auto [shown, is_new] = shown_.try_emplace(id, bar.looks); is_new) {
      write_boss_bar_shown(out, id, bar.looks);
    } else if (shown->second != bar.looks) {
      write_boss_bar_changed(out, id, shown->second, bar.looks);
      shown->second = bar.looks;
    }
  }
}

}  // namespace orrery::net
