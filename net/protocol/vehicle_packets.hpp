#pragma once

#include <cstdint>
#include <span>

#include "runtime/base/bytes.hpp"
#include "worlds/model/entity.hpp"

// Each write_ function appends one whole frame. An `id` is the entity's id on the wire.
namespace orrery::net {

/// All who ride it, from the front.
void write_riders(Bytes& out, std::int32_t id, std::span<const std::int32_t> rider_ids);
/// Moves the vehicle that the client drives.
void write_vehicle_placement(Bytes& out, const Placement& placement);
/// `columns` counts those of its chest.
void write_open_horse_window(Bytes& out, std::int32_t window, int columns, std::int32_t id);

}  // namespace orrery::net
