#pragma once

#include "actors/hosting/tenants.hpp"

namespace orrery::actors {

/// Injects a fault, or starts or stops a recording, and tells the seat how it went.
void run_errand(Staff& staff, Uplink& uplink, Tenants& tenants, const to_node::Errand& errand);

}  // namespace orrery::actors
