#include "worlds/travel/departure.hpp"

#include "worlds/entities/death.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/rest/respawn.hpp"
#include "worlds/survival/rest/sleep.hpp"
#include "worlds/tick/limits.hpp"

namespace orrery {
namespace {

/// Only what means the same in any world goes along: no runtime id, and no place or target that it remembers.
EntityData packed(EntityData entity) {
  entity.drop_transient_components();
  entity.id = EntityId::none;
  return entity;
}

void post(Tx& tx, EntityData traveller, const Destination& destination, bool returning) {
  const auto* known = tx.row<Link>(destination.world);
  Link link = known != nullptr ? *known : Link{};
  ++link.sent;
  tx.put_row(destination.world, link);
  const auto parcel = std::make_shared<const Parcel>(
      Parcel{tx.info().id, link.sent, destination, packed(std::move(traveller)), returning});
  tx.put_row(ParcelKey{destination.world, link.sent}, Departure{parcel});
  tx.report(reports::ParcelSent{parcel});
}

void send_away(Tx& tx, EntityId entity, const Destination& destination) {
  if (tx.find<Player>(entity) != nullptr) {
    close_window(tx, entity);
    wake(tx, entity);
    if (is_dead(tx, entity) && !destination.placement) {
      revive(tx, entity);
    }
  }
  EntityData traveller = tx.data_of(entity);
  if (destination.crossing && destination.crossing->exit == PortalExit::respawn_point && traveller.respawn_point) {
    RespawnPoint point = *traveller.respawn_point;
    point.sought = true;
    traveller.set(point);
  }
  post(tx, std::move(traveller), destination, false);
  tx.remove(entity);
}

}  // namespace

void depart(Tx& tx, EntityId entity) {
  if (tx.rows<Departure>().size() >= limits::unacknowledged_departures) {
    tx.erase<Leaving>(entity);
    tx.emit(events::Told{entity, colored(literal("You cannot change worlds until this one has been saved."), "red")});
    return;
  }
  leave_seat(tx, entity);
  for (const EntityId rider : all_riders_of(tx, entity)) {
    if (tx.find<Leaving>(rider) != nullptr) {
      leave_seat(tx, rider);
    }
  }
  const Destination destination = tx.get<Leaving>(entity).destination;
  const std::vector<EntityId> riders = all_riders_of(tx, entity);
  // All leave in one unit, and so in one save. Parcels are taken in order, so no rider gets ahead of their vehicle.
  send_away(tx, entity, destination);
  for (const EntityId rider : riders) {
    send_away(tx, rider, destination);
  }
}

void turn_away(Tx& tx, Uuid traveller, WorldId refuge) {
  const Arrival arrival = *tx.row<Arrival>(traveller);
  const bool has_origin = arrival.origin != WorldId::none && arrival.origin != tx.info().id;
  tx.erase_row<Arrival>(traveller);
  post(tx, arrival.traveller,
       has_origin ? Destination{arrival.origin, placement_of(*arrival.traveller.body)} : Destination{refuge}, true);
}

void send_on(Tx& tx, Uuid traveller, WorldId world) {
  EntityData entity = tx.row<Arrival>(traveller)->traveller;
  tx.erase_row<Arrival>(traveller);
  post(tx, std::move(entity), Destination{world}, true);
}

void resend_departures(Tx& tx) {
  for (const auto& [key, departure] : tx.rows<Departure>()) {
    tx.report(reports::ParcelSent{departure.parcel, true});
  }
}

void forget_departures(Tx& tx, const inputs::ParcelsAcknowledged& acknowledged) {
  const auto& outbox = tx.rows<Departure>();
  for (auto next = outbox.lower_bound({acknowledged.last.receiver, 0});
       next != outbox.end() && next->first <= acknowledged.last;) {
    tx.erase_row<Departure>((next++)->first);
  }
}

void take_back(Tx& tx, const inputs::ParcelRefused& refused) {
  const auto* departure = tx.row<Departure>(refused.parcel);
  if (departure == nullptr) {
    return;
  }
  Arrival arrival{departure->parcel->traveller};
  // One that this world had turned away never stood in it.
  if (!departure->parcel->returning) {
    arrival.placement = placement_of(*arrival.traveller.body);
  }
  if (refused.session) {
    arrival.traveller.set(*refused.session);
  }
  tx.erase_row<Departure>(refused.parcel);
  tx.put_row(arrival.traveller.identity->uuid, arrival);
}

void release_player(Tx& tx, EntityId player) {
  tx.report(reports::PlayerLoggedOut{std::make_shared<const EntityData>(packed(tx.data_of(player)))});
  tx.remove(player);
}

}  // namespace orrery
