#pragma once

#include <cstdint>
#include <string_view>

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_reader.hpp"
#include "worlds/model/nbt.hpp"

// One item component between its saved form and the wire, by its shape.
namespace orrery::net {

/// The name must be a component's.
std::int32_t component_type(std::string_view name);
/// Without the namespace. Throws MalformedData for an unknown type.
std::string_view component_name(std::int32_t type);

/// Without its type. The value is canonical.
void write_component(PacketWriter& out, std::string_view name, const nbt::Tag& value);

/// Reads a value, which is still to be checked. Throws MalformedData if it is broken or holds what Orrery cannot keep.
nbt::Tag read_component(PacketReader& in, std::string_view name);

}  // namespace orrery::net
