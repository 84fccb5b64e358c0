#include "worlds/travel/roll_call.hpp"

#include "worlds/model/events.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/travel/departure.hpp"

namespace orrery {
namespace {

reports::Resident resident_of(const EntityData& player, bool entered) {
  return {player.identity->uuid, player.player->epoch, player.session ? std::optional(*player.session) : std::nullopt,
          entered};
}

void repeat_to_client(Tx& tx, EntityId player) {
  tx.emit(events::PlayerInDoubt{player});
  if (ClientSync sync = tx.get<ClientSync>(player); !sync.teleport_confirmed) {
    ++sync.teleport_id;
    tx.set(player, sync);
  }
}

}  // namespace

void answer_roll_call(Tx& tx, std::uint64_t number) {
  reports::Residents residents{number};
  for (const EntityId player : tx.entities_with<Player>()) {
    residents.players.push_back(resident_of(tx.data_of(player), true));
    repeat_to_client(tx, player);
  }
  for (const auto& [uuid, arrival] : tx.rows<Arrival>()) {
    if (arrival.traveller.player) {
      residents.players.push_back(resident_of(arrival.traveller, false));
    }
  }
  tx.report(std::move(residents));
  resend_departures(tx);
}

}  // namespace orrery
