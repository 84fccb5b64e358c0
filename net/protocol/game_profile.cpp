#include "net/protocol/game_profile.hpp"

#include "net/protocol/frame_writer.hpp"

namespace orrery::net {

void write_profile(PacketWriter& packet, const GameProfile& profile) {
  packet.uuid(profile.uuid);
  packet.string(profile.name);
  packet.count(profile.properties.size());
  for (const ProfileProperty& property : profile.properties) {
    packet.string(property.name);
    packet.string(property.value);
    packet.boolean(property.signature.has_value());
    if (property.signature) {
      packet.string(*property.signature);
    }
  }
}

}  // namespace orrery::net
