#include "actors/watchdog.hpp"

#include "actors/board.hpp"
#include "actors/directory/directory.hpp"
#include "actors/limits.hpp"
#include "runtime/base/log.hpp"

namespace orrery::actors {

void Watchdog::inspect() {
  const Nanoseconds now = staff_.clock.now();
  std::erase_if(named_, [now](const auto& entry) { return now - entry.second >= limits::restart_forgiven; });
  for (const auto& [world, meter] : staff_.board.awake_worlds()) {
    const auto progress = meter->progress();
    if (!progress || now - progress->began < limits::stall) {
      continue;
    }
    if (named_.try_emplace(world, now).second) {
      log::warning("World {} is stalled: its tick has run for {:.0f} ms, and is in the {} phase, at {}{}",
                   meter->name(), in_ms(now - progress->began), name_of(progress->phase), progress->unit,
                   progress->subject != 0 ? fmt::format(" {}", progress->subject) : "");
    }
    staff_.directory.send(&Directory::world_stalled, world, now - progress->began);
  }
}

}  // namespace orrery::actors
