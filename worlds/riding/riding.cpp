#include "worlds/riding/riding.hpp"

#include <algorithm>
#include <utility>

#include "worlds/entities/death.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/riding/seats.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/vehicles/kinds.hpp"

namespace orrery {
namespace {

/// Bounds the work of moving one pile of riders, and the parcels that it takes through a portal.
constexpr std::size_t max_riders_in_pile = 32;

bool names_vehicle(const View& view, EntityId rider, EntityId vehicle) {
  const auto* riding = view.find<Riding>(rider);
  return riding != nullptr && riding->vehicle == view.get<Identity>(vehicle).uuid;
}

void set_riders(Tx& tx, EntityId vehicle, std::vector<EntityId> riders) {
  std::int32_t seat = 0;
  for (const EntityId rider : riders) {
    tx.set(rider, Riding{tx.get<Identity>(vehicle).uuid, seat++});
  }
  if (riders.empty()) {
    tx.erase<Riders>(vehicle);
  } else {
    tx.set(vehicle, Riders{std::move(riders)});
  }
}

bool may_mount(const View& view, EntityId rider, EntityId vehicle) {
  const auto is_ready = [&](EntityId entity) {
    return is_fit_for_riding(view, entity) && view.find<Leaving>(entity) == nullptr;
  };
  if (!is_ready(rider) || !is_ready(vehicle) || is_player(view, vehicle)) {
    return false;
  }
  for (EntityId under = vehicle; under != EntityId::none; under = vehicle_of(view, under)) {
    if (under == rider) {
      return false;
    }
  }
  return all_riders_of(view, lowest_under(view, vehicle)).size() + all_riders_of(view, rider).size() <
         max_riders_in_pile;
}

/// In front of the first rider whose seat is `seat` or further back.
void take_seat(Tx& tx, EntityId rider, EntityId vehicle, std::int32_t seat) {
  leave_seat(tx, rider);
  std::vector<EntityId> riders = riders_of(tx, vehicle);
  // A player takes the reins from a mob.
  if (!riders.empty() && is_player(tx, rider) != is_player(tx, riders.front())) {
    seat = is_player(tx, rider) ? 0 : std::max(seat, 1);
  }
  riders.insert(riders.begin() + std::clamp<std::ptrdiff_t>(seat, 0, std::ssize(riders)), rider);
  set_riders(tx, vehicle, std::move(riders));
  set_condition(tx, rider, &Condition::fallen_blocks, 0);
  carry_riders(tx, vehicle);
}

}  // namespace

EntityId vehicle_of(const View& view, EntityId rider) {
  const auto* riding = view.find<Riding>(rider);
  const EntityId vehicle = riding != nullptr ? view.entity_with(riding->vehicle) : EntityId::none;
  const auto* riders = view.find<Riders>(vehicle);
  return riders != nullptr && std::ranges::count(riders->seated, rider) > 0 ? vehicle : EntityId::none;
}

EntityId lowest_under(const View& view, EntityId entity) {
  for (EntityId under = entity; under != EntityId::none; under = vehicle_of(view, under)) {
    entity = under;
  }
  return entity;
}

std::vector<EntityId> riders_of(const View& view, EntityId vehicle) {
  const auto* riders = view.find<Riders>(vehicle);
  std::vector<EntityId> seated = riders != nullptr ? riders->seated : std::vector<EntityId>();
  std::erase_if(seated, [&](EntityId rider) { return !names_vehicle(view, rider, vehicle); });
  return seated;
}

std::vector<EntityId> all_riders_of(const View& view, EntityId vehicle) {
  std::vector<EntityId> pile = riders_of(view, vehicle);
  for (std::size_t next = 0; next < pile.size(); ++next) {
    const std::vector<EntityId> above = riders_of(view, pile[next]);
    pile.insert(pile.end(), above.begin(), above.end());
  }
  return pile;
}

EntityId driver_of(const View& view, EntityId vehicle) {
  const std::vector<EntityId> riders = riders_of(view, vehicle);
  if (riders.empty() || !is_player(view, riders.front()) || view.find<Riding>(vehicle) != nullptr) {
    return EntityId::none;
  }
  const EntityKind kind = view.get<Identity>(vehicle).kind;
  const auto obeys = species_of(kind).obeys;
  return is_boat(kind) || (obeys != nullptr && obeys(view, vehicle, riders.front())) ? riders.front() : EntityId::none;
}

bool has_free_seat(const View& view, EntityId vehicle) {
  const auto* identity = view.find<Identity>(vehicle);
  return identity != nullptr && riders_of(view, vehicle).size() < seat_count_of(identity->kind);
}

bool mount(Tx& tx, EntityId rider, EntityId vehicle) {
  if (vehicle_of(tx, rider) == vehicle || !may_mount(tx, rider, vehicle)) {
    return false;
  }
  take_seat(tx, rider, vehicle, INT32_MAX);
  return true;
}

bool remount(Tx& tx, EntityId rider, EntityId vehicle) {
  if (!may_mount(tx, rider, vehicle)) {
    return false;
  }
  take_seat(tx, rider, vehicle, tx.get<Riding>(rider).seat);
  return true;
}

void dismount(Tx& tx, EntityId rider) {
  if (tx.find<Riding>(rider) == nullptr) {
    return;
  }
  teleport_within(tx, rider, {alighting_place(tx, rider), tx.get<Body>(rider).rotation});
  if (!is_player(tx, rider)) {
    tx.set(rider, Alighted{tx.tick()});
  }
}

void throw_riders_off(Tx& tx, EntityId vehicle) {
  for (const EntityId rider : riders_of(tx, vehicle)) {
    dismount(tx, rider);
  }
}

void leave_seat(Tx& tx, EntityId rider) {
  const EntityId vehicle = vehicle_of(tx, rider);
  tx.erase<Riding>(rider);
  if (vehicle != EntityId::none) {
    forget_lost_riders(tx, vehicle);
  }
}

void forget_lost_riders(Tx& tx, EntityId vehicle) {
  set_riders(tx, vehicle, riders_of(tx, vehicle));
}

bool is_fit_for_riding(const View& view, EntityId entity) {
  return view.find<Identity>(entity) != nullptr && !is_dead(view, entity) && view.find<Expired>(entity) == nullptr &&
         view.find<Sleeping>(entity) == nullptr && !is_spectator(view, entity);
}

}  // namespace orrery
