#pragma once

#include "net/protocol/packet_ids.hpp"
#include "net/protocol/packet_reader.hpp"

namespace orrery::net {

/// Reads past the fields of a packet that has no effect, checking their form. Throws MalformedData for any other id.
void skip_ignored(ConfigurationToServer id, PacketReader& in);
void skip_ignored(PlayToServer id, PacketReader& in);

}  // namespace orrery::net
