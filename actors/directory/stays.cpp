#include "actors/directory/stays.hpp"

#include <algorithm>

#include "actors/limits.hpp"
#include "actors/saving/chunk_load.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::actors {

Stays::Stay* Stays::find(Uuid player) {
  const auto found = stays_.find(player);
  return found != stays_.end() ? &found->second : nullptr;
}

void Stays::begin(Uuid player) {
  const Client* client = clients_.find(player);
  if (client != nullptr && client->ready && find(player) == nullptr) {
    stays_[player] = {
        .connection = client->session.connection, .reading = ++last_reading_, .accountings = roster_.accountings()};
    staff_.chunk_load.send(&ChunkLoad::load_player, player, last_reading_);
  }
}

void Stays::record_read(Uuid player, std::uint64_t reading, const Result<std::optional<PlayerRecord>>& record) {
  Stay* stay = find(player);
  if (stay == nullptr || stay->reading != reading) {
    return;
  }
  Client& client = *clients_.find(stay->connection);
  const WorldEntry* named = record && *record ? roster_.find((*record)->world) : nullptr;
  if (stay->accountings != roster_.accountings() || roster_.default_world().unaccounted ||
      (named != nullptr && named->unaccounted)) {
    // A login is not saved at once, so they may be in one of these two worlds whatever the record says.
    read_again(player, *stay);
  } else if (!record) {
    log::error("{} cannot log in: {}", printable(client.name), record.error().message);
    kick(player, literal("Your saved player cannot be read. It has been kept; please tell an operator."));
  } else if (!*record || ((*record)->owner == Owner::storage && !may_be_written_again(named))) {
    log_in(*stay, client, *record);
  } else if (named != nullptr && named->unreadable) {
    kick(player, literal("The world that you were in is damaged. It has been kept; please tell an operator."));
  } else if (!client.listed && ++stay->reads > limits::player_reads) {
    kick(player, literal("The world that you were in has not yet recovered. Please try again later."));
  } else {
    // After a crash. The owner finds the player without a connection, and hands them to storage.
    roster_.wake((*record)->world);
    read_again(player, *stay);
  }
}

/// A commit whose answer was lost is repeated. That is harmless to a player who logs in to the world that made it, but
/// the player of a world that is being deleted would go to another, whose node might save them first.
bool Stays::may_be_written_again(const WorldEntry* world) const {
  return staff_.cluster != nullptr && world != nullptr && world->deleting;
}

void Stays::read_again(Uuid player, Stay& stay) {
  stay.accountings = roster_.accountings();
  staff_.clock.send_at(staff_.clock.now() + limits::first_retry, staff_.chunk_load, &ChunkLoad::load_player, player,
                       stay.reading);
}

void Stays::log_in(Stay& stay, Client& client, const std::optional<PlayerRecord>& record) {
  const WorldEntry* world = record ? roster_.find(record->world) : nullptr;
  if (world == nullptr || world->deleting || world->unreadable) {
    world = &roster_.default_world();
  }
  if (world->unreadable) {
    roster_.wake(world->id());
    kick(client.uuid, literal("The server cannot read its first world; please tell an operator."));
    return;
  }
  stay.stage = Stage::entering;
  stay.world = world->id();
  stay.epoch = (record ? record->epoch : 0) + 1;
  stay.visit = ++client.session.visit;
  clients_.list(client);
  roster_.send(stay.world, inputs::Login{client.uuid, client.name, client.session, record});
}

void Stays::entered(Uuid player) {
  Stay* stay = find(player);
  if (stay == nullptr || stay->stage != Stage::entering) {
    return;
  }
  stay->stage = Stage::playing;
  stay->parcel.reset();
  for (auto& answer : std::exchange(stay->answers, {})) {
    outgoing_.answers.push_back(std::move(answer));
  }
  // They may have changed on the way.
  if (const Client* client = clients_.find(stay->connection)) {
    update_viewer({stay->connection, client->session.settings});
  }
}

void Stays::released(const reports::PlayerReleased& released) {
  const Stay* stay = find(released.player);
  if (stay != nullptr && stay->epoch == released.epoch && stay->stage != Stage::reclaiming) {
    end(released.player);
  }
}

void Stays::end(Uuid player) {
  Stay stay = std::move(stays_.extract(player).mapped());
  for (const Input& input : stay.held) {
    if (const auto* order = std::get_if<Order>(&input)) {
      outgoing_.fail_for_lack_of_player(order->request);
    }
  }
  std::move(stay.answers.begin(), stay.answers.end(), std::back_inserter(outgoing_.answers));
  begin(player);
}

void Stays::disconnect(ConnectionId connection) {
  const Client* client = clients_.find(connection);
  if (client == nullptr) {
    return;
  }
  const Uuid player = client->uuid;
  clients_.remove(connection);
  Stay* stay = find(player);
  if (stay != nullptr && stay->stage == Stage::reading) {
    end(player);
  } else if (stay != nullptr) {
    stay->leaving = true;
  }
}

void Stays::kick(Uuid player, Text reason) {
  if (const Client* client = clients_.find(player)) {
    outgoing_.to_gateway.emplace_back(net::to_gateway::Kick{client->session.connection, std::move(reason)});
    disconnect(client->session.connection);
  }
}

void Stays::parcel_sent(const std::shared_ptr<const Parcel>& parcel) {
  const auto& player = parcel->traveller.player;
  Stay* stay = player ? find(parcel->traveller.identity->uuid) : nullptr;
  if (stay == nullptr || stay->epoch != player->epoch || stay->stage == Stage::reclaiming) {
    return;
  }
  stay->world = parcel->destination.world;
  stay->parcel = parcel;
  // A logout that came too late for the old world is made up for by arriving without a session.
  if (stay->stage != Stage::releasing) {
    stay->stage = Stage::entering;
  }
}

std::optional<Session> Stays::session_for(const std::shared_ptr<const Parcel>& parcel, WorldId world) {
  Stay* stay = find(parcel->traveller.identity->uuid);
  if (stay == nullptr || stay->parcel != parcel) {
    return std::nullopt;
  }
  stay->world = world;
  Client* client = clients_.find(stay->connection);
  // One who is leaving may still have their client, or have it again, and enters anew once they are saved.
  if (client == nullptr || stay->leaving) {
    return std::nullopt;
  }
  stay->visit = ++client->session.visit;
  return client->session;
}

void Stays::world_lost(WorldId world) {
  for (auto& [player, stay] : stays_) {
    if (stay.world == world) {
      stay.stage = Stage::reclaiming;
      stay.parcel.reset();
    }
  }
}

void Stays::reclaim(WorldId world) {
  std::vector<Uuid> waiting;
  for (const auto& [player, stay] : stays_) {
    if (stay.world == world && stay.stage == Stage::reclaiming) {
      waiting.push_back(player);
    }
  }
  for (const Uuid player : waiting) {
    end(player);
  }
}

std::optional<WorldId> Stays::world_of(Uuid player) const {
  const auto found = stays_.find(player);
  if (found == stays_.end() || found->second.leaving || found->second.world == WorldId::none) {
    return std::nullopt;
  }
  return found->second.world;
}

bool Stays::is_playing(Uuid player) const {
  const auto found = stays_.find(player);
  return found != stays_.end() && found->second.stage == Stage::playing && !found->second.leaving;
}

}  // namespace orrery::actors
