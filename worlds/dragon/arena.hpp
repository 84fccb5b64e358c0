#pragma once

#include <vector>

#include "worlds/generation/end/pillars.hpp"
#include "worlds/model/dragon.hpp"
#include "worlds/store/tx.hpp"

// The middle of the end, and what stands there.
namespace orrery {

/// The foot of the exit portal's column.
inline constexpr BlockPos podium{0, 62, 0};
/// Where a dragon appears.
inline constexpr BlockPos dragon_cradle{0, 128, 0};
/// The dragon seldom flies further from the middle.
inline constexpr int arena_radius_blocks = 79;

bool is_end(const View& view);

/// Where the dragon sits: on whatever is highest over the podium.
Vec3 perch_of(const View& view);

/// Null unless this is the dragon of this world's fight.
const DragonFight* fight_of(const View& view, EntityId dragon);

std::vector<EntityId> crystals_on(const View& view, const generation::Pillar& pillar);
int count_pillar_crystals(const View& view);

/// Those that stand on the podium's rim, one on each side; none unless there are four.
std::vector<Uuid> summoning_crystals(const View& view);

// These leave out what is not loaded.
void build_podium(Tx& tx, bool open);
/// With a new crystal, in the place of any that it had.
void build_pillar(Tx& tx, const generation::Pillar& pillar, const EndCrystal& crystal);

}  // namespace orrery
