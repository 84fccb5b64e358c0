#pragma once

#include <string>

#include <fmt/core.h>

#include "runtime/tick/hasher.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/store/world_store.hpp"
#include "worlds/tick/limits.hpp"
#include "worlds/tick/units.hpp"

// What timers and random ticks have in common.
namespace orrery {

inline std::string describe_work(const View& view, const char* work, BlockPos at) {
  return fmt::format("{} of {} at {} {} {}", work, data::name_of(data::block_of(state_at(view, at))), at.x, at.y, at.z);
}

inline std::uint64_t subject_of(BlockPos at) {
  return Hasher::of(at);
}

inline void renew_updates(Tx& tx) {
  tx.scratch().updates_run = 0;
}

inline bool has_updates_left(const WorldStore& store) {
  return store.scratch.updates_run < limits::block_updates_per_step;
}

/// False if a unit threw.
bool run_random_ticks(Units& units, const WorldStore& store);

}  // namespace orrery
