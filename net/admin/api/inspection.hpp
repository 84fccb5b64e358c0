#pragma once

#include <string_view>

#include "net/admin/api/query.hpp"
#include "net/admin/exchange.hpp"
#include "net/admin/inquiry.hpp"

namespace orrery::net {

/// Asks a world for a part of itself: `contents`, `map`, `chunk`, `entity` or `block`. The answer is awaited.
AdminResponse inspect_world(const AdminSource& source, std::string_view world, std::string_view part,
                            const Query& query);

}  // namespace orrery::net
