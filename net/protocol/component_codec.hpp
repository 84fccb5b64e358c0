#pragma once

#include <cstdint>

#include "runtime/base/bytes.hpp"
#include "worlds/model/item_components.hpp"

// One item component between its saved form and the wire.
namespace orrery::net {

/// Null for a type that Orrery does not keep.
const ComponentRule* rule_of_component_type(std::int32_t type);

/// The type's id, then the value.
void write_component(ByteWriter& out, ValidComponent component);

/// Reads a value, which is still to be checked. Throws MalformedData if it is broken or holds what Orrery cannot keep.
nbt::Tag read_component(ByteReader& in, const ComponentRule& rule);

}  // namespace orrery::net
