#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "worlds/model/geometry.hpp"
#include "worlds/model/ids.hpp"

namespace orrery {

/// Present while an entity is in a portal, and for a while after.
struct PortalContact {
  /// How long it has waited in a nether portal.
  std::int32_t ticks = 0;
  /// No portal takes it before this has run out, which it does only outside portals.
  std::int32_t cooldown_ticks = 0;
  bool fell_into_end_portal = false;

  ORRERY_FIELDS(ticks, cooldown_ticks, fell_into_end_portal)
  bool operator==(const PortalContact&) const = default;
};

/// The overworld that an entity left by a portal, and to which portals in that group lead it back.
struct PortalOrigin {
  WorldId world{};
  std::string group;

  ORRERY_FIELDS(world, group)
  bool operator==(const PortalOrigin&) const = default;
};

/// Where a traveller is to come out.
enum class PortalExit : std::uint8_t { nether_portal, end_platform, spawn, respawn_point };

constexpr std::array<std::string_view, 4> names_of(PortalExit /*any*/) {
  return {"nether_portal", "end_platform", "spawn", "respawn_point"};
}

/// What the far side needs to know of a portal that was entered.
struct Crossing {
  PortalExit exit{};
  bool along_x = true;
  /// Where the traveller was in the frame, from 0 to 1 of the room that it had.
  double share_along = 0.5;
  double share_up = 0;

  ORRERY_FIELDS(exit, along_x, share_along, share_up)
  bool operator==(const Crossing&) const = default;
};

/// A row for each nether portal, loaded or not, keyed by its lowest block of least x and z. A row may outlive its
/// portal, so it is checked against the blocks before anyone comes out there.
struct KnownPortal {
  using Key = BlockPos;
  bool along_x = true;
  std::int32_t width = 0;
  std::int32_t height = 0;

  static constexpr int max_side_blocks = 21;

  ORRERY_FIELDS(along_x, width, height)
  bool operator==(const KnownPortal&) const = default;
};

/// A saved ticket for a chunk beside a portal that someone has just come out of.
struct PortalTicket {
  using Key = ChunkPos;
  std::uint64_t last_tick = 0;

  ORRERY_FIELDS(last_tick)
  bool operator==(const PortalTicket&) const = default;
};

}  // namespace orrery
