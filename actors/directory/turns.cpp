#include "actors/directory/turns.hpp"

#include "actors/board.hpp"
#include "actors/coordinator.hpp"
#include "actors/directory/directory.hpp"
#include "actors/saving/autosave.hpp"
#include "runtime/base/log.hpp"
#include "runtime/base/overloaded.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/shared/scoreboard/rules.hpp"

namespace orrery::actors {

std::vector<Turn> Turns::plan(bool repeat) {
  stays_.hand_out_inputs();
  std::vector<Turn> turns;
  for (const WorldId world : roster_.active()) {
    WorldEntry& entry = *roster_.find(world);
    if (entry.between_turns()) {
      turns.push_back(plan(entry));
    } else if (repeat && entry.turn) {
      turns.push_back(*entry.turn);
    }
  }
  return turns;
}

Turn Turns::plan(WorldEntry& entry) {
  auto contents = std::make_shared<TurnContents>();
  contents->inputs = {
      {entry.id(), entry.info->name}, node_.cycle, {}, std::exchange(entry.inputs, {}), node_.beat.frozen};
  if (node_.beat.saves) {
    contents->inputs.inputs.emplace_back(Order{});
  }
  contents->viewer_updates = std::exchange(entry.viewer_updates, {});
  if (std::exchange(entry.replica, node_.shared) != node_.shared) {
    contents->inputs.results.emplace_back(results::SharedUpdated{node_.shared});
  }
  if (const Groups& groups = roster_.groups();
      std::exchange(entry.groups_edition, groups.edition()) != groups.edition()) {
    contents->inputs.results.emplace_back(groups.worlds_of(entry.info->group));
  }
  const bool free = entry.pace.detached() || staff_.settings.tick_mode == TickMode::independent;
  return entry.turn.emplace(Turn{entry.id(), ++last_turn_, entry.crew->world, free, std::move(contents)});
}

void Turns::take(TurnReport report) {
  WorldEntry* entry = roster_.find(report.world);
  if (entry == nullptr || !entry->turn || entry->turn->number != report.number) {
    return;
  }
  if (!entry->turn->free) {
    reported_.emplace(report.world, std::move(report));
    return;
  }
  const bool behind = report.took > std::max(node_.beat.period, limits::tick_period);
  act_on(std::move(report));
  if (behind && entry->between_turns()) {
    stays_.hand_out_inputs(entry->id());
    entry->crew->world.send(&WorldActor::take_turn, plan(*entry));
  }
}

void Turns::act_on_reports() {
  while (!reported_.empty()) {
    act_on_report_of(reported_.begin()->first);
  }
}

void Turns::act_on_report_of(WorldId world) {
  if (auto held = reported_.extract(world)) {
    act_on(std::move(held.mapped()));
  }
}

void Turns::act_on(TurnReport report) {
  WorldEntry& entry = *roster_.find(report.world);
  entry.turn.reset();
  entry.quarantined = report.quarantined;
  note_pace(entry, report.took);

  // An order's answer waits until the tick's departures are known, since it may have caused one.
  std::vector<reports::OrderDone> done;
  for (Report& each : report.reports) {
    act_on(entry, each, done);
  }
  for (const reports::OrderDone& order : done) {
    entry.orders.erase(order.request);
    desk_.order_done(order);
  }

  if (entry.inputs.empty() && report.tombstone) {
    erase(entry, *report.tombstone);
  } else if (entry.inputs.empty() && report.may_sleep) {
    roster_.put_to_sleep(entry);
  }
}

void Turns::act_on(WorldEntry& entry, Report& report, std::vector<reports::OrderDone>& done) {
  std::visit(
      Overloaded{
          [&](reports::Chatted& chatted) {
            if (const Client* client = clients_.find(chatted.player)) {
              log::info("<{}> {}", printable(client->name), printable(chatted.message));
              outgoing_.to_gateway.emplace_back(net::to_gateway::PlayerChat{
                  chatted.player, in_team_looks(keeper_.board(), client->name, player_name(client->name)),
                  std::move(chatted.message)});
            }
          },
          [&](const reports::GameModeChanged& changed) {
            if (const Client* client = clients_.find(changed.player)) {
              outgoing_.to_gateway.emplace_back(net::to_gateway::SetGameMode{client->session.connection, changed.mode});
            }
          },
          [&](const reports::CommandIssued& issued) { desk_.run_for_player(issued); },
          [&](reports::Announced& announced) { clients_.announce(std::move(announced.message), announced.victim); },
          [&](const reports::Killed& killed) { keeper_.take(killed); },
          [&](const reports::Perished& perished) { forget_holder(keeper_.board(), to_string(perished.entity)); },
          [&](const reports::VitalsChanged& vitals) { keeper_.take(vitals); },
          [&](const reports::NightSkipped& skipped) { desk_.skip_night(entry.info->group, skipped.day_time); },
          [&](reports::ChainFired& chain) { desk_.run_chain(entry.id(), std::move(chain)); },
          [&](reports::Kicked& kicked) { stays_.kick(kicked.player, std::move(kicked.reason)); },
          [&](reports::OrderDone& order) { done.push_back(std::move(order)); },
          [&](const reports::OrderFailed& failed) {
            entry.orders.erase(failed.request);
            outgoing_.fail(failed.request, "The command failed in world " + entry.info->name + ": " + failed.reason);
          },
          [&](reports::OrderMissed& missed) {
            entry.orders.erase(missed.order.request);
            stays_.order_missed(std::move(missed.order));
          },
          [&](const reports::Flushed& flushed) {
            entry.orders.erase(flushed.request);
            desk_.flushed(flushed.request);
          },
          [&](const reports::PlayerEntered& entered) { stays_.entered(entered.player); },
          [&](const reports::PlayerReleased& released) { stays_.released(released); },
          [&](const reports::ParcelSent& sent) { post_.post(sent); },
          [&](const reports::ParcelsSaved& saved) { post_.saved(entry.id(), saved); },
          [&](reports::ActionMissed& /*missed*/) {},
          [](const reports::Residents& /*residents*/) {},
          [](const reports::PluginAsked& /*asked*/) {},
          // These the world has dealt with itself.
          [](const reports::PlayerLoggedOut& /*report*/) {},
          [](const reports::ParcelTaken& /*report*/) {},
          [](const reports::FlushDue& /*report*/) {},
          [](const reports::DamagedChunkWanted& /*report*/) {},
      },
      report);
}

bool Turns::may_detach() const {
  // When stopping, a hung world must not keep the others from saving.
  return staff_.settings.tick_mode != TickMode::independent && (staff_.settings.detach || roster_.stopping());
}

void Turns::note_pace(WorldEntry& entry, Nanoseconds took) {
  const bool was_detached = entry.pace.detached();
  if (may_detach()) {
    entry.pace.note_tick(took);
  }
  if (entry.pace.detached() == was_detached) {
    return;
  }
  staff_.board.set_state(entry.id(), was_detached ? WorldState::awake : WorldState::detached);
  if (was_detached) {
    log::info("World {} keeps up again, and rejoins the others", entry.info->name);
  } else {
    log::warning("World {} is detached, and keeps its own clock: its tick takes {:.0f} ms, most of it in the {} phase",
                 entry.info->name, in_ms(took), name_of(entry.meter->costliest_phase()));
  }
}

void Turns::note_stall(WorldEntry& entry, Nanoseconds so_far) {
  if (so_far >= limits::hang) {
    stop_waiting_for(entry, "is hung");
  }
  if (!entry.turn || entry.turn->free || !may_detach()) {
    return;
  }
  note_pace(entry, so_far);
  entry.turn->free = true;
  staff_.coordinator.send(&Coordinator::turn_ended, entry.id());
  act_on_report_of(entry.id());
}

void Turns::stop_waiting_for(WorldEntry& entry, const std::string& trouble) {
  const std::string reason =
      "World " + entry.info->name + " " + trouble + ". The command may still take effect if it recovers";
  roster_.fail_orders(entry, reason);
  stays_.fail_orders(entry.id(), reason);
  desk_.world_deleted(entry.id(), reason);
}

void Turns::erase(WorldEntry& entry, const Tombstone& tombstone) {
  roster_.end_actors(entry);
  entry.stage = WorldEntry::Stage::erasing;
  staff_.autosave.send(&Autosave::save, changes_to_delete(entry.id(), tombstone),
                       SaveStream::Durable([directory = staff_.directory, world = entry.id(), tombstone] {
                         directory.send(&Directory::world_erased, world, tombstone);
                       }));
}

}  // namespace orrery::actors
