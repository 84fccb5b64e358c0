#include "worlds/riding/seats.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/contact/contact.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/vehicles/kinds.hpp"

namespace orrery {
namespace {

struct KindHeight {
  EntityKind kind;
  double blocks;
};

/// Any other kind is ridden on top of its box.
constexpr std::array seat_heights{
    KindHeight{entity_kinds::horse, 1.44375},        KindHeight{entity_kinds::skeleton_horse, 1.31875},
    KindHeight{entity_kinds::zombie_horse, 1.31875}, KindHeight{entity_kinds::donkey, 1.1125},
    KindHeight{entity_kinds::mule, 1.2125},          KindHeight{entity_kinds::pig, 0.86875},
    KindHeight{entity_kinds::spider, 0.765},         KindHeight{entity_kinds::ravager, 2.2625}};

/// How far above its feet a kind that sits down meets the seat.
constexpr std::array hip_heights{KindHeight{entity_kinds::player, 0.6},
                                 KindHeight{entity_kinds::pillager, 0.6},
                                 KindHeight{entity_kinds::vindicator, 0.6},
                                 KindHeight{entity_kinds::evoker, 0.6},
                                 KindHeight{entity_kinds::illusioner, 0.6},
                                 KindHeight{entity_kinds::zombie, 0.7},
                                 KindHeight{entity_kinds::husk, 0.7},
                                 KindHeight{entity_kinds::drowned, 0.7},
                                 KindHeight{entity_kinds::zombie_villager, 0.7},
                                 KindHeight{entity_kinds::skeleton, 0.7},
                                 KindHeight{entity_kinds::stray, 0.7},
                                 KindHeight{entity_kinds::bogged, 0.7},
                                 KindHeight{entity_kinds::wither_skeleton, 0.875},
                                 KindHeight{entity_kinds::piglin, 0.7},
                                 KindHeight{entity_kinds::piglin_brute, 0.7},
                                 KindHeight{entity_kinds::zombified_piglin, 0.7}};

/// Of a boat or a minecart.
constexpr double floor_height_blocks = 0.1875;
constexpr double raft_deck_blocks = 0.5;
// Ahead of a boat's middle.
constexpr double front_seat_blocks = 0.2;
constexpr double back_seat_blocks = -0.6;
constexpr double seat_before_chest_blocks = 0.15;

/// From the vehicle's heading, or for a boat from where the rider looks.
constexpr std::array<float, 8> ways_off_degrees{0, 180, 45, -45, 135, -135, 90, -90};
constexpr float to_the_right_degrees = 90;
/// A rider steps up or down this far in getting off.
constexpr double step_off_blocks = 1.25;

double listed_height(const auto& heights, EntityKind kind, double otherwise) {
  const auto found = std::ranges::find(heights, kind, &KindHeight::kind);
  return found != heights.end() ? found->blocks : otherwise;
}

Vec3 hip_of(const View& view, EntityId rider) {
  return {0, listed_height(hip_heights, view.get<Identity>(rider).kind, 0) * view.scale_of(rider), 0};
}

Vec3 seat_of(const View& view, EntityId vehicle, std::size_t seat, std::size_t taken) {
  const EntityKind kind = view.get<Identity>(vehicle).kind;
  const Body& body = view.get<Body>(vehicle);
  if (!is_boat(kind)) {
    const double usual = is_minecart(kind) ? floor_height_blocks : data::height(kind);
    return body.position + Vec3{0, listed_height(seat_heights, kind, usual) * view.scale_of(vehicle), 0};
  }
  double ahead = has_chest(kind) ? seat_before_chest_blocks : 0;
  if (taken > 1) {
    ahead = seat == 0 ? front_seat_blocks : back_seat_blocks;
  }
  return body.position + direction_of({.yaw = body.rotation.yaw}) * ahead +
         Vec3{0, is_raft(kind) ? raft_deck_blocks : floor_height_blocks, 0};
}

bool is_harmful(const View& view, const Box& box) {
  const Contact contact = contact_of(view, box.grown({0, 0.1, 0}));
  const auto harms = [](PlacedBlock block) {
    return is_in<"fire">(block.state) || is(block.state, blocks::cactus) || is(block.state, blocks::powder_snow) ||
           is(block.state, blocks::sweet_berry_bush) || is(block.state, blocks::wither_rose);
  };
  return contact.in_lava || contact.in_water || std::ranges::any_of(contact.acting, harms);
}

/// Where `shape`, a box around the origin, comes to stand near the height of `place`.
std::optional<Vec3> footing_near(const View& view, const Box& shape, Vec3 place) {
  const Collider collider(view);
  for (const double lift : {0.0, step_off_blocks / 2, step_off_blocks}) {
    Box box = shape.moved(place + Vec3{0, lift, 0});
    if (collider.is_free(box)) {
      const double depth = -lift - step_off_blocks;
      const double fallen = collider.sweep(box, &Vec3::y, depth);
      return fallen != depth && !is_harmful(view, box) ? std::optional(place + Vec3{0, lift + fallen, 0})
                                                       : std::nullopt;
    }
  }
  return std::nullopt;
}

Vec3 place_beside(const View& view, EntityId rider, EntityId vehicle) {
  const Body& body = view.get<Body>(vehicle);
  const Box hull = occupied_box(view, vehicle);
  const Box shape = collision_box(view.get<Identity>(rider).kind, {}, view.scale_of(rider));
  const EntityKind kind = view.get<Identity>(vehicle).kind;
  // A minecart's yaw is across its rails.
  const float first_yaw = is_boat(kind) ? view.get<Body>(rider).rotation.yaw
                                        : body.rotation.yaw + (is_minecart(kind) ? 0 : to_the_right_degrees);
  const double apart = std::max(hull.max.x - body.position.x + shape.max.x, 1.0);
  for (const float turn : ways_off_degrees) {
    const Vec3 way = direction_of({.yaw = first_yaw + turn});
    const Vec3 aside = way * (apart / std::max(std::abs(way.x), std::abs(way.z)));
    if (const auto footing = footing_near(view, shape, body.position + aside)) {
      return *footing;
    }
  }
  const Vec3 top{body.position.x, hull.max.y, body.position.z};
  return Collider(view).is_free(shape.moved(top)) ? top : body.position;
}

}  // namespace

std::size_t seat_count_of(EntityKind vehicle) {
  return is_boat(vehicle) && !has_chest(vehicle) ? 2 : 1;
}

void carry_riders(Tx& tx, EntityId vehicle) {
  const std::vector<EntityId> riders = riders_of(tx, vehicle);
  for (std::size_t seat = 0; seat < riders.size(); ++seat) {
    const EntityId rider = riders[seat];
    const Vec3 place = kept_within_limits(seat_of(tx, vehicle, seat, riders.size()) - hip_of(tx, rider));
    Body body = tx.get<Body>(rider);
    body.position = tx.column(chunk_at(place)) != nullptr ? place : tx.get<Body>(vehicle).position;
    body.velocity = {};
    body.on_ground = body.on_ground && is_player(tx, rider);
    tx.set(rider, body);
    carry_riders(tx, rider);
  }
}

Vec3 alighting_place(const View& view, EntityId rider) {
  const EntityId vehicle = vehicle_of(view, rider);
  return kept_within_limits(vehicle != EntityId::none ? place_beside(view, rider, vehicle)
                                                      : view.get<Body>(rider).position + hip_of(view, rider));
}

}  // namespace orrery
