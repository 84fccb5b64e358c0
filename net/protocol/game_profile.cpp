#include "net/protocol/game_profile.hpp"

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_reader.hpp"

namespace orrery::net {

GameProfile read_game_profile(PacketReader& in) {
  GameProfile profile{in.uuid(), std::string(in.string(max_name_units))};
  profile.properties.resize(in.up_to(max_properties));
  for (ProfileProperty& property : profile.properties) {
    property.name = in.string(max_property_name_units);
    property.value = in.string();
    if (in.boolean()) {
      property.signature = in.string(max_signature_units);
    }
  }
  return profile;
}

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
