#include "worlds/scripts/steps.hpp"

#include <set>

#include "worlds/riding/riding.hpp"
#include "worlds/scripts/engine/plain_data.hpp"
#include "worlds/scripts/events.hpp"
#include "worlds/scripts/handlers.hpp"
#include "worlds/scripts/hooks.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/scripts/stores.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/tick/limits.hpp"
#include "worlds/tick/units.hpp"

namespace orrery::scripts {
namespace {

bool is_heard(Tx& tx, std::uint32_t hooks) {
  return (tx.scratch().heard_hooks & hooks) != 0;
}

/// A world sleeps once all is saved, which a handler that writes on each tick would put off for good.
bool is_in_use(const View& view) {
  return !view.rows<PluginTimer>().empty() || !view.rows<ForcedChunk>().empty() || !view.rows<Ticket>().empty() ||
         !view.entities_with<Player>().empty();
}

void tell_now(Tx& tx, Member& member, const Happening& happening) {
  for_each_subscriber(tx, member, happening.hook, false, [&](std::uint32_t place) {
    if (has_steps(member)) {
      run_handler(tx, member, {.place = place, .arguments = event_table(tx, happening)});
    } else {
      report_overrun(tx, member, "it has no steps left in this tick, and misses events");
    }
  });
}

void deliver_to(Tx& tx, Member& member) {
  const auto& queue = tx.rows<PluginNotice>();
  for (auto next = queue.lower_bound({member.plugin->name});
       next != queue.end() && next->first.plugin == member.plugin->name && has_steps(member);
       next = queue.lower_bound({member.plugin->name})) {
    const auto [turn, notice] = *next;
    tx.erase_row<PluginNotice>(turn);
    if (notice.hash == member.plugin->hash && tx.entity_with(notice.happening.subject) != EntityId::none) {
      run_handler(tx, member, {.place = notice.subscription, .arguments = event_table(tx, notice.happening)});
    }
  }
}

/// With a damaged chunk it never will be, so the handler runs and finds out.
bool is_ready(Tx& tx, Member& member, const ChunkSpan& span) {
  bool damaged = false;
  for (int x = span.min.x; x <= span.max.x; ++x) {
    for (int z = span.min.z; z <= span.max.z; ++z) {
      member.steps += prices::chunk;
      damaged = damaged || tx.row<DamagedChunk>({x, z}) != nullptr;
    }
  }
  const bool has_begun = tx.row<Ticket>(span.min) != nullptr && tx.row<Ticket>(span.max) != nullptr;
  return damaged ||
         ((has_begun || tx.rows<Ticket>().size() < limits::tickets) && require_chunks(tx, span.min, span.max));
}

/// Those of a plugin that is gone or off here are dropped.
void run_timers_of(Tx& tx, const std::string& plugin) {
  Member* member = member_named(tx, plugin);
  const auto& timers = tx.rows<PluginTimer>();
  PluginTurn turn{plugin};
  for (auto next = timers.lower_bound(turn); next != timers.end() && next->first.plugin == plugin &&
                                             next->first.tick <= tx.tick() && (member == nullptr || has_steps(*member));
       next = timers.upper_bound(turn)) {
    turn = next->first;
    if (member != nullptr && next->second.chunks && !is_ready(tx, *member, *next->second.chunks)) {
      continue;
    }
    const PluginTimer timer = next->second;
    erase_timer(tx, turn);
    if (member != nullptr) {
      run_handler(tx, *member, {.target = Invocation::Target::handler, .name = timer.handler, .arguments = timer.data});
    }
  }
}

bool contains(const PluginArea& area, const std::optional<Vec3>& position) {
  const BlockPos at = block_at(position.value_or(Vec3{}));
  return position && at.x >= area.min.x && at.x <= area.max.x && at.y >= area.min.y && at.y <= area.max.y &&
         at.z >= area.min.z && at.z <= area.max.z;
}

/// From where each player was when the last look was taken, which `bodies_seen` marks in the log.
void notice_areas(Tx& tx) {
  PluginWork& work = *tx.scratch().plugins;
  const auto& moves = tx.scratch().units->log().lane<ComponentChange<Body>>();
  std::map<EntityId, std::optional<Vec3>> starts;
  for (const auto& change : std::span(moves).subspan(std::exchange(work.bodies_seen, moves.size()))) {
    if (is_player(tx, change.key)) {
      starts.try_emplace(change.key, change.before ? std::optional(change.before->position) : std::nullopt);
    }
  }
  for (const auto& [player, start] : starts) {
    for (Member& member : work.members) {
      for (const PluginArea& area : member.plugin->manifest.areas) {
        if (const bool inside = contains(area, tx.get<Body>(player).position); inside != contains(area, start)) {
          queue_notice(tx, member,
                       {.hook = inside ? Hook::area_enter : Hook::area_leave,
                        .subject = uuid_or_zero(tx, player),
                        .text = area.name});
        }
      }
    }
  }
}

}  // namespace

void begin_tick(Tx& tx, bool winds_down) {
  PluginWork* work = tx.scratch().plugins.get();
  if (work == nullptr ? tx.shared().plugins != nullptr : work->stale || work->set != tx.shared().plugins) {
    review_plugins(tx);
    work = tx.scratch().plugins.get();
  }
  if (work != nullptr) {
    work->winds_down = winds_down;
    work->calls = 0;
    work->bodies_seen = 0;
    for (Member& member : work->members) {
      member = {member.plugin};
    }
  }
}

void deliver_notices(Tx& tx) {
  if (is_heard(tx, ~0U) && !tx.rows<PluginNotice>().empty()) {
    for (Member& member : tx.scratch().plugins->members) {
      deliver_to(tx, member);
    }
  }
}

void run_timers(Tx& tx) {
  const auto& timers = tx.rows<PluginTimer>();
  for (auto next = timers.begin(); next != timers.end();) {
    const std::string plugin = next->first.plugin;
    run_timers_of(tx, plugin);
    next = timers.upper_bound({plugin, UINT64_MAX, UINT64_MAX});
  }
  if (is_heard(tx, bit_of(Hook::tick)) && is_in_use(tx)) {
    for (Member& member : tx.scratch().plugins->members) {
      tell_now(tx, member, {.hook = Hook::tick});
    }
  }
}

void end_tick(Tx& tx) {
  deliver_notices(tx);
  if (is_heard(tx, bit_of(Hook::area_enter) | bit_of(Hook::area_leave))) {
    notice_areas(tx);
    deliver_notices(tx);
    // Those handlers may have moved players too. What that leads to is heard of on the next tick.
    notice_areas(tx);
  }
  const auto& queue = tx.rows<PluginNotice>();
  for (auto next = queue.begin(); next != queue.end();) {
    const PluginTurn turn = next++->first;
    if (!is_heard(tx, ~0U) || tx.scratch().plugins->winds_down || member_named(tx, turn.plugin) == nullptr) {
      tx.erase_row<PluginNotice>(turn);
    }
  }
}

void see_off(Tx& tx, EntityId player, bool quits) {
  deliver_notices(tx);
  if (is_heard(tx, bit_of(Hook::player_leave))) {
    for (Member& member : tx.scratch().plugins->members) {
      tell_now(tx, member, {.hook = Hook::player_leave, .subject = uuid_or_zero(tx, player), .flag = quits});
    }
  }
}

void see_off_travellers(Tx& tx) {
  if (!is_heard(tx, bit_of(Hook::player_leave)) ||
      tx.rows<Departure>().size() >= orrery::limits::unacknowledged_departures) {
    return;
  }
  std::vector<EntityId> leaving = tx.entities_with<Leaving>();
  leaving.resize(std::min(leaving.size(), orrery::limits::departures_per_tick));
  std::set<EntityId> travellers(leaving.begin(), leaving.end());
  for (const EntityId entity : leaving) {
    std::ranges::copy(all_riders_of(tx, entity), std::inserter(travellers, travellers.end()));
  }
  for (const EntityId traveller : travellers) {
    if (is_player(tx, traveller)) {
      see_off(tx, traveller, false);
    }
  }
}

}  // namespace orrery::scripts
