#include "actors/hosting/reception.hpp"

#include <algorithm>

#include "actors/cluster/guests.hpp"
#include "actors/cluster/limits.hpp"
#include "actors/limits.hpp"
#include "runtime/base/overloaded.hpp"

namespace orrery::actors {
namespace {

/// No session gives one connection this many visits.
constexpr std::uint32_t visits_per_session = 1U << 20U;

}  // namespace

Reception::Visitor* Reception::find(ConnectionId connection) {
  const auto found = visitors_.find(connection);
  return found != visitors_.end() ? &found->second : nullptr;
}

bool Reception::note(const net::GatewayEvent& event) {
  using namespace net::from_gateway;
  std::visit(Overloaded{
                 [&](const LoginRequested& login) { visitors_[login.connection].attendee.login = login; },
                 [&](const ReadyToPlay& ready) { visitors_.at(ready.connection).attendee.settings = ready.settings; },
                 [&](const Disconnected& gone) { visitors_.erase(gone.connection); },
                 [&](const net::Guest& guest) {
                   if (Visitor* visitor = find(guest.connection)) {
                     visitor->attendee.guest = guest;
                   }
                 },
                 [&](const net::ViewerUpdate& update) {
                   if (Visitor* visitor = find(update.connection)) {
                     visitor->answers.insert_or_assign(update.what.index(), update);
                   }
                 },
                 [](const auto& /*passing*/) {},
             },
             event);
  return !std::holds_alternative<Acted>(event) && !std::holds_alternative<net::ViewerUpdate>(event);
}

void Reception::read_gateway() {
  std::vector<net::GatewayEvent> events = staff_.gateway.take_events();
  for (net::GatewayEvent& event : events) {
    if (!note(event) && !uplink_.is_open() && held_.size() < limits::events_held) {
      held_.push_back(std::move(event));
    }
  }
  if (!events.empty()) {
    uplink_.send(to_seat::Events{std::move(events)});
  }
}

void Reception::take(to_node::Orders orders) {
  for (const net::GatewayOrder& order : orders.orders) {
    const auto* allow = std::get_if<net::to_gateway::Allow>(&order);
    const auto* list = std::get_if<net::to_gateway::List>(&order);
    if (Visitor* allowed = allow != nullptr ? find(allow->connection) : nullptr) {
      allowed->attendee.wire_id = allow->wire_id;
    } else if (Visitor* listed = list != nullptr ? find(list->connection) : nullptr) {
      listed->attendee.listed = true;
    } else if (const auto home = home_of_guests(order)) {
      guests_told_at_[*home] = staff_.clock.now();
    }
  }
  staff_.gateway.post(std::move(orders.orders));
}

void Reception::keep_guests_of(const std::vector<Member>& members, Nanoseconds moment) {
  std::erase_if(guests_told_at_, [&](const auto& told) {
    const bool gone = told.second < moment && std::ranges::find(members, told.first, &Member::node) == members.end();
    if (gone) {
      staff_.gateway.post({net::to_gateway::GuestsOf{told.first}});
    }
    return gone;
  });
}

std::vector<to_seat::Attendee> Reception::introduce() {
  std::vector<to_seat::Attendee> attendees;
  for (auto& [connection, visitor] : visitors_) {
    visitor.attendee.visit += visits_per_session;
    attendees.push_back(visitor.attendee);
  }
  return attendees;
}

void Reception::catch_up() {
  for (const auto& [connection, visitor] : visitors_) {
    for (const auto& [kind, update] : visitor.answers) {
      held_.emplace_back(update);
    }
  }
  uplink_.send(to_seat::Events{std::exchange(held_, {})});
  for (auto& [number, command] : commands_) {
    if (auto unsent = std::exchange(command.unsent, std::nullopt)) {
      uplink_.send(std::move(*unsent));
    }
  }
}

void Reception::run_command(std::string line, Done done, commands::Caller caller) {
  to_seat::Command command{++last_command_, std::move(line), caller};
  OpenCommand& open = commands_[command.number] = {.done = std::move(done), .given_at = staff_.clock.now()};
  if (uplink_.is_accepted()) {
    uplink_.send(std::move(command));
  } else {
    open.unsent = std::move(command);
  }
}

void Reception::take(to_node::Answered answered) {
  if (auto held = commands_.extract(answered.command)) {
    held.mapped().done(std::move(answered.reply));
  }
}

void Reception::session_ended() {
  std::erase_if(commands_, [](const auto& entry) {
    const OpenCommand& command = entry.second;
    if (!command.unsent) {
      command.done({false, {literal("The cluster's directory has moved. The command may or may not have run")}});
    }
    return !command.unsent;
  });
}

void Reception::attend(Nanoseconds without_session) {
  const Nanoseconds now = staff_.clock.now();
  while (!commands_.empty() && commands_.begin()->second.unsent &&
         now - commands_.begin()->second.given_at >= limits::hang) {
    take({commands_.begin()->first,
          {false, {literal("This node cannot reach the cluster's directory, so the command was not run")}}});
  }
  if (without_session >= limits::players_wait_for_seat && has_connections()) {
    std::vector<net::GatewayOrder> kicks;
    kicks.reserve(visitors_.size());
    for (const auto& [connection, visitor] : visitors_) {
      kicks.emplace_back(net::to_gateway::Kick{connection, literal("This server has lost touch with its cluster.")});
    }
    staff_.gateway.post(std::move(kicks));
    held_.clear();
  }
}

}  // namespace orrery::actors
