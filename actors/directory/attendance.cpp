#include "actors/directory/attendance.hpp"

#include <algorithm>

#include "actors/cluster/limits.hpp"
#include "actors/limits.hpp"
#include "runtime/base/log.hpp"
#include "worlds/commands/plugins/added_commands.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::actors {

void Attendance::take_members(const std::vector<Member>& members) {
  std::erase_if(nodes_.all(), [&](const auto& known) {
    NodeEntry& node = *nodes_.find(known.first);
    if (std::ranges::find(members, node.member.tenure, &Member::tenure) != members.end()) {
      return false;
    }
    lose_touch(node);
    const std::vector<WorldId> worlds = roster_.worlds_on(node.id());
    if (!worlds.empty()) {
      log::warning("Node {} is gone, and its {} world(s) start elsewhere from their last save", node.member.name,
                   worlds.size());
      ++staff_.failovers;
    }
    for (const WorldId world : worlds) {
      news_.start_elsewhere(*roster_.find(world));
    }
    return true;
  });
  for (const Member& member : members) {
    nodes_.all().try_emplace(member.node, NodeEntry{.member = member, .known_since = staff_.clock.now()});
  }
}

void Attendance::summon(NodeId node) {
  NodeEntry* entry = nodes_.find(node);
  const Nanoseconds now = staff_.clock.now();
  // A new summons ends the session of the last, so a Hello that is on its way gets time to come.
  if (entry == nullptr || entry->present || (entry->session != 0 && now - entry->summoned_at < limits::summons_retry)) {
    return;
  }
  entry->session = ++last_session_;
  entry->summoned_at = now;
  entry->outbox.clear();
  entry->outbox.emplace_back(to_node::Summons{server_.lease, entry->member.tenure});
}

void Attendance::unlinked(NodeId node) {
  if (NodeEntry* entry = nodes_.find(node)) {
    lose_touch(*entry);
  }
}

void Attendance::lose_touch(NodeEntry& node) {
  node.session = 0;
  node.outbox.clear();
  if (!std::exchange(node.present, false)) {
    return;
  }
  for (const WorldId world : roster_.worlds_on(node.id())) {
    WorldEntry& entry = *roster_.find(world);
    news_.cut_off(entry,
                  "The node of world " + entry.info->name + " is out of reach. The command may or may not have run");
    entry.unaccounted = true;
  }
  for (const ConnectionId connection : clients_.connections_at(node.id())) {
    stays_.disconnect(connection);
  }
  lost_.insert(node.id());
  desk_.node_lost(node.id());
}

std::optional<std::vector<to_seat::Attendee>> Attendance::take(NodeEntry& node, const to_seat::Hello& hello) {
  const auto may_have = [&](const to_seat::HeldWorld& held) {
    const WorldEntry* entry = roster_.find(held.world);
    return entry != nullptr && entry->node.value_or(node.id()) == node.id();
  };
  // It is erasing that world or letting it go. If that does not end, the node gives up its tenure.
  if (node.present || !std::ranges::all_of(hello.worlds, may_have)) {
    return std::nullopt;
  }
  // Its worlds are not to stop with this seat's. It waits for the next.
  if (roster_.stopping() && hello.duty != Duty::stopping) {
    return std::nullopt;
  }
  node.present = true;
  node.duty = hello.duty;
  brief(node);

  const std::vector<WorldId> given = roster_.worlds_on(node.id());
  std::set<WorldId> gone(given.begin(), given.end());
  for (const to_seat::HeldWorld& held : hello.worlds) {
    WorldEntry& entry = *roster_.find(held.world);
    roster_.adopt(entry, node.id(), held.life);
    roster_.remind(entry);
    gone.erase(held.world);
  }
  for (const WorldId world : gone) {
    news_.start_elsewhere(*roster_.find(world));
  }

  const bool was_lost = lost_.erase(node.id()) > 0;
  std::vector<to_seat::Attendee> unanswered;
  for (const to_seat::Attendee& attendee : hello.attendees) {
    const auto& login = attendee.login;
    if (attendee.wire_id == 0) {
      unanswered.push_back(attendee);
    } else if (clients_.readmit(*server_.shared, attendee)) {
      stays_.begin(login.uuid);
      if (was_lost && attendee.listed) {
        clients_.announce_arrival(login.name);
      }
    } else {
      outgoing_.to_gateway.emplace_back(
          net::to_gateway::Kick{login.connection, translate("multiplayer.disconnect.duplicate_login")});
    }
  }
  outgoing_.to_gateway.emplace_back(clients_.guests_of(node.id()));
  return unanswered;
}

void Attendance::brief(NodeEntry& node) {
  nodes_.send(node.id(), to_node::Shared{server_.shared});
  nodes_.send(node.id(),
              to_node::Beat{.cycle = server_.cycle, .frozen = server_.tempo.frozen, .period = limits::tick_period});
  net::to_gateway::WorldsNamed worlds;
  for (const auto& [world, entry] : roster_.all()) {
    worlds.names.push_back(entry.info->name);
  }
  to_node::Orders orders;
  orders.orders.emplace_back(std::move(worlds));
  if (const auto& plugins = server_.shared->plugins) {
    orders.orders.emplace_back(net::to_gateway::CommandsAdded{commands::commands_of(plugins.get())});
  }
  for (const auto& [id, other] : nodes_.all()) {
    if (other.present && id != node.id()) {
      orders.orders.emplace_back(clients_.guests_of(id));
    }
  }
  nodes_.send(node.id(), std::move(orders));
  keeper_.send_names();
}

}  // namespace orrery::actors
