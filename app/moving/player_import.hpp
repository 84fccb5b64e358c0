#pragma once

#include <deque>
#include <map>

#include "app/moving/land_import.hpp"
#include "app/moving/source.hpp"

namespace orrery::app::moving {

/// An empty path stands for the player in level.dat, whose file the game does not read.
std::map<Uuid, Path> player_files_of(const Source& source);

/// Adds the records of the source's players to the last commit, and their vehicles to the land. A profile that the
/// store has for that group stays unless `replace` is set. Returns how many came.
std::int64_t import_players(const Source& source, std::deque<LandImport>& lands, Staging& staging, bool replace,
                            Batch& last_commit, anvil::Remarks& remarks);

}  // namespace orrery::app::moving
