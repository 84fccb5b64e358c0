#pragma once

#include "app/moving/files.hpp"
#include "app/moving/staging.hpp"
#include "worlds/anvil/remarks.hpp"

// Maps, advancements, statistics, the scoreboard and data packs. Orrery does not read them; an export has them again,
// where 26.1 looks for them. Each names its own version, so the game upgrades it.
namespace orrery::app::moving {

/// Each returns how many.
std::int64_t keep_files(const Path& level, WorldId world, Staging& staging, anvil::Remarks& remarks);
std::int64_t write_kept_files(Storage& storage, WorldId world, const Path& level);

}  // namespace orrery::app::moving
