#pragma once

#include <string_view>

#include "net/admin/api/query.hpp"
#include "net/admin/exchange.hpp"
#include "net/admin/inquiry.hpp"

// The answers that come from the meters, at once. docs/telemetry.md gives their shapes.
namespace orrery::net {

AdminResponse show_overview(const AdminSource& status);
AdminResponse list_nodes(const AdminSource& source);
AdminResponse list_worlds(const StatusSource& status, const Query& query);
AdminResponse show_world(const StatusSource& status, std::string_view name);
AdminResponse list_actors(const StatusSource& status);
AdminResponse show_storage(const StatusSource& status);

}  // namespace orrery::net
