#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/base/bytes.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/player.hpp"
#include "worlds/model/text.hpp"

// What a client is told about its own player and its world. Each write_ function appends one whole frame.
namespace orrery::net {

void write_abilities(Bytes& out, Abilities abilities);
void write_game_mode(Bytes& out, GameMode mode);
void write_teleport(Bytes& out, std::int32_t teleport_id, const Body& body);
void write_death_screen(Bytes& out, std::int32_t wire_id, const Text& message);

/// The client leaves its loading screen only after this, once its own chunk has come.
void write_chunks_follow(Bytes& out);
/// Sets every one of the game's clocks to `day_time`.
void write_time(Bytes& out, std::uint64_t world_age_ticks, std::int64_t day_time, bool running);

}  // namespace orrery::net
