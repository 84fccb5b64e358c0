#pragma once

#include "net/admin/api/json.hpp"
#include "net/admin/findings.hpp"

namespace orrery::net {

inline constexpr int widest_map_radius_chunks = 32;

/// The loaded chunks of a square, from above. A wider square has fewer cells to a chunk.
json::object map_json(const Survey& survey, ChunkPos center, int radius_chunks);

}  // namespace orrery::net
