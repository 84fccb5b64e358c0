#pragma once

#include <cstdint>

#include "runtime/base/bytes.hpp"
#include "worlds/model/events.hpp"

// Sights and sounds that change nothing. Each write_ function appends one whole frame.
namespace orrery::net {

void write_cracks(Bytes& out, std::int32_t digger_wire_id, BlockPos at, int stage);
void write_spectacle(Bytes& out, Spectacle kind, BlockPos at, std::int32_t detail);
void write_block_action(Bytes& out, const events::BlockActed& acted);
void write_status(Bytes& out, std::int32_t wire_id, EntityStatus status);
/// `options` are those of the kind of particle, encoded.
void write_particles(Bytes& out, const events::ParticlesShown& particles, ByteSpan options = {},
                     bool from_afar = false);
/// `seed` picks among the sound's variants.
void write_sound(Bytes& out, const events::Sound& sound, std::uint64_t seed);

void write_explosion(Bytes& out, const events::Exploded& explosion);

}  // namespace orrery::net
