#include "worlds/portals/exit.hpp"

#include <algorithm>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/portals/index.hpp"
#include "worlds/portals/site.hpp"
#include "worlds/store/tick_scratch.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/tick/limits.hpp"

namespace orrery {
namespace {

constexpr int nether_search_blocks = 16;
constexpr int overworld_search_blocks = 128;
constexpr std::uint64_t far_side_ticks = 300;
constexpr int end_platform_radius_blocks = 2;
constexpr int end_platform_headroom_blocks = 3;
constexpr float facing_west_degrees = 90;

/// False while any chunk under that box is on its way. A damaged one never comes.
bool require_area(Tx& tx, BlockPos min, BlockPos max) {
  bool loaded = true;
  for (ChunkPos at = min.chunk(); at.x <= max.chunk().x; ++at.x) {
    for (at.z = min.chunk().z; at.z <= max.chunk().z; ++at.z) {
      loaded &= tx.row<DamagedChunk>(at) != nullptr || require_chunk(tx, at);
    }
  }
  return loaded;
}

void keep_ticking_around(Tx& tx, ChunkPos center) {
  const PortalTicket ticket{tx.ticks_run() + far_side_ticks};
  hold_for_portal(tx, center, ticket);
  for (const ChunkPos at : neighbours_of(center)) {
    if (within_world_limits({at.x * 16.0, 0, at.z * 16.0})) {
      hold_for_portal(tx, at, ticket);
    }
  }
}

/// Far enough inside for a portal that is built there to be inside too.
BlockPos kept_inside_border(const View& view, Vec3 at) {
  constexpr double margin_blocks = 2;
  constexpr double farthest = world_radius_blocks - 2 * portal_site_reach_blocks;
  const Border& border = environment_of(view).border;
  const double room = std::max(border_size(border, view.tick()) / 2 - margin_blocks, 0.0);
  const auto kept = [&](double value, double center) {
    return std::clamp(std::clamp(value, center - room, center + room), -farthest, farthest);
  };
  return block_at({kept(at.x, border.center_x), at.y, kept(at.z, border.center_z)});
}

std::optional<Opening> find_or_build_portal(Tx& tx, BlockPos target, bool along_x) {
  if (const auto known =
          nearest_known_portal(tx, target, is_nether(tx) ? nether_search_blocks : overworld_search_blocks)) {
    if (!require_area(tx, known->corner, known->far_corner())) {
      return std::nullopt;
    }
    if (portal_at(tx, known->corner) == known) {
      return known;
    }
    // The index was out of date. The search starts again on the next tick.
    tx.erase_row<KnownPortal>(known->corner);
    index_portal(tx, known->corner);
    return std::nullopt;
  }
  if (!require_around(tx, target, portal_site_reach_blocks) ||
      tx.scratch().portals_built >= limits::portals_built_per_tick) {
    return std::nullopt;
  }
  ++tx.scratch().portals_built;
  return build_portal(tx, target, along_x);
}

Vec3 place_in(const Opening& portal, EntityKind kind, const Crossing& crossing) {
  const Box box = collision_box(kind, {});
  const double width = box.max.x - box.min.x;
  const double along = width / 2 + (portal.size.width - width) * crossing.share_along;
  const double up = std::max(portal.size.height - box.max.y, 0.0) * crossing.share_up;
  return portal.corner.corner() + (portal.size.along_x ? Vec3{along, up, 0.5} : Vec3{0.5, up, along});
}

}  // namespace

bool require_around(Tx& tx, BlockPos at, int reach_blocks) {
  return require_area(tx, at + BlockPos{-reach_blocks, 0, -reach_blocks}, at + BlockPos{reach_blocks, 0, reach_blocks});
}

std::optional<Body> come_out_of_nether_portal(Tx& tx, const Arrival& arrival) {
  const Crossing crossing = arrival.crossing.value();
  const Placement aim = arrival.placement.value();
  const auto portal = find_or_build_portal(tx, kept_inside_border(tx, aim.position), crossing.along_x);
  if (!portal) {
    return std::nullopt;
  }
  Body body{place_in(*portal, arrival.traveller.identity->kind, crossing), arrival.traveller.body->velocity,
            aim.rotation};
  if (portal->size.along_x != crossing.along_x) {
    constexpr double quarter_turn_degrees = 90;
    body.rotation.yaw = static_cast<float>(wrap_degrees(body.rotation.yaw + quarter_turn_degrees));
    body.velocity = {-body.velocity.z, body.velocity.y, body.velocity.x};
  }
  keep_ticking_around(tx, chunk_at(body.position));
  return body;
}

std::optional<Body> come_out_on_end_platform(Tx& tx) {
  const BlockPos feet = spawn_of(tx.info());
  if (!require_around(tx, feet, end_platform_radius_blocks)) {
    return std::nullopt;
  }
  for (int x = -end_platform_radius_blocks; x <= end_platform_radius_blocks; ++x) {
    for (int z = -end_platform_radius_blocks; z <= end_platform_radius_blocks; ++z) {
      for (int y = -1; y < end_platform_headroom_blocks; ++y) {
        const BlockPos at = feet + BlockPos{x, y, z};
        const BlockState wanted = y < 0 ? data::default_state(blocks::obsidian) : BlockState::air;
        if (tx.block(at).value_or(wanted) != wanted) {
          destroy_block(tx, at);
          change_block(tx, at, wanted);
        }
      }
    }
  }
  keep_ticking_around(tx, feet.chunk());
  return Body{.position = feet.corner() + Vec3{0.5, 0, 0.5}, .rotation = {facing_west_degrees}};
}

void hold_for_portal(Tx& tx, ChunkPos at, PortalTicket ticket) {
  tx.put_row(at, ticket);
  const auto* held = tx.row<Ticket>(at);
  tx.put_row(at, Ticket{std::max(ticket.last_tick, held != nullptr ? held->last_tick : 0)});
}

}  // namespace orrery
