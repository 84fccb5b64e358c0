#pragma once

#include "worlds/model/raids.hpp"
#include "worlds/store/tx.hpp"

// A raid from its start to its end. worlds/mobs/illagers/ has what each raider does.
namespace orrery {

/// Raids advance this often, and not at all in between.
inline constexpr std::int32_t raid_step_ticks = 5;
/// Who is this near to a raid's middle sees its bar, and starts no other raid.
inline constexpr double raid_range_blocks = 96;

/// The key of the nearest raid in range that is neither won nor lost.
std::optional<Uuid> raid_around(const View& view, Vec3 at);

/// Starts a raid on the village around `at`, or strengthens the one that is there. Does nothing outside a village, in
/// the nether, on peaceful or while the rule `raids` is off.
void start_raid(Tx& tx, BlockPos at, int omen_level);

/// One step of a raid, which must exist.
void advance_raid(Tx& tx, Uuid key);
/// With neither victory nor defeat. Its raiders stay until they despawn.
void call_off_raid(Tx& tx, Uuid key);

/// The raid that a mob came with. Null if it came with none, or that is over.
const Raid* raid_of(const View& view, EntityId mob);
/// A player who kills a raider shares in its raid's victory. The killer may be anything, or none.
void credit_raider_kill(Tx& tx, EntityId raider, EntityId killer);

}  // namespace orrery
