#pragma once

#include <cstdint>

#include "runtime/base/bytes.hpp"
#include "worlds/model/events.hpp"

// Sights and sounds that change nothing. Each write_ function appends one whole frame.
namespace orrery::net {

void write_cracks(Bytes& out, std::int32_t digger_wire_id, BlockPos at, int stage);
void write_block_broken(Bytes& out, BlockPos at, BlockState state);
void write_lid(Bytes& out, BlockPos at, Block block, int viewers);
/// `seed` picks among the sound's variants.
void write_sound(Bytes& out, const events::Sound& sound, std::uint64_t seed);

}  // namespace orrery::net
