#include "actors/directory/world_news.hpp"

#include "runtime/base/log.hpp"
#include "runtime/base/overloaded.hpp"
#include "worlds/commands/plugins/plugin_desk.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/shared/scoreboard/rules.hpp"

namespace orrery::actors {

void WorldNews::take(WorldEntry& entry, const to_seat::Awoke& awoke) {
  roster_.remind(entry);
  migrations_.take(awoke);
}

void WorldNews::take(WorldEntry& entry, to_seat::Reported& reported) {
  entry.quarantined = reported.summary.quarantined;
  entry.batches_taken = reported.batches;

  // An order's answer waits until the tick's departures are known, since it may have caused one.
  std::vector<reports::OrderDone> done;
  for (Report& report : reported.reports) {
    act_on(entry, report, done);
  }
  for (const reports::OrderDone& order : done) {
    entry.orders.erase(order.request);
    desk_.order_done(order);
  }

  const bool elsewhere = entry.node != staff_.node();
  const bool may_end = reported.at_rest && !(reported.has_tombstone && desk_.cloner().puts_off_erasing(entry.id()));
  if (may_end && roster_.end_if_idle(entry, reported.has_tombstone)) {
    migrations_.fell_asleep(entry);
    if (elsewhere) {
      roster_.post_summary(entry, reported.summary);
    }
  }
}

void WorldNews::act_on(WorldEntry& entry, Report& report, std::vector<reports::OrderDone>& done) {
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
          [&](reports::ActionMissed& missed) { stays_.action_missed(std::move(missed)); },
          [&](const reports::Residents& residents) {
            if (entry.unaccounted && residents.roll_call == nodes_.find(entry.node.value())->session) {
              roster_.account_for(entry);
              stays_.adopt(entry.id(), residents);
            }
          },
          [&](const reports::PluginAsked& asked) { desk_.plugins().take(entry.id(), asked); },
          // These the world has dealt with itself.
          [](const reports::PlayerLoggedOut& /*report*/) {},
          [](const reports::ParcelTaken& /*report*/) {},
          [](const reports::FlushDue& /*report*/) {},
          [](const reports::DamagedChunkWanted& /*report*/) {},
      },
      report);
}

void WorldNews::cut_off(WorldEntry& entry, const std::string& reason) {
  migrations_.abort(entry.id(), reason);
  roster_.abandon(entry, reason);
  stays_.world_lost(entry.id());
  post_.deliver_again(entry.id());
}

void WorldNews::start_elsewhere(WorldEntry& entry) {
  roster_.unplace(entry);
  stays_.reclaim(entry.id());
}

void WorldNews::take(WorldEntry& entry, const to_seat::Lost& lost) {
  entry.life = lost.life;
  if (lost.unreadable) {
    entry.unreadable = true;
    entry.deleting = false;
    desk_.world_deleted(entry.id(), lost.reason);
  } else {
    ++entry.restarts;
  }
  cut_off(entry, lost.reason);
}

void WorldNews::take(WorldEntry& entry, const to_seat::Settled& /*settled*/) {
  // Otherwise it was lost in an earlier session, whose inputs it may since have been given.
  if (!entry.restarting) {
    return;
  }
  roster_.account_for(entry);
  if (entry.unreadable) {
    roster_.end_if_idle(entry, false);
  }
  stays_.reclaim(entry.id());
}

void WorldNews::take(WorldEntry& /*entry*/, const to_seat::Erased& erased) {
  roster_.remove(erased.world);
  desk_.world_deleted(erased.world, std::nullopt);
  post_.settle(erased.world, erased.tombstone);
  stays_.world_erased(erased.world);
}

void WorldNews::take(WorldEntry& entry, const to_seat::Stuck& stuck) {
  const std::string reason =
      "World " + entry.info->name + " " + stuck.trouble + ". The command may still take effect if it recovers";
  roster_.fail_orders(entry, reason);
  stays_.fail_orders(entry.id(), reason);
  desk_.world_deleted(entry.id(), reason);
}

void WorldNews::take(WorldEntry& entry, to_seat::Left& left) {
  if (!migrations_.take(entry, std::move(left))) {
    cut_off(entry, "World " + entry.info->name + " starts from its last save, since its move was interrupted");
    start_elsewhere(entry);
  }
}

}  // namespace orrery::actors
