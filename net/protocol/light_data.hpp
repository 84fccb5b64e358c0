#pragma once

#include <array>
#include <bitset>
#include <cstddef>

#include "net/protocol/frame_writer.hpp"
#include "worlds/model/column.hpp"

namespace orrery::net {

/// The game's tallest world has 254 sections, and light has two more.
inline constexpr std::size_t max_light_sections = 256;

/// Some of a column's light sections, indexed like Column::light.
using LightSelection = std::array<std::bitset<max_light_sections>, 2>;

/// All but the open sky well above the highest block, which the client takes to be bright.
LightSelection light_in_chunk_packet(const Column& column);

/// The size of the arrays that write_light would write, without the all-bright ones, which compress to nothing.
std::size_t light_bytes(const Column& column, const LightSelection& selection);

/// The masks and arrays that end a chunk packet and a light update.
void write_light(PacketWriter& out, const Column& column, const LightSelection& selection);

}  // namespace orrery::net
