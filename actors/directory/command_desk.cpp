#include "actors/directory/command_desk.hpp"

#include <algorithm>

#include "actors/board.hpp"
#include "actors/directory/catalog.hpp"
#include "actors/directory/directory.hpp"
#include "actors/generation/generation.hpp"
#include "actors/saving/autosave.hpp"
#include "actors/saving/chunk_load.hpp"
#include "actors/shared_state_actor.hpp"
#include "net/protocol/boards/display_packets.hpp"
#include "runtime/base/log.hpp"
#include "runtime/telemetry/lag_report.hpp"
#include "worlds/commands/plugins/plugin_desk.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/generation/generator.hpp"

namespace orrery::actors {

CommandDesk::CommandDesk(Staff& staff, ServerState& server, Roster& roster, Clients& clients, Stays& stays,
                         BoardKeeper& keeper, ClusterDesk& cluster, Outgoing& outgoing, std::uint64_t first_number)
    : staff_(staff),
      server_(server),
      roster_(roster),
      clients_(clients),
      stays_(stays),
      keeper_(keeper),
      cluster_(cluster),
      outgoing_(outgoing),
      last_request_(first_number) {}

void CommandDesk::run(const CommandSource& source, std::string line, std::function<void(commands::Reply)> done,
                      commands::Caller caller) {
  ++commands_under_way_;
  auto finish = [this, done = std::move(done)](commands::Reply reply) {
    --commands_under_way_;
    done(std::move(reply));
  };
  runner_.run(source, std::move(line), std::move(finish), caller);
}

void CommandDesk::run_for_console(NodeId node, std::string line, std::function<void(commands::Reply)> done,
                                  commands::Caller caller) {
  const WorldInfo& world = *roster_.default_world().info;
  run({.world = world.id, .placement = {spawn_of(world).corner()}, .node = node}, std::move(line), std::move(done),
      caller);
}

void CommandDesk::skip_night(const std::string& group, std::int64_t morning) {
  if (day_time(*server_.shared, group, server_.cycle) < morning && !server_.shared->stopped_clocks.contains(group)) {
    const SharedWrite write{writes::SetClock{group, server_.cycle, morning}};
    staff_.shared_state.send(&SharedStateActor::write, RequestId::none, write, server_.cycle);
  }
}

commands::TickTimes CommandDesk::tick_times(WorldId world) const {
  const WorldStatus status = staff_.status().detail(find_world(world)->name).value_or(WorldDetail{}).status;
  return {status.tick_mean_ms, status.tick_p50_ms, status.tick_p99_ms};
}

std::vector<std::string> CommandDesk::describe_pace(std::optional<WorldId> world) const {
  return pace_report(staff_.status(), world ? std::optional(find_world(*world)->name) : std::nullopt);
}

std::vector<std::string> CommandDesk::describe_lag(std::optional<WorldId> world) const {
  return lag_report(staff_.status(), world ? std::optional(find_world(*world)->name) : std::nullopt);
}

void CommandDesk::run_for_player(const reports::CommandIssued& issued) {
  CommandSource source = issued.source;
  if (const Client* client = clients_.find(source.player.value())) {
    source.node = net::node_of(client->session.connection);
  }
  run(source, issued.line, [this, player = *issued.source.player](commands::Reply reply) {
    for (Text& line : reply.lines) {
      clients_.tell(player, std::move(line));
    }
  });
}

std::vector<commands::OnlinePlayer> CommandDesk::players() const {
  std::vector<commands::OnlinePlayer> online;
  for (const auto& [connection, client] : clients_.all()) {
    if (client.listed) {
      online.push_back({client.uuid, client.name, stays_.world_of(client.uuid).value_or(roster_.default_world().id()),
                        client.address});
    }
  }
  return online;
}

std::vector<const WorldInfo*> CommandDesk::worlds() const {
  std::vector<const WorldInfo*> infos;
  for (const auto& [world, entry] : roster_.all()) {
    infos.push_back(entry.info.get());
  }
  return infos;
}

const WorldInfo* CommandDesk::find_world(std::string_view name) const {
  const WorldEntry* entry = roster_.find(name);
  return entry != nullptr ? entry->info.get() : nullptr;
}

const WorldInfo* CommandDesk::find_world(WorldId world) const {
  const WorldEntry* entry = roster_.find(world);
  return entry != nullptr ? entry->info.get() : nullptr;
}

bool CommandDesk::awake(WorldId world) const {
  // One that waits to restart has no entities either, and a selector must not wait with it.
  return roster_.active().contains(world) && !roster_.find(world)->restarting;
}

std::vector<WorldId> CommandDesk::worlds_with_quarantine() const {
  std::vector<WorldId> found;
  for (const auto& [world, entry] : roster_.all()) {
    if (entry.quarantined > 0) {
      found.push_back(world);
    }
  }
  return found;
}

void CommandDesk::show(const std::vector<Uuid>& players, const Display& display) {
  std::vector<ConnectionId> connections;
  for (const Uuid player : players) {
    if (const Client* client = clients_.find(player)) {
      connections.push_back(client->session.connection);
    }
  }
  outgoing_.show(std::move(connections), [&](Bytes& out) { net::write_display(out, display); });
}

void CommandDesk::log(const Text& message) {
  log::info("{}", printable(plain_text(message)));
}

RequestId CommandDesk::request(commands::Request request) {
  const RequestId id{++last_request_};
  open_.try_emplace(id);
  if (roster_.stopping() && !commands::writes_plugin_values(request)) {
    // A script's backlog would keep waking the worlds that the stop is waiting for.
    outgoing_.fail(id, "The server is stopping");
  } else {
    std::visit([&](const auto& asked) { start(id, asked); }, request);
  }
  return id;
}

void CommandDesk::start(RequestId request, const commands::requests::RunTask& task) {
  open_[request].player = task.player;
  if (task.player) {
    stays_.order({request, task.player, task.task});
  } else if (const WorldEntry* entry = roster_.find(task.world); entry != nullptr && entry->deleting) {
    // A stream of commands would keep it from ever coming to rest.
    outgoing_.fail(request, "World " + entry->info->name + " is being deleted");
  } else {
    roster_.send(task.world, Order{request, std::nullopt, task.task});
  }
}

void CommandDesk::start(RequestId request, const commands::requests::WriteShared& write) {
  open_[request].waits_for_commit = true;
  staff_.shared_state.send(&SharedStateActor::write, request, *write.write, server_.cycle);
}

bool CommandDesk::admit(RequestId request, const Result<WorldInfo>& world) {
  if (!world) {
    outgoing_.fail(request, world.error().message);
    return false;
  }
  const auto is_namesake = [&](const auto& creation) { return creation.second.name == world->name; };
  if (roster_.find(world->name) != nullptr || cloner_.reserves(world->name) ||
      std::ranges::any_of(creations_, is_namesake)) {
    outgoing_.fail(request, "A world named " + world->name + " already exists");
    return false;
  }
  server_.last_world = world->id;
  return true;
}

void CommandDesk::start(RequestId request, const commands::requests::CreateWorld& create) {
  const auto world = describe_new_world(staff_.settings, next_after(server_.last_world), create.name,
                                        {.generator = create.generator, .group = create.group, .seed = create.seed});
  if (!admit(request, world)) {
    return;
  }
  answer_when_saved(request, changes_to_catalog(*world));
  if (staff_.cluster == nullptr) {
    // It can be used at once, because whatever is saved about it is queued behind this.
    roster_.add(*world, {});
  } else {
    // Another node could save a departure to it first, and the next seat would give its number to another world.
    creations_.emplace(request, *world);
  }
}

void CommandDesk::start(RequestId request, const commands::requests::CloneWorld& clone) {
  const WorldEntry* original = roster_.find(clone.original);
  if (original == nullptr || original->deleting) {
    outgoing_.fail(request, "That world was deleted");
    return;
  }
  const auto world =
      describe_clone(staff_.settings, next_after(server_.last_world), clone.name, *original->info, clone.group);
  if (admit(request, world)) {
    open_[request].waits_for_commit = true;
    cloner_.start(request, clone.original, *world);
  }
}

void CommandDesk::start(RequestId request, const commands::requests::DeleteWorld& deletion) {
  WorldEntry* entry = roster_.find(deletion.world);
  if (entry == nullptr) {
    outgoing_.fail(request, "That world was deleted");
  } else if (entry == &roster_.default_world()) {
    outgoing_.fail(request, "World " + entry->info->name + " is where players start, and cannot be deleted");
  } else {
    open_[request] = {.waits_for_commit = true, .deleting = deletion.world};
    entry->deleting = true;
    roster_.send(deletion.world, inputs::Evacuate{roster_.default_world().id()});
  }
}

void CommandDesk::start(RequestId request, const commands::requests::Flush& /*flush*/) {
  // One more than the worlds, so that the last `flushed` is this one when none is awake.
  open_[request] = {.waits_for_commit = true, .flushes_left = 1};
  for (const WorldId world : roster_.active()) {
    if (roster_.find(world)->stage != WorldEntry::Stage::erasing) {
      ++open_[request].flushes_left;
      roster_.send(world, Order{request});
    }
  }
  flushed(request);
}

void CommandDesk::start(RequestId request, const commands::requests::CheckWorld& check) {
  staff_.chunk_load.send(&ChunkLoad::check_world, check.world, request);
}

void CommandDesk::start(RequestId request, const commands::requests::Pregenerate& pregeneration) {
  if (const WorldEntry* entry = roster_.find(pregeneration.world)) {
    staff_.generation.send(&Generation::pregenerate, entry->info, pregeneration, note_for(request));
  } else {
    outgoing_.fail(request, "That world was deleted");
  }
}

std::function<void(Result<std::string>)> CommandDesk::note_for(RequestId request) const {
  return [directory = staff_.directory, request](Result<std::string> line) {
    directory.send(&Directory::answer_with_note, request, std::move(line));
  };
}

void CommandDesk::flushed(RequestId request) {
  const auto found = open_.find(request);
  if (found == open_.end() || cloner_.template_ready(request)) {
    return;
  }
  if (--found->second.flushes_left == 0) {
    keeper_.save(answer_from_autosave(request));
  }
}

void CommandDesk::answer_when_saved(RequestId request, Changes changes) {
  open_[request].waits_for_commit = true;
  staff_.autosave.send(&Autosave::save, under(server_.lease, std::move(changes)), answer_from_autosave(request));
}

std::function<void()> CommandDesk::answer_from_autosave(RequestId request) const {
  return [directory = staff_.directory, request] { directory.send(&Directory::request_saved, request, true); };
}

void CommandDesk::saved(RequestId request, bool changed) {
  if (auto created = creations_.extract(request)) {
    roster_.add(std::move(created.mapped()), {});
  }
  outgoing_.answers.push_back({request, {.changed = changed}});
}

void CommandDesk::order_done(const reports::OrderDone& done) {
  const auto found = open_.find(done.request);
  if (found != open_.end() && found->second.player) {
    stays_.answer_on_arrival(*found->second.player, done.request, {.result = done.result});
  } else {
    outgoing_.answers.push_back({done.request, {.result = done.result}});
  }
}

void CommandDesk::world_deleted(WorldId world, const std::optional<std::string>& error) {
  if (!error) {
    staff_.generation.send(&Generation::world_deleted, world);
  }
  for (const auto& [request, open] : open_) {
    if (open.deleting == world) {
      outgoing_.answers.push_back({request, {error ? std::optional(literal(*error)) : std::nullopt}});
    }
  }
}

void CommandDesk::saving_failed(const std::string& error) {
  for (const auto& [request, open] : open_) {
    if (cloner_.cancel(request)) {
      outgoing_.fail(request, "Not cloned, because saving fails: " + error);
    } else if (open.waits_for_commit) {
      outgoing_.fail(request, "Not yet saved, and kept until saving works again: " + error);
    }
  }
}

void CommandDesk::deliver_answers() {
  while (!outgoing_.answers.empty()) {
    auto [request, answer] = std::move(outgoing_.answers.front());
    outgoing_.answers.pop_front();
    if (open_.erase(request) > 0) {
      cloner_.cancel(request);
      runner_.answer(request, std::move(answer));
    }
  }
}

}  // namespace orrery::actors
