#include "worlds/riding/upkeep.hpp"

#include "worlds/entities/death.hpp"
#include "worlds/model/parcel.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/riding/seats.hpp"
#include "worlds/survival/contact/contact.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// A vehicle that has got further than this from an absent rider goes on without them.
constexpr double rejoining_blocks = 8;

/// The vehicle may be in a chunk next door that has yet to load, or still be waiting to come in.
bool may_yet_appear(const View& view, EntityId rider) {
  return !view.surrounded(chunk_at(view.get<Body>(rider).position)) ||
         view.row<Arrival>(view.get<Riding>(rider).vehicle) != nullptr;
}

bool rejoin(Tx& tx, EntityId rider) {
  const EntityId vehicle = tx.entity_with(tx.get<Riding>(rider).vehicle);
  if (vehicle == EntityId::none) {
    return may_yet_appear(tx, rider) && !is_sneaking(tx, rider);
  }
  const Vec3 gap = tx.get<Body>(vehicle).position - tx.get<Body>(rider).position;
  return gap.length_squared() < rejoining_blocks * rejoining_blocks &&
         (!is_player(tx, rider) || has_free_seat(tx, vehicle)) && remount(tx, rider, vehicle);
}

bool stays_on(const View& view, EntityId rider, EntityId vehicle) {
  const bool is_washed_off = has_eyes_in_water(view, rider) && has_kind_tag(view, vehicle, "dismounts_underwater");
  return is_fit_for_riding(view, rider) && is_fit_for_riding(view, vehicle) && !is_sneaking(view, rider) &&
         !is_washed_off;
}

}  // namespace

void review_ride(Tx& tx, EntityId rider) {
  const EntityId vehicle = vehicle_of(tx, rider);
  if (is_dead(tx, rider)) {
    leave_seat(tx, rider);
  } else if (vehicle != EntityId::none ? !stays_on(tx, rider, vehicle) : !rejoin(tx, rider)) {
    dismount(tx, rider);
  }
}

void resume_ride(Tx& tx, EntityId rider) {
  if (vehicle_of(tx, rider) == EntityId::none) {
    review_ride(tx, rider);
  }
}

void follow_vehicle(Tx& tx, EntityId vehicle) {
  forget_lost_riders(tx, vehicle);
  if (driver_of(tx, vehicle) != EntityId::none) {
    // Any velocity that was sent would take the place of the one that the driver's client works with.
    Body body = tx.get<Body>(vehicle);
    body.velocity = {};
    tx.set(vehicle, body);
  }
  if (vehicle_of(tx, vehicle) == EntityId::none) {
    carry_riders(tx, vehicle);
  }
}

}  // namespace orrery
