#include "worlds/raids/raid_units.hpp"

#include "worlds/raids/raid.hpp"
#include "worlds/tick/units.hpp"

namespace orrery {

void run_raids(Units& units) {
  if (units.tx().tick() % raid_step_ticks != 0) {
    return;
  }
  const auto& raids = units.tx().rows<Raid>();
  for (auto next = raids.begin(); next != raids.end();) {
    const Uuid key = next->first;
    if (!units.attempt("raid", key.low, [key](Tx& tx) { advance_raid(tx, key); })) {
      units.record_failure("raid " + to_string(key), "called off");
      call_off_raid(units.tx(), key);
    }
    next = raids.upper_bound(key);
  }
}

}  // namespace orrery
