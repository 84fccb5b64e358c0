#include "actors/directory/seat.hpp"

#include <algorithm>
#include <numeric>

#include "actors/cluster/limits.hpp"
#include "actors/directory/directory.hpp"
#include "actors/limits.hpp"
#include "actors/plugins/start_plugins.hpp"
#include "actors/saving/autosave.hpp"
#include "actors/shared_state_actor.hpp"
#include "runtime/base/overloaded.hpp"
#include "worlds/commands/plugins/added_commands.hpp"
#include "worlds/commands/plugins/plugin_desk.hpp"

namespace orrery::actors {
namespace {

constexpr unsigned bits_numbered_by_one_seat = 40;

}  // namespace

Seat::Seat(Staff& staff, std::optional<Lease> lease, SavedServer saved, const std::vector<Member>& members,
           const std::map<LeaseId, Tenure>& holders)
    : staff_(staff),
      first_number_(lease ? lease->epoch << bits_numbered_by_one_seat : 0),
      server{saved.cycle, std::move(saved.shared), saved.last_world, lease} {
  staff.shared_state.send(&SharedStateActor::resume, server.shared, lease);
  if (const auto plugins = plugins_to_start(staff.settings.plugins, server.shared->plugins.get(), lease.has_value())) {
    // No world may tick without them while the write is on its way.
    auto first = std::make_shared<SharedState>(*server.shared);
    first->plugins = plugins;
    server.shared = std::move(first);
    staff.shared_state.send(&SharedStateActor::write, RequestId::none, SharedWrite{writes::SetPlugins{plugins}},
                            server.cycle);
  }
  keeper.start(std::move(*saved.scoreboard), *server.shared);
  attendance.take_members(members);
  for (WorldInfo& world : saved.worlds) {
    const auto holder = holders.find(lease_id_of(world.id));
    const auto member =
        std::ranges::find(members, holder != holders.end() ? holder->second : Tenure::none, &Member::tenure);
    WorldSummary summary = saved.summaries[world.id];
    summary.restless = summary.restless || holder != holders.end();
    const bool held = holder != holders.end() && member != members.end();
    roster.add(std::move(world), summary, held ? std::optional(member->node) : std::nullopt);
  }
  // Each gateway is told all of this when its node says Hello.
  outgoing.to_gateway.clear();
}

void Seat::take(NodeId from, std::uint64_t session, ToSeat& message) {
  NodeEntry* node = nodes.find(from);
  if (node == nullptr || node->session != session ||
      !(node->present || std::holds_alternative<to_seat::Hello>(message))) {
    return;
  }
  std::visit(
      [&](auto& said) {
        if constexpr (requires { said.world; }) {
          WorldEntry* entry = roster.find(said.world);
          if (entry != nullptr && entry->node == from &&
              entry->awaits_acceptance == std::holds_alternative<to_seat::Accepted>(message)) {
            news.take(*entry, said);
          }
        } else {
          take(*node, said);
        }
      },
      message);
}

void Seat::take(NodeEntry& node, to_seat::Hello& hello) {
  for (const to_seat::Attendee& attendee : attendance.take(node, hello).value_or(std::vector<to_seat::Attendee>{})) {
    take_login(node, attendee.login);
    if (attendee.guest) {
      clients.describe(*attendee.guest);
    }
  }
  expel_the_banned();
}

void Seat::take(NodeEntry& node, const to_seat::DutyChanged& changed) {
  node.duty = changed.duty;
}

void Seat::take(NodeEntry& /*node*/, const to_seat::SavingFails& failure) {
  desk.saving_failed(failure.error);
}

void Seat::take(NodeEntry& /*node*/, to_seat::ErrandDone& done) {
  cluster_desk.answered(done.request);
  if (done.failed) {
    outgoing.fail(done.request, std::move(done.note));
  } else {
    outgoing.note(done.request, std::move(done.note));
  }
}

void Seat::take(NodeEntry& node, to_seat::Load& load) {
  node.loads = std::move(load.worlds);
  node.load = std::accumulate(node.loads.begin(), node.loads.end(), 0.0,
                              [](double sum, const to_seat::WorldLoad& world) { return sum + world.share; });
  const NodeEntry& coolest = *nodes.least_loaded();
  if (coolest.duty != Duty::serving) {
    return;
  }
  for (const WorldId world : shedding_.consider(node, coolest, staff_.clock.now())) {
    if (const WorldEntry* entry = roster.find(world);
        entry != nullptr && entry->node == node.id() && migrations.can_move(*entry)) {
      migrations.start(*entry, coolest.id());
    }
  }
}

void Seat::take(NodeEntry& node, to_seat::Events& events) {
  for (net::GatewayEvent& event : events.events) {
    std::visit(Overloaded{
                   [&](const net::from_gateway::LoginRequested& login) { take_login(node, login); },
                   [&](const net::from_gateway::ReadyToPlay& ready) {
                     if (Client* client = clients.find(ready.connection)) {
                       client->ready = true;
                       client->session.settings = ready.settings;
                       stays.begin(client->uuid);
                     }
                   },
                   [&](net::from_gateway::Acted& acted) { stays.act(acted.connection, std::move(acted.action)); },
                   [&](const net::ViewerUpdate& update) { stays.update_viewer(update); },
                   [&](const net::from_gateway::Disconnected& gone) { stays.disconnect(gone.connection); },
                   [&](const net::from_gateway::Missed& missed) { stays.reenter(missed); },
                   [&](const net::Guest& guest) { clients.describe(guest); },
               },
               event);
  }
}

void Seat::take_login(const NodeEntry& node, const net::from_gateway::LoginRequested& login) {
  const SharedState& shared = *server.shared;
  auto refused = node.duty == Duty::stopping || roster.stopping() ? translate("multiplayer.disconnect.server_shutdown")
                                                                  : clients.refusal_of(shared, login);
  if (refused) {
    outgoing.to_gateway.emplace_back(net::to_gateway::Kick{login.connection, std::move(*refused)});
    return;
  }
  stays.kick(login.uuid, translate("multiplayer.disconnect.duplicate_login"));
  clients.allow(shared, login);
  staff_.shared_state.send(&SharedStateActor::player_seen, login.uuid, login.name, server.cycle);
}

void Seat::take(NodeEntry& node, to_seat::Command& command) {
  const auto done = [this, id = node.id(), number = command.number](commands::Reply reply) {
    nodes.send(id, to_node::Answered{number, std::move(reply)});
  };
  desk.run_for_console(node.id(), std::move(command.line), done, command.caller);
}

void Seat::take_shared(std::shared_ptr<const SharedState> replica) {
  if (replica->plugins != server.shared->plugins) {
    outgoing.to_gateway.emplace_back(net::to_gateway::CommandsAdded{commands::commands_of(replica->plugins.get())});
  }
  const SharedState& shared = *(server.shared = std::move(replica));
  nodes.broadcast(to_node::Shared{server.shared});
  clients.refresh_permissions(shared);
  expel_the_banned();
}

void Seat::expel_the_banned() {
  for (auto& [player, reason] : clients.expelled_by(*server.shared)) {
    stays.kick(player, std::move(reason));
  }
}

void Seat::begin_cycle() {
  to_node::Beat beat = tempo.begin_cycle(staff_.clock.now(), !roster.active().empty(),
                                         staff_.settings.rules.save_interval_ticks * limits::tick_period);
  beat.cycle = server.cycle += beat.frozen ? 0 : 1;
  nodes.broadcast(beat);
  stays.hand_out_inputs();
  if (server.lease && !beat.frozen && beat.cycle % staff_.settings.rules.save_interval_ticks == 0) {
    save_cycle();
  }
}

void Seat::save_cycle() const {
  staff_.autosave.send(&Autosave::save, under(server.lease, changes_to_save(ServerRecord{server.cycle})),
                       SaveStream::Durable());
}

void Seat::look_round() {
  const auto is_present = [](const auto& node) { return node.second.present; };
  if (std::ranges::all_of(nodes.all(), is_present) || staff_.clock.now() - began_ >= limits::wait_for_attendees) {
    stays.drop_strays();
  }
  stays.hand_out_inputs();
  if (!roster.stopping()) {
    drains.attend();
  }
}

bool Seat::server_stops() {
  const NodeEntry* willing = nodes.least_loaded();
  return willing != nullptr && willing->duty == Duty::stopping && nodes.is_present(staff_.node()) &&
         nodes.settled(staff_.clock.now());
}

bool Seat::commands_are_over() {
  if (!leaving_since_) {
    leaving_since_ = staff_.clock.now();
    in_directory_at(staff_, *leaving_since_ + limits::stop_wait_for_commands, [] {});
  }
  return !desk.busy() || staff_.clock.now() >= *leaving_since_ + limits::stop_wait_for_commands;
}

void Seat::finish() {
  desk.deliver_answers();
  if (!roster.stopping() && server_stops() && commands_are_over()) {
    roster.stop();
  }
  while (roster.stopping() && !clients.all().empty()) {
    stays.kick(clients.all().begin()->second.uuid, translate("multiplayer.disconnect.server_shutdown"));
  }
  keeper.attend(server.cycle);
  // What a gateway must know of a player goes ahead of what lets a world show them.
  if (!outgoing.to_gateway.empty()) {
    nodes.route(std::exchange(outgoing.to_gateway, {}));
  }
  roster.flush();
}

bool Seat::may_adjourn() {
  if (roster.stopping()) {
    const auto needs_no_wait = [this](WorldId world) {
      const WorldEntry& entry = *roster.find(world);
      const NodeEntry* node = entry.node ? nodes.find(*entry.node) : nullptr;
      // A node that is not stopping keeps its worlds for the next seat.
      return entry.unreadable || (node != nullptr && !node->present && node->duty != Duty::stopping);
    };
    return !desk.plugins().writing() && std::ranges::all_of(roster.active(), needs_no_wait);
  }
  const NodeEntry* own = nodes.find(staff_.node());
  if (own != nullptr && own->duty == Duty::serving) {
    leaving_since_.reset();
    return false;
  }
  return own != nullptr && nodes.refuge_from(*own) != nullptr && drains.is_empty(*own) && commands_are_over();
}

}  // namespace orrery::actors
