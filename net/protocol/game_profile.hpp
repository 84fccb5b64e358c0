#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/fields.hpp"
#include "runtime/base/uuid.hpp"

namespace orrery::net {

// A client that is sent a profile past these limits disconnects.
inline constexpr std::size_t max_name_units = 16;
inline constexpr std::size_t max_properties = 16;
inline constexpr std::size_t max_property_name_units = 64;
inline constexpr std::size_t max_signature_units = 1024;

/// Signed by the account service. The one named "textures" holds the skin and the cape.
struct ProfileProperty {
  std::string name;
  std::string value;
  std::optional<std::string> signature;
  ORRERY_FIELDS(name, value, signature)
};

struct GameProfile {
  Uuid uuid;
  std::string name;
  std::vector<ProfileProperty> properties;
  ORRERY_FIELDS(uuid, name, properties)
};

class PacketReader;
class PacketWriter;

/// Throws MalformedData for one past the limits.
GameProfile read_game_profile(PacketReader& in);
void write_profile(PacketWriter& packet, const GameProfile& profile);

}  // namespace orrery::net
