#include <algorithm>
#include <optional>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/rails/track.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/items/dispensing.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/animals/horses_tack.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/vehicles/kinds.hpp"

namespace orrery {
namespace {

/// From a dispenser's middle to the near side of the boat that it puts out.
constexpr double launching_gap_blocks = 0.5625;
constexpr double rail_top_blocks = 0.0625;

EntityKind vehicle_kind_of(const ItemStack& stack) {
  return data::find_entity_kind(data::name_of(stack.item)).value();
}

bool spawn_vehicle(Tx& tx, const ItemStack& stack, Placement placement) {
  EntityData vehicle = make_entity(vehicle_kind_of(stack), placement);
  if (tx.column(chunk_at(vehicle.body->position)) == nullptr) {
    return false;
  }
  if (const auto name = custom_name_of(stack); name && !refusal_to_keep(*name)) {
    vehicle.set(CustomName{*name});
  }
  tx.spawn(vehicle);
  return true;
}

bool launch_boat(Tx& tx, EntityId player, Hand hand) {
  const ItemStack stack = held_by(tx, player, hand);
  const auto hit = looked_at(tx, player, RayStops::fluids_too);
  if (!hit) {
    return false;
  }
  // A point on the top of a block may be a rounding error inside it.
  const Vec3 place = hit->point + Vec3{0, 1e-6, 0};
  const Box box = collision_box(vehicle_kind_of(stack), place);
  const auto is_in_the_way = [&](EntityId other) { return can_be_hit(tx, other) && !is_spectator(tx, other); };
  if (!Collider(tx).is_free(box) || std::ranges::any_of(tx.entities_in(box), is_in_the_way) ||
      !spawn_vehicle(tx, stack, {place, {tx.get<Body>(player).rotation.yaw}})) {
    return false;
  }
  use_up_held(tx, player, hand);
  return true;
}

bool put_on_rail(Tx& tx, const ItemStack& stack, PlacedBlock rail) {
  if (!is_in<"rails">(rail.state)) {
    return false;
  }
  const double height = rail_top_blocks + (track_of(rail.state).rises ? 0.5 : 0);
  return spawn_vehicle(tx, stack, {rail.at.corner() + Vec3{0.5, height, 0.5}});
}

bool place_minecart(Tx& tx, PlacedBlock rail, const Touch& touch) {
  if (!put_on_rail(tx, held_by(tx, touch.player, touch.hand), rail)) {
    return false;
  }
  use_up_held(tx, touch.player, touch.hand);
  return true;
}

/// What is in front of the dispenser, or under that if it is air.
PlacedBlock berth_of(const View& view, PlacedBlock dispenser) {
  const PlacedBlock front = in_front_of(view, dispenser);
  return data::is_air(front.state) ? placed_at(view, front.at.below()) : front;
}

bool dispense_minecart(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& /*extra*/) {
  if (!put_on_rail(tx, stack, berth_of(tx, dispenser))) {
    return false;
  }
  stack = stack.with_count(stack.count - 1);
  return true;
}

bool dispense_boat(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& /*extra*/) {
  const PlacedBlock berth = berth_of(tx, dispenser);
  const Vec3 way = BlockPos{}.beside(data::facing(dispenser.state)).corner();
  Vec3 place = dispenser.at.center() + way * (launching_gap_blocks + data::width(vehicle_kind_of(stack)) / 2);
  place.y = berth.at.y + 1;
  if (!data::is_water(berth.state) || !spawn_vehicle(tx, stack, {place, {rotation_along(way).yaw}})) {
    return false;
  }
  stack = stack.with_count(stack.count - 1);
  return true;
}

void crush_under_boat(Tx& tx, PlacedBlock pad, EntityId entity) {
  if (is_boat(tx.get<Identity>(entity).kind)) {
    destroy_block(tx, pad.at);
  }
}

}  // namespace

void add_vehicle_items(Behaviours& behaviours) {
  behaviours.items("*_boat *_raft", {.use = launch_boat, .dispense = dispense_boat});
  behaviours.items("*minecart", {.use_on_block = place_minecart, .dispense = dispense_minecart});
  behaviours.items("carrot_on_a_stick", {.use = spur_pig});
  behaviours.blocks("lily_pad", {.entity_inside = crush_under_boat});
}

}  // namespace orrery
