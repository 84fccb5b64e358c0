#include "worlds/portals/entry.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/living.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/portals/credits.hpp"
#include "worlds/portals/index.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/contact/contact.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/travel/group.hpp"
#include "worlds/vehicles/kinds.hpp"

namespace orrery {
namespace {

constexpr std::int32_t player_cooldown_ticks = 10;
constexpr std::int32_t usual_cooldown_ticks = 300;
/// How much of its wait an entity loses on each tick outside the portal.
constexpr std::int32_t wait_lost_ticks = 4;
/// One who stands on the frames is over it.
constexpr double end_portal_surface_blocks = 0.75;
constexpr double portal_probe_blocks = 0.5;
constexpr int max_probes = 32;

bool is_portal_around(PlacedBlock block, const Box& box) {
  return is(block.state, blocks::nether_portal) ||
         (is(block.state, blocks::end_portal) && box.min.y < block.at.y + end_portal_surface_blocks);
}

std::optional<PlacedBlock> portal_block_around(const View& view, EntityId entity) {
  const Box box = occupied_box(view, entity);
  for (const PlacedBlock block : contact_of(view, box).acting) {
    if (is_portal_around(block, box)) {
      return block;
    }
  }
  return std::nullopt;
}

std::int32_t delay_ticks_of(const View& view, EntityId entity) {
  if (!is_player(view, entity)) {
    return 0;
  }
  return game_rule(view, view.get<Abilities>(entity).mode == GameMode::creative
                             ? GameRule::players_nether_portal_creative_delay
                             : GameRule::players_nether_portal_default_delay);
}

/// The player in a vehicle's front seat, whose way it goes and whose haste it shares; otherwise the entity itself.
EntityId leader_of(const View& view, EntityId entity) {
  const std::vector<EntityId> riders = riders_of(view, entity);
  return !riders.empty() && is_player(view, riders.front()) ? riders.front() : entity;
}

PortalContact spent_contact_of(const View& view, EntityId entity) {
  const bool is_quick = is_player(view, leader_of(view, entity)) || is_boat(view.get<Identity>(entity).kind);
  return {.cooldown_ticks = is_quick ? player_cooldown_ticks : usual_cooldown_ticks};
}

WorldId way_back(const View& view, EntityId entity) {
  const auto* origin = view.find<PortalOrigin>(leader_of(view, entity));
  return origin != nullptr && origin->group == view.info().group ? origin->world : group_worlds(view).overworld;
}

void tell_why_not(Tx& tx, EntityId entity, const std::string& reason) {
  if (is_player(tx, entity)) {
    tx.emit(events::Told{entity, literal("This portal leads nowhere: " + reason)});
  }
}

/// `kind` names the world, in case the group lacks it.
void set_out(Tx& tx, EntityId entity, const Destination& destination, const std::string& kind) {
  if (destination.world == WorldId::none) {
    tell_why_not(tx, entity, "the group " + tx.info().group + " has no " + kind + ".");
    return;
  }
  const bool goes_back = destination.world == way_back(tx, entity);
  std::vector<EntityId> party = all_riders_of(tx, entity);
  party.push_back(entity);
  for (const EntityId member : party) {
    if (is_overworld(tx)) {
      tx.set(member, PortalOrigin{tx.info().id, tx.info().group});
    } else if (goes_back) {
      // If that world has been deleted the traveller comes back, and the next try leads to the group's own.
      tx.erase<PortalOrigin>(member);
    }
    tx.set(member, spent_contact_of(tx, member));
  }
  tx.set(entity, Leaving{destination});
}

Crossing crossing_of(const Opening& portal, const Box& box) {
  const auto share = [](double offset, double room, double otherwise) {
    return room > 0 ? std::clamp(offset / room, 0.0, 1.0) : otherwise;
  };
  const Vec3 offset = box.min - portal.corner.corner();
  const Vec3 size = box.max - box.min;
  return {PortalExit::nether_portal, portal.size.along_x,
          share(portal.size.along_x ? offset.x : offset.z, portal.size.width - size.x, 0.5),
          share(offset.y, portal.size.height - size.y, 0)};
}

void enter_nether_portal(Tx& tx, EntityId entity, BlockPos at) {
  const bool goes_down = !is_nether(tx);
  if (goes_down && !rule_is_on(tx, GameRule::allow_entering_nether_using_portals)) {
    tell_why_not(tx, entity, "the nether is closed.");
    return;
  }
  // An imported portal is in no index yet, and the way back must find it.
  index_portal(tx, at);
  const double nether_scale = data::find_dimension_type("the_nether")->coordinate_scale;
  const double scale = goes_down ? 1 / nether_scale : nether_scale;
  const Body body = tx.get<Body>(entity);
  const Vec3 target = kept_within_limits({body.position.x * scale, body.position.y, body.position.z * scale});
  set_out(tx, entity,
          {goes_down ? group_worlds(tx).nether : way_back(tx, entity), Placement{target, body.rotation},
           crossing_of(portal_at(tx, at).value(), occupied_box(tx, entity))},
          goes_down ? "nether" : "overworld");
}

void enter_end_portal(Tx& tx, EntityId entity) {
  if (is_overworld(tx) || is_nether(tx)) {
    set_out(tx, entity, {.world = group_worlds(tx).end, .crossing = Crossing{PortalExit::end_platform}}, "end");
    return;
  }
  const auto* point = tx.find<RespawnPoint>(entity);
  set_out(tx, entity,
          {.world = point != nullptr ? point->world : way_back(tx, entity),
           .crossing = Crossing{point != nullptr ? PortalExit::respawn_point : PortalExit::spawn}},
          "overworld");
}

}  // namespace

bool can_use_portals(const View& view, EntityId entity) {
  const EntityKind kind = view.get<Identity>(entity).kind;
  return kind != entity_kinds::wither && kind != entity_kinds::ender_dragon && !is_dead(view, entity);
}

void touch_portal(Tx& tx, PlacedBlock portal, EntityId entity) {
  if (!can_use_portals(tx, entity) || !is_portal_around(portal, occupied_box(tx, entity))) {
    return;
  }
  const auto* known = tx.find<PortalContact>(entity);
  PortalContact contact = known != nullptr ? *known : PortalContact{};
  // One who falls fast is past it by the next tick.
  contact.fell_into_end_portal |= contact.cooldown_ticks == 0 && is(portal.state, blocks::end_portal);
  tx.set(entity, contact);
}

void stop_at_portal(Tx& tx, EntityId entity, Vec3 from) {
  if (tx.find<Body>(entity) == nullptr || tx.find<PortalContact>(entity) != nullptr || !is_staying(tx, entity)) {
    return;
  }
  Body body = tx.get<Body>(entity);
  const Vec3 way = body.position - from;
  const int steps = std::min(static_cast<int>(std::sqrt(way.length_squared()) / portal_probe_blocks), max_probes) + 1;
  for (int step = 1; step <= steps; ++step) {
    body.position = from + way * (static_cast<double>(step) / steps);
    if (const PlacedBlock block = placed_at(tx, block_at(body.position));
        is_portal_around(block, {body.position, body.position})) {
      tx.set(entity, body);
      touch_portal(tx, block, entity);
      return;
    }
  }
}

void update_portal_contact(Tx& tx, EntityId entity) {
  if (is_dead(tx, entity)) {
    tx.erase<PortalContact>(entity);
    return;
  }
  if (!is_staying(tx, entity)) {
    return;
  }
  PortalContact contact = tx.get<PortalContact>(entity);
  const auto portal = portal_block_around(tx, entity);
  const PortalContact spent = spent_contact_of(tx, entity);
  if (contact.cooldown_ticks > 0) {
    contact = portal ? spent : PortalContact{.cooldown_ticks = contact.cooldown_ticks - 1};
  } else if (tx.find<Riding>(entity) != nullptr) {
    // A rider goes when their vehicle does.
    contact = {};
  } else if (contact.fell_into_end_portal) {
    if (stays_for_credits(tx, entity)) {
      return;
    }
    enter_end_portal(tx, entity);
    contact = spent;
  } else if (!portal || !is(portal->state, blocks::nether_portal)) {
    contact.ticks = std::max(contact.ticks - wait_lost_ticks, 0);
  } else if (contact.ticks < delay_ticks_of(tx, entity)) {
    ++contact.ticks;
  } else {
    enter_nether_portal(tx, entity, portal->at);
    contact = spent;
  }
  contact == PortalContact{} ? tx.erase<PortalContact>(entity) : tx.set(entity, contact);
}

}  // namespace orrery
