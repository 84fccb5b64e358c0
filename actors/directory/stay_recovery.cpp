// The part of Stays that finds its footing again, after the seat has moved or a link has broken.
#include <algorithm>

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
    stay.stage = resident.entered ? Stage::playing : Stage::entering;
    stay.world = world;
    stay.epoch = resident.epoch;
    stay.reading = 0;
    if (const Client* client = clients_.find(stay.connection)) {
      update_viewer({stay.connection, client->session.settings});
    }
  }
  reclaim(world);
}

void Stays::drop_strays() {
  for (auto& [player, stay] : stays_) {
    const Client* client = clients_.find(stay.connection);
    if (stay.stage != Stage::reading && (client == nullptr || client->must_reenter)) {
      stay.leaving = true;
    }
  }
}

void Stays::reenter(NodeId gateway, const std::vector<WorldId>& worlds) {
  for (auto& [player, stay] : stays_) {
    Client* client = clients_.find(player);
    // A stay that is being read for may turn out to be in any world.
    const bool affected = stay.stage == Stage::reading || std::ranges::binary_search(worlds, stay.world);
    if (client != nullptr && net::node_of(client->session.connection) == gateway && affected) {
      client->must_reenter = true;
    }
  }
  drop_strays();
}

void Stays::world_erased(WorldId world) {
  world_lost(world);
  reclaim(world);
}

}  // namespace orrery::actors
