#pragma once

#include <optional>
#include <string_view>

#include "app/moving/files.hpp"
#include "worlds/model/geometry.hpp"

// Where 26.1 keeps things within a level's folder. A dimension's name has no namespace if it is the game's own.
namespace orrery::app::moving {

inline constexpr std::array<std::string_view, 3> standard_dimensions{"overworld", "the_nether", "the_end"};
inline constexpr const char* players_folder = "players/data";

Path dimension_folder(const Path& level, std::string_view dimension);
/// Such as "weather", for a level or a dimension.
Path saved_data_file(const Path& folder, std::string_view name);

/// `folder` is a dimension's `region` or `entities`.
Path region_file(const Path& folder, ChunkPos region);
Path oversized_chunk_file(const Path& folder, ChunkPos chunk);
/// Those whose files are there, and are not empty.
std::vector<ChunkPos> regions_in(const Path& folder);

}  // namespace orrery::app::moving
