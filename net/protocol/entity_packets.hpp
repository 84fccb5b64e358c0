#pragma once

#include <cstdint>
#include <span>

#include "runtime/base/bytes.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/session.hpp"

// Each write_ function appends whole frames. An `id` is the entity's id on the wire.
namespace orrery::net {

/// The client handles all packets between two of these within one of its ticks.
void write_bundle_delimiter(Bytes& out);
/// What `spawn_data` means depends on the kind: a falling block's state, or the way that a painting faces.
void write_spawn(Bytes& out, std::int32_t id, const Identity& identity, const Body& body, std::int32_t spawn_data);
void write_remove(Bytes& out, std::span<const std::int32_t> ids);

/// The shortest packets that take a client from `known` to `body`; none if it could not tell them apart.
/// Steps are differences of rounded positions, as the client adds them, so their errors never add up.
void write_movement(Bytes& out, std::int32_t id, const Body& known, const Body& body);
/// The exact position, with rotation and velocity.
void write_position_sync(Bytes& out, std::int32_t id, const Body& body);
void write_velocity(Bytes& out, std::int32_t id, Vec3 velocity);
/// A `holder_id` of 0 takes the lead off. Clients wait for a holder that they do not know yet.
void write_lead(Bytes& out, std::int32_t id, std::int32_t holder_id);

/// By data::EquipmentSlot: both hands, then armour from the feet up, then an animal's armour and saddle.
using Equipment = std::array<ItemStack, 8>;

Equipment equipment_of(const Inventory& inventory);
/// Nothing if the two are the same.
void write_equipment(Bytes& out, std::int32_t id, const Equipment& known, const Equipment& equipment);

void write_animation(Bytes& out, std::int32_t id, std::uint8_t animation);
void write_swing(Bytes& out, std::int32_t id, Hand hand);
void write_pickup(Bytes& out, std::int32_t item_id, std::int32_t collector_id, std::int32_t count);

}  // namespace orrery::net
