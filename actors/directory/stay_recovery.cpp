// The part of Stays that finds its footing again, after the seat has moved or a link has broken.
#include "actors/directory/stays.hpp"

namespace orrery::actors {

void Stays::adopt(WorldId world, const reports::Residents& residents) {
  for (const reports::Resident& resident : residents.players) {
    Stay& stay = stays_[resident.player];
    // One who has been followed here since the roll call was asked for is known already.
    if (stay.stage != Stage::reading && stay.stage != Stage::reclaiming) {
      continue;
    }
    stay.connection = resident.session ? resident.session->connection : ConnectionId::none;
    stay.visit = resident.session ? resident.session->visit : 0;
    stay.stage = Stage::entering;
    stay.world = world;
    stay.epoch = resident.epoch;
    stay.reading = 0;
    for (const net::ViewerUpdate& update : stay.updates) {
      pass_on(stay, update);
    }
    if (resident.entered) {
      entered(resident.player);
    }
  }
  reclaim(world);
}

void Stays::drop_strays() {
  for (auto& [player, stay] : stays_) {
    if (stay.stage != Stage::reading && clients_.find(stay.connection) == nullptr) {
      stay.leaving = true;
    }
  }
}

void Stays::reenter(const net::from_gateway::Missed& missed) {
  const Client* client = clients_.find(missed.connection);
  Stay* stay = client != nullptr ? find(client->uuid) : nullptr;
  if (stay != nullptr && stay->connection == missed.connection && stay->visit == missed.visit) {
    stay->leaving = true;
  }
}

void Stays::world_erased(WorldId world) {
  world_lost(world);
  reclaim(world);
}

}  // namespace orrery::actors
