#include "actors/directory/board_keeper.hpp"

#include <algorithm>
#include <iterator>

#include "actors/directory/directory.hpp"
#include "actors/limits.hpp"
#include "actors/shared_state_actor.hpp"
#include "net/protocol/boards/boss_bar_packets.hpp"
#include "net/protocol/boards/scoreboard_packets.hpp"
#include "runtime/tick/hasher.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/shared/scoreboard/rules.hpp"

namespace orrery::actors {
namespace {

Uuid uuid_of_bar(const BossBar& bar) {
  return {Hasher::of(bar.name, 1), Hasher::of(bar.name, 2)};
}

BossBarLooks looks_of_bar(const BossBar& bar) {
  const double progress = bar.max > 0 ? static_cast<double>(bar.value) / bar.max : 0;
  return {bar.title, static_cast<float>(std::clamp(progress, 0.0, 1.0)), bar.color, bar.style};
}

std::vector<Uuid> viewers_of(const std::optional<BossBar>& bar) {
  return bar && bar->visible ? bar->players : std::vector<Uuid>{};
}

std::vector<Uuid> all_but(const std::vector<Uuid>& players, const std::vector<Uuid>& excepted) {
  std::vector<Uuid> rest;
  std::set_difference(players.begin(), players.end(), excepted.begin(), excepted.end(), std::back_inserter(rest));
  return rest;
}

template <class Entry>
bool adds_or_removes(const ScoreboardChanges& changes) {
  const auto& list = changes.of<Entry>();
  return std::any_of(list.begin(), list.end(), [](const auto& change) { return !change.before || !change.after; });
}

}  // namespace

void BoardKeeper::start(Scoreboard saved, const SharedState& shared) {
  board_ = std::move(saved);
  allegiances_ = shared.allegiances;
  send_names();
}

void BoardKeeper::attend(std::uint64_t cycle) {
  cycle_ = cycle;
  if (const std::vector<ConnectionId> newcomers = clients_.take_newcomers(); !newcomers.empty()) {
    publish();
    welcome(newcomers);
    send_allegiances();
  }
  if (board_.has_changes() && !std::exchange(timer_set_, true)) {
    staff_.clock.send_at(staff_.clock.now() + limits::scoreboard_news_delay, staff_.directory,
                         &Directory::publish_scoreboard);
  }
}

void BoardKeeper::timer_ended() {
  timer_set_ = false;
  publish();
}

void BoardKeeper::save(std::function<void()> durable) {
  publish();
  staff_.shared_state.send(&SharedStateActor::save_scoreboard, std::move(durable));
}

void BoardKeeper::take(const reports::Killed& killed) {
  const bool was_player = killed.victim.kind == entity_kinds::player;
  if (const Client* victim = clients_.find(killed.victim.uuid)) {
    count_for(board_, Criterion::deaths, victim->name);
  }
  if (const Client* killer = killed.killer ? clients_.find(*killed.killer) : nullptr) {
    count_for(board_, Criterion::kills, killer->name);
    if (was_player) {
      count_for(board_, Criterion::player_kills, killer->name);
    }
  }
}

void BoardKeeper::take(const reports::VitalsChanged& vitals) {
  if (const Client* client = clients_.find(vitals.player)) {
    measure_for(board_, Criterion::health, client->name, vitals.health);
    measure_for(board_, Criterion::food, client->name, vitals.food);
    measure_for(board_, Criterion::level, client->name, vitals.level);
  }
}

void BoardKeeper::publish() {
  if (!board_.has_changes()) {
    return;
  }
  ScoreboardChanges changes = board_.take_changes();
  std::vector<ConnectionId> informed;
  for (const auto& [connection, client] : clients_.all()) {
    if (client.has_scoreboard) {
      informed.push_back(connection);
    }
  }
  outgoing_.show(std::move(informed), [&](Bytes& out) { net::write_scoreboard_news(out, board_, changes); });
  for (const auto& change : changes.of<BossBar>()) {
    send_bar_news(change);
  }
  if (!changes.of<Objective>().empty() || adds_or_removes<Team>(changes) || adds_or_removes<BossBar>(changes)) {
    send_names();
  }
  if (!changes.of<Team>().empty() || !changes.of<TeamMember>().empty()) {
    send_allegiances();
  }
  staff_.shared_state.send(&SharedStateActor::write_scoreboard,
                           std::make_shared<const ScoreboardChanges>(std::move(changes)));
}

void BoardKeeper::send_bar_news(const EntryChange<BossBar>& change) {
  const BossBar& bar = change.either();
  const Uuid id = uuid_of_bar(bar);
  const std::vector<Uuid> before = viewers_of(change.before);
  const std::vector<Uuid> after = viewers_of(change.after);
  const std::vector<Uuid> joined = all_but(after, before);
  outgoing_.show(informed_among(all_but(before, after)), [&](Bytes& out) { net::write_boss_bar_hidden(out, id); });
  outgoing_.show(informed_among(joined), [&](Bytes& out) { net::write_boss_bar_shown(out, id, looks_of_bar(bar)); });
  outgoing_.show(informed_among(all_but(after, joined)), [&](Bytes& out) {
    net::write_boss_bar_changed(out, id, looks_of_bar(change.before.value()), looks_of_bar(bar));
  });
}

void BoardKeeper::send_names() {
  commands::ScoreboardNames names;
  for (const Objective& objective : board_.all<Objective>()) {
    names.objectives.push_back(objective.name);
    if (objective.criterion == Criterion::trigger) {
      names.triggers.push_back(objective.name);
    }
  }
  for (const Team& team : board_.all<Team>()) {
    names.teams.push_back(team.name);
  }
  for (const BossBar& bar : board_.all<BossBar>()) {
    names.boss_bars.push_back(bar.name);
  }
  outgoing_.to_gateway.emplace_back(net::to_gateway::ScoreboardNamed{std::move(names)});
}

void BoardKeeper::send_allegiances() {
  Allegiances now;
  for (const auto& [connection, client] : clients_.all()) {
    if (const Team* team = board_.team_of(client.name)) {
      now[client.uuid] = {team->name, team->friendly_fire};
    }
  }
  if (std::exchange(allegiances_, now) != now) {
    staff_.shared_state.send(&SharedStateActor::write, RequestId::none,
                             SharedWrite{writes::SetAllegiances{std::move(now)}}, cycle_);
  }
}

void BoardKeeper::welcome(const std::vector<ConnectionId>& newcomers) {
  outgoing_.show(newcomers, [this](Bytes& out) { net::write_scoreboard(out, board_); });
  for (const ConnectionId connection : newcomers) {
    Client& client = *clients_.find(connection);
    client.has_scoreboard = true;
    outgoing_.show({connection}, [&](Bytes& out) {
      for (const BossBar& bar : board_.all<BossBar>()) {
        if (bar.visible && std::binary_search(bar.players.begin(), bar.players.end(), client.uuid)) {
          net::write_boss_bar_shown(out, uuid_of_bar(bar), looks_of_bar(bar));
        }
      }
    });
  }
}

std::vector<ConnectionId> BoardKeeper::informed_among(const std::vector<Uuid>& players) {
  std::vector<ConnectionId> connections;
  for (const Uuid player : players) {
    if (const Client* client = clients_.find(player); client != nullptr && client->has_scoreboard) {
      connections.push_back(client->session.connection);
    }
  }
  return connections;
}

}  // namespace orrery::actors
