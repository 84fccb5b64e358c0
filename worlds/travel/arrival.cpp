#include "worlds/travel/arrival.hpp"

#include "worlds/entities/relocate.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/portals/exit.hpp"
#include "worlds/scripts/hooks.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/survival/rest/respawn.hpp"
#include "worlds/travel/departure.hpp"
#include "worlds/travel/group.hpp"
#include "worlds/travel/profiles.hpp"

namespace orrery {
namespace {

/// None while the chunk is on its way.
std::optional<Placement> ready_placement(Tx& tx, const std::optional<Placement>& wanted) {
  if (wanted && tx.row<DamagedChunk>(chunk_at(wanted->position)) == nullptr) {
    return require_chunk(tx, chunk_at(wanted->position)) ? wanted : std::nullopt;
  }
  BlockPos spawn = world_spawn(tx);
  while (tx.row<DamagedChunk>(spawn.chunk()) != nullptr) {
    spawn.x += 16;
  }
  return require_chunk(tx, spawn.chunk()) ? std::optional(Placement{standing_place(tx, spawn)}) : std::nullopt;
}

/// Turns the respawn point that an arrival seeks into a placement. False while they wait, or if they have gone on.
bool seek_respawn_point(Tx& tx, Uuid traveller) {
  const auto sought = tx.row<Arrival>(traveller)->traveller.respawn_point;
  if (!sought || !sought->sought) {
    return true;
  }
  if (!require_respawn_chunks(tx, *sought)) {
    return false;
  }
  Arrival arrival = *tx.row<Arrival>(traveller);
  RespawnPoint point = *sought;
  arrival.placement = take_respawn_place(tx, point);
  point.sought = false;
  // One who logged out before they could leave has not seen their point, and keeps it.
  const bool travelled = arrival.recorded_owner == Owner::transfer;
  point.lost = !arrival.placement && (travelled || point.world == tx.info().id);
  arrival.traveller.set(point);
  tx.put_row(traveller, arrival);
  if (point.lost && home_world(tx) != tx.info().id && travelled) {
    send_on(tx, traveller, home_world(tx));
    return false;
  }
  return true;
}

/// Turns a crossing into a placement. False while the traveller waits.
bool seek_portal_exit(Tx& tx, Uuid traveller) {
  const auto crossing = tx.row<Arrival>(traveller)->crossing;
  const PortalExit exit = crossing ? crossing->exit : PortalExit::spawn;
  if (exit != PortalExit::nether_portal && exit != PortalExit::end_platform) {
    return true;
  }
  Arrival arrival = *tx.row<Arrival>(traveller);
  const auto body =
      exit == PortalExit::nether_portal ? come_out_of_nether_portal(tx, arrival) : come_out_on_end_platform(tx);
  if (!body) {
    return false;
  }
  arrival.placement = placement_of(*body);
  arrival.traveller.set(Body{.position = arrival.traveller.body->position, .velocity = body->velocity});
  arrival.crossing.reset();
  tx.put_row(traveller, std::move(arrival));
  return true;
}

/// One who set out on a vehicle comes in where that is. False while it waits too. If it is not here, they find their
/// own way.
bool seek_vehicle(Tx& tx, Uuid traveller) {
  const auto* waiting = tx.row<Arrival>(traveller);
  const auto riding = waiting->traveller.riding;
  if (!riding || waiting->recorded_owner != Owner::transfer) {
    return true;
  }
  if (const auto* body = tx.find<Body>(tx.entity_with(riding->vehicle))) {
    Arrival arrival = *waiting;
    arrival.placement = {body->position, arrival.traveller.body->rotation};
    arrival.crossing.reset();
    tx.put_row(traveller, std::move(arrival));
  }
  return tx.row<Arrival>(riding->vehicle) == nullptr;
}

void hand_to_storage(Tx& tx, EntityData player) {
  player.drop_transient_components();
  tx.report(reports::PlayerLoggedOut{std::make_shared<const EntityData>(std::move(player))});
}

void admit_player(Tx& tx, EntityData player) {
  const bool lost_respawn_point = player.respawn_point && player.respawn_point->lost;
  if (lost_respawn_point) {
    player.respawn_point = nullptr;
  }
  switch_profile(player, tx.info().group, tx.rules().game_mode);
  if (!player.session) {
    hand_to_storage(tx, std::move(player));
    return;
  }
  player.set(Stance{});
  player.set(Window{});
  if (!player.recipe_book) {
    player.set(RecipeBook{});
  }
  // Starting from the tick, a confirmation still on its way from the last world is unlikely to match.
  constexpr std::uint64_t teleport_id_range = 1U << 20U;
  player.set(ClientSync{.teleport_id = static_cast<std::int32_t>(tx.ticks_run() % teleport_id_range)});
  // A save may have caught them with a stack on the cursor.
  close_window(tx, tx.spawn(player));
  if (lost_respawn_point) {
    tx.emit(events::Told{tx.entity_with(player.identity->uuid), translate("block.minecraft.spawn.not_valid")});
  }
  tx.report(reports::PlayerEntered{player.identity->uuid});
  tx.report(reports::GameModeChanged{player.identity->uuid, player.abilities->mode});
}

}  // namespace

void take_parcel(Tx& tx, const inputs::ParcelArrived& arrived) {
  const Parcel& parcel = *arrived.parcel;
  const auto* known = tx.row<Link>(parcel.sender);
  Link link = known != nullptr ? *known : Link{};
  // A repeat is acknowledged again, since the first acknowledgement may be what was lost.
  tx.report(reports::ParcelTaken{parcel.sender});
  if (parcel.sequence != link.received + 1) {
    return;
  }
  link.received = parcel.sequence;
  tx.put_row(parcel.sender, link);
  Arrival arrival{parcel.traveller, parcel.destination.placement, parcel.returning ? WorldId::none : parcel.sender};
  arrival.crossing = parcel.destination.crossing;
  if (arrived.session) {
    arrival.traveller.set(*arrived.session);
  }
  tx.put_row(parcel.traveller.identity->uuid, std::move(arrival));
}

void take_login(Tx& tx, const inputs::Login& login) {
  Arrival arrival{login.record ? login.record->entity.value() : new_player(login.player)};
  arrival.recorded_owner = Owner::storage;
  if (login.record && login.record->world == tx.info().id) {
    arrival.placement = placement_of(*arrival.traveller.body);
  }
  const Player& before = *arrival.traveller.player;
  arrival.traveller.set(Player{login.name, before.group, before.epoch + 1});
  arrival.traveller.set(login.session);
  tx.put_row(login.player, std::move(arrival));
}

void take_resident(Tx& tx, const EntityData& player) {
  tx.put_row(player.identity->uuid, Arrival{player, placement_of(*player.body), WorldId::none, Owner::world});
}

void try_to_admit(Tx& tx, Uuid traveller) {
  const auto crossing = tx.row<Arrival>(traveller)->crossing;
  if (!seek_vehicle(tx, traveller) || !seek_respawn_point(tx, traveller) || !seek_portal_exit(tx, traveller)) {
    return;
  }
  const auto placement = ready_placement(tx, tx.row<Arrival>(traveller)->placement);
  if (!placement) {
    return;
  }
  EntityData entity = tx.row<Arrival>(traveller)->traveller;
  const bool keeps_speed = crossing && crossing->exit == PortalExit::nether_portal && !entity.player;
  entity.set(Body{placement->position, keeps_speed ? entity.body->velocity : Vec3{}, placement->rotation});
  if (is_overworld(tx)) {
    entity.portal_origin = nullptr;
  }
  const bool logs_in = tx.row<Arrival>(traveller)->recorded_owner == Owner::storage;
  tx.erase_row<Arrival>(traveller);
  if (!entity.player) {
    tx.spawn(entity);
    return;
  }
  admit_player(tx, std::move(entity));
  const auto entrance = [traveller] { return Happening{.subject = traveller}; };
  if (logs_in) {
    scripts::announce(tx, Hook::player_join, entrance);
  }
  scripts::announce(tx, Hook::player_arrive, entrance);
  if (const EntityId player = tx.entity_with(traveller); crossing && player != EntityId::none) {
    tx.emit(events::CrossedPortal{player});
  }
}

void give_up_on(Tx& tx, Uuid traveller, const std::string& reason) {
  const Arrival arrival = *tx.row<Arrival>(traveller);
  // Where the search for a portal starts, there may be rock.
  const Placement placement =
      arrival.placement && !arrival.crossing ? *arrival.placement : Placement{world_spawn(tx).center()};
  EntityData entity = arrival.traveller;
  entity.set(Body{.position = placement.position, .rotation = placement.rotation});
  tx.erase_row<Arrival>(traveller);
  if (entity.player) {
    hand_to_storage(tx, std::move(entity));
  } else {
    tx.put_row(traveller, Quarantined{std::move(entity), reason});
  }
}

}  // namespace orrery
