#include "actors/directory/directory.hpp"

#include "actors/board.hpp"
#include "actors/coordinator.hpp"
#include "actors/directory/tempo_keeper.hpp"
#include "actors/directory/turns.hpp"
#include "actors/saving/autosave.hpp"
#include "actors/shared_state_actor.hpp"
#include "runtime/base/log.hpp"
#include "runtime/base/overloaded.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::actors {

struct Directory::Parts {
  explicit Parts(Staff& node_staff) : staff(node_staff) {}

  Staff& staff;
  NodeState node;
  Outgoing outgoing;
  Roster roster{staff, outgoing};
  Scoreboard scoreboard;
  Clients clients{outgoing, scoreboard, staff.settings.max_players};
  BoardKeeper keeper{staff, scoreboard, clients, outgoing};
  Stays stays{staff, roster, clients, outgoing};
  PostOffice post{staff, roster, stays};
  TempoKeeper tempo{node.tempo, clients, outgoing};
  CommandDesk desk{staff, node, roster, clients, stays, keeper, outgoing};
  Turns turns{staff, node, roster, clients, stays, post, desk, keeper, outgoing};

  bool coordinator_rests = true;
  bool stop_asked = false;
  bool commands_waited_for = false;
  std::function<void()> stopped;
};

std::shared_ptr<Directory::Parts> Directory::make_parts(Staff& staff) {
  return std::make_shared<Parts>(staff);
}

void Directory::start(SavedServer saved) {
  parts_.node = {saved.cycle, std::move(saved.shared), saved.last_world};
  parts_.keeper.start(std::move(*saved.scoreboard), *parts_.node.shared);
  for (WorldInfo& world : saved.worlds) {
    const WorldSummary summary = saved.summaries[world.id];
    parts_.roster.add(std::move(world), summary);
  }
  staff_.board.set_ready(true);
  finish();
}

void Directory::finish() {
  parts_.desk.deliver_answers();
  parts_.keeper.attend(parts_.node.cycle);
  if (parts_.stop_asked) {
    go_on_stopping();
  }
  if (!parts_.outgoing.to_gateway.empty()) {
    staff_.gateway.post(std::exchange(parts_.outgoing.to_gateway, {}));
  }
  if (parts_.coordinator_rests && !parts_.roster.active().empty()) {
    parts_.coordinator_rests = false;
    staff_.coordinator.send(&Coordinator::resume);
  }
}

void Directory::read_gateway() {
  take_gateway_events();
  finish();
}

void Directory::take_gateway_events() {
  Stays& stays = parts_.stays;
  for (net::GatewayEvent& event : staff_.gateway.take_events()) {
    std::visit(Overloaded{
                   [&](const net::from_gateway::LoginRequested& login) { take_login(login); },
                   [&](const net::from_gateway::ReadyToPlay& ready) {
                     if (Client* client = parts_.clients.find(ready.connection)) {
                       client->ready = true;
                       client->session.settings = ready.settings;
                       stays.begin(client->uuid);
                     }
                   },
                   [&](net::from_gateway::Acted& acted) { stays.act(acted.connection, std::move(acted.action)); },
                   [&](const net::ViewerUpdate& update) { stays.update_viewer(update); },
                   [&](const net::from_gateway::Disconnected& gone) { stays.disconnect(gone.connection); },
                   [](const net::Guest& /*guest*/) {},
               },
               event);
  }
}

void Directory::take_login(const net::from_gateway::LoginRequested& login) {
  const SharedState& shared = *parts_.node.shared;
  auto refused = parts_.stop_asked ? translate("multiplayer.disconnect.server_shutdown")
                                   : parts_.clients.refusal_of(shared, login);
  if (refused) {
    parts_.outgoing.to_gateway.emplace_back(net::to_gateway::Kick{login.connection, std::move(*refused)});
    return;
  }
  parts_.stays.kick(login.uuid, translate("multiplayer.disconnect.duplicate_login"));
  parts_.clients.allow(shared, login);
  staff_.shared_state.send(&SharedStateActor::player_seen, login.uuid, login.name, parts_.node.cycle);
}

void Directory::run_command(std::string line, std::function<void(commands::Reply)> done, commands::Caller caller) {
  if (parts_.stop_asked) {
    done({false, {literal("The server is stopping")}});
    return;
  }
  parts_.desk.run_for_console(std::move(line), std::move(done), caller);
  finish();
}

void Directory::stop(std::function<void()> stopped) {
  parts_.stop_asked = true;
  parts_.stopped = std::move(stopped);
  staff_.board.set_ready(false);
  staff_.clock.send_at(staff_.clock.now() + limits::stop_wait_for_commands, staff_.directory,
                       &Directory::stop_waiting_for_commands);
  finish();
}

void Directory::stop_waiting_for_commands() {
  parts_.commands_waited_for = true;
  finish();
}

void Directory::publish_scoreboard() {
  parts_.keeper.timer_ended();
  finish();
}

void Directory::go_on_stopping() {
  Roster& roster = parts_.roster;
  if (!roster.stopping() && (!parts_.desk.busy() || parts_.commands_waited_for)) {
    roster.stop();
    while (!parts_.clients.all().empty()) {
      parts_.stays.kick(parts_.clients.all().begin()->second.uuid, translate("multiplayer.disconnect.server_shutdown"));
    }
  }
  const bool all_asleep = std::all_of(roster.active().begin(), roster.active().end(),
                                      [&roster](WorldId world) { return roster.find(world)->unreadable; });
  if (roster.stopping() && all_asleep && parts_.stopped) {
    parts_.keeper.save(std::exchange(parts_.stopped, nullptr));
  }
}

void Directory::begin_cycle() {
  plan_cycle(false);
}

void Directory::repeat_cycle() {
  plan_cycle(true);
}

void Directory::plan_cycle(bool repeat) {
  parts_.turns.act_on_reports();
  take_gateway_events();
  const TempoKeeper::Beat& beat = parts_.node.beat =
      parts_.tempo.begin_cycle(staff_.clock.now(), !parts_.roster.active().empty(),
                               staff_.settings.rules.save_interval_ticks * limits::tick_period);
  // What the gateway must know of a player has to reach it before a world can show them.
  finish();
  parts_.node.cycle += beat.frozen ? 0 : 1;
  parts_.coordinator_rests = parts_.roster.active().empty();
  staff_.coordinator.send(&Coordinator::run_cycle, parts_.turns.plan(repeat), !parts_.coordinator_rests, beat.period);
}

void Directory::end_cycle() {
  parts_.turns.act_on_reports();
  finish();
}

void Directory::turn_reported(TurnReport report) {
  parts_.turns.take(std::move(report));
  finish();
}

void Directory::world_stalled(WorldId world, Nanoseconds so_far) {
  if (WorldEntry* entry = parts_.roster.find(world)) {
    parts_.turns.note_stall(*entry, so_far);
  }
  finish();
}

void Directory::world_crashed(const std::shared_ptr<const WorldCrew>& crew, const std::string& reason) {
  parts_.turns.act_on_report_of(crew->info->id);
  WorldEntry* entry = parts_.roster.find(crew->info->id);
  if (entry != nullptr && entry->crew == crew) {
    ++entry->restarts;
    lose_world(*entry, "World " + entry->info->name + " crashed, and restarts from its last save: " + reason);
  }
  finish();
}

void Directory::lose_world(WorldEntry& entry, const std::string& reason) {
  const WorldId world = entry.id();
  log::error("{}", printable(reason));
  parts_.roster.abandon(entry, reason);
  parts_.stays.world_lost(world);
  parts_.post.deliver_again(world);
  // The newest snapshot that it handed over may still be in the queue.
  staff_.autosave.send(&Autosave::save, Changes{}, SaveStream::Durable([directory = staff_.directory, world] {
    directory.send(&Directory::lost_world_saved, world);
  }));
}

void Directory::lost_world_saved(WorldId world) {
  WorldEntry& entry = *parts_.roster.find(world);
  if (entry.unreadable && entry.inputs.empty()) {
    parts_.roster.put_to_sleep(entry);
  } else {
    parts_.roster.wake_later(entry);
  }
  parts_.stays.reclaim(world);
  finish();
}

void Directory::world_read(WorldId world, Result<SavedWorld> saved) {
  WorldEntry& entry = *parts_.roster.find(world);
  if (saved) {
    parts_.roster.start_actors(entry, std::move(*saved));
  } else {
    const std::string reason = "World " + entry.info->name + " cannot wake: " + saved.error().message;
    entry.unreadable = true;
    entry.deleting = false;
    parts_.desk.world_deleted(world, reason);
    lose_world(entry, reason);
  }
  finish();
}

void Directory::world_checked(RequestId request, const std::optional<Error>& error) {
  if (error) {
    parts_.outgoing.fail(request, "That world cannot wake: " + error->message);
  } else if (!parts_.desk.cloner().template_ready(request)) {
    parts_.outgoing.answers.push_back({request, {}});
  }
  finish();
}

void Directory::clone_saved(RequestId request, const WorldSummary& summary) {
  parts_.desk.cloner().saved(request, summary);
  finish();
}

void Directory::player_read(Uuid player, std::uint64_t reading, const Result<std::optional<PlayerRecord>>& record) {
  parts_.stays.record_read(player, reading, record);
  finish();
}

void Directory::tombstone_read(WorldId world, const Tombstone& tombstone) {
  parts_.post.settle(world, tombstone);
  finish();
}

void Directory::world_erased(WorldId world, const Tombstone& tombstone) {
  parts_.roster.remove(world);
  staff_.tracer.send(&Tracer::world_deleted, world);
  parts_.desk.world_deleted(world, std::nullopt);
  tombstone_read(world, tombstone);
}

void Directory::shared_changed(std::shared_ptr<const SharedState> replica) {
  const SharedState& shared = *(parts_.node.shared = std::move(replica));
  parts_.clients.refresh_permissions(shared);
  for (auto& [player, reason] : parts_.clients.expelled_by(shared)) {
    parts_.stays.kick(player, std::move(reason));
  }
  finish();
}

void Directory::request_saved(RequestId request, bool changed) {
  parts_.outgoing.answers.push_back({request, {.changed = changed}});
  finish();
}

void Directory::answer_with_note(RequestId request, const Result<std::string>& line) {
  if (line) {
    parts_.outgoing.answers.push_back({request, {.note = *line}});
  } else {
    parts_.outgoing.fail(request, line.error().message);
  }
  finish();
}

void Directory::saving_changed(const std::optional<std::string>& error) {
  staff_.board.set_save_error(error);
  parts_.desk.saving_changed(error);
  for (const WorldId world : parts_.roster.active()) {
    if (WorldEntry& entry = *parts_.roster.find(world); error && entry.restarting) {
      parts_.turns.stop_waiting_for(entry, "cannot restart until saving works again");
    }
  }
  finish();
}

void Directory::replaced(const std::string& /*reason*/) {
  // The lost letter may have been the coordinator's, which would wait for its answer for ever.
  plan_cycle(true);
}

}  // namespace orrery::actors
