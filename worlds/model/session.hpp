#pragma once

#include <cstdint>

#include "runtime/base/fields.hpp"
#include "worlds/model/ids.hpp"

namespace orrery {

/// Players' ids on the wire are in [1, this); other entities' are above.
inline constexpr std::int32_t first_entity_wire_id = 1 << 14;

/// For any entity but a player.
constexpr std::int32_t wire_id_of(EntityId entity) {
  constexpr std::uint64_t id_count = INT32_MAX - first_entity_wire_id;
  return first_entity_wire_id + static_cast<std::int32_t>(static_cast<std::uint64_t>(entity) % id_count);
}

struct ClientSettings {
  std::int32_t view_distance = 2;
  std::uint8_t skin_parts = 0;
  bool left_handed = false;

  ORRERY_FIELDS(view_distance, skin_parts, left_handed)
  bool operator==(const ClientSettings&) const = default;
};

/// The component that ties a player to a connection. Only replication reads it: it is outside the digest.
struct Session {
  static constexpr bool transient = true;
  ConnectionId connection{};
  std::int32_t wire_id = 0;
  /// Rises each time the connection enters a world, so that late packets of an earlier world can be told apart.
  std::uint32_t visit = 0;
  /// As they were on entering; later changes go straight to replication.
  ClientSettings settings;

  ORRERY_FIELDS(connection, wire_id, visit, settings)
  bool operator==(const Session&) const = default;
};

}  // namespace orrery
