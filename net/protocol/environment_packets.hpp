#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/base/bytes.hpp"
#include "worlds/commands/tempo.hpp"
#include "worlds/model/environment.hpp"

// What holds for a whole world. Each write_ function appends whole frames.
namespace orrery::net {

void write_spawn_point(Bytes& out, std::string_view world, const Placement& spawn);
void write_difficulty(Bytes& out, Difficulty difficulty);
/// As it stands on `tick`, with what is left of a change of size.
void write_border(Bytes& out, const Border& border, std::uint64_t tick);
/// Nothing if a client could not tell the two apart.
void write_weather(Bytes& out, const Environment& known, const Environment& environment);
void write_tempo(Bytes& out, const commands::Tempo& tempo);
/// Nothing for a rule that clients do not act on.
void write_game_rule(Bytes& out, GameRule rule, std::int32_t value);

}  // namespace orrery::net
