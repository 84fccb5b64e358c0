#include "runtime/base/overloaded.hpp"
#include "runtime/tick/hasher.hpp"
#include "worlds/input/apply_action.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/scripts/steps.hpp"
#include "worlds/survival/rest/sleep.hpp"
#include "worlds/tick/limits.hpp"
#include "worlds/tick/phases.hpp"
#include "worlds/tick/strikes.hpp"
#include "worlds/travel/arrival.hpp"
#include "worlds/travel/departure.hpp"
#include "worlds/travel/roll_call.hpp"

namespace orrery {
namespace {

/// The client has guessed at the outcome of an action that never happened.
void resend_truth(Tx& tx, EntityId player, const Action& action) {
  tx.emit(events::PlayerInDoubt{player});
  std::visit(
      [&](const auto& undone) {
        if constexpr (requires { undone.sequence; }) {
          tx.emit(events::SequenceHandled{player, undone.sequence});
        }
      },
      action);
}

bool run_action(Units& units, const inputs::Acted& acted) {
  const EntityId player = units.tx().entity_with(acted.player);
  const auto subject = static_cast<std::uint64_t>(player);
  if (player == EntityId::none) {
    units.tx().report(reports::ActionMissed{acted.player, acted.action});
    return true;
  }
  if (units.attempt("input", subject, [&](Tx& tx) { apply_action(tx, player, acted.action); })) {
    scripts::deliver_notices(units.tx());
    return true;
  }
  Tx& tx = units.tx();
  resend_truth(tx, player, acted.action);
  const bool out = strike_out(tx, {WorkItem::Kind::input, subject}, limits::input_strike_ticks);
  if (out) {
    kick_for_failing(tx, acted.player);
  }
  units.record_failure("an input of " + describe(tx.data_of(player)), out ? "disconnected" : "dropped");
  return false;
}

bool run_logout(Units& units, const inputs::Logout& logout) {
  const EntityId player = units.tx().entity_with(logout.player);
  if (player == EntityId::none) {
    return true;
  }
  scripts::see_off(units.tx(), player, true);
  // Whatever happens to the window, the player must be saved; a stack left on the cursor is saved with them.
  const bool closed = units.attempt("logout", static_cast<std::uint64_t>(player), [&](Tx& tx) {
    close_window(tx, player);
    wake(tx, player);
  });
  if (!closed) {
    units.record_failure("the logout of " + describe(units.tx().data_of(player)));
  }
  release_player(units.tx(), player);
  return closed;
}

/// Hand-overs only move rows, and cannot be dropped as a failed action is: if one throws, the world restarts.
bool run_input(Units& units, InputQueue& queue, Input& input) {
  Tx& tx = units.tx();
  bool succeeded = true;
  std::visit(Overloaded{
                 [&](const inputs::Acted& acted) { succeeded = run_action(units, acted); },
                 [&](const inputs::Logout& logout) { succeeded = run_logout(units, logout); },
                 [&](const inputs::Login& login) { take_login(tx, login); },
                 [&](Order& order) { queue_order(tx, std::move(order)); },
                 [&](const inputs::ParcelArrived& arrived) { take_parcel(tx, arrived); },
                 [&](const inputs::ParcelsAcknowledged& acknowledged) { forget_departures(tx, acknowledged); },
                 [&](const inputs::ParcelRefused& refused) { take_back(tx, refused); },
                 [&](const inputs::Evacuate& evacuate) { queue.refuge = evacuate.refuge; },
                 [&](const inputs::Stop& /*stop*/) { queue.stopping = true; },
                 [&](const inputs::RollCall& call) {
                   // A stop ends with the seat that ordered it. One that still stands says it again.
                   queue.stopping = false;
                   answer_roll_call(tx, call.number);
                 },
             },
             input);
  return succeeded;
}

bool run_inputs(Units& units, InputQueue& queue) {
  units.probe().note_queue(Limit::inputs, queue.waiting.size(), limits::inputs_per_tick);
  for (std::size_t count = 0; count < limits::inputs_per_tick && !queue.waiting.empty(); ++count) {
    Input input = std::move(queue.waiting.front());
    queue.waiting.pop_front();
    if (!run_input(units, queue, input)) {
      return false;
    }
  }
  return true;
}

void blame_arrival(Units& units, Uuid traveller) {
  Tx& tx = units.tx();
  const EntityData entity = tx.row<Arrival>(traveller)->traveller;
  const bool out = strike_out(tx, {WorkItem::Kind::arrival, Hasher::of(traveller)});
  if (out && entity.player) {
    kick_for_failing(tx, traveller);
  }
  if (out) {
    give_up_on(tx, traveller, units.last_error());
  }
  units.record_failure("the arrival of " + describe(entity), !out            ? ""
                                                             : entity.player ? "disconnected"
                                                                             : "quarantined");
}

/// Those who ride come after those who do not, so that they enter on the same tick as their vehicles.
std::vector<Uuid> next_arrivals(const View& view) {
  std::vector<Uuid> travellers;
  for (const bool rides : {false, true}) {
    for (const auto& [uuid, arrival] : view.rows<Arrival>()) {
      if (travellers.size() == limits::arrivals_per_tick) {
        return travellers;
      }
      if ((arrival.traveller.riding != nullptr) == rides) {
        travellers.push_back(uuid);
      }
    }
  }
  return travellers;
}

bool admit_arrivals(Units& units, WorldId refuge) {
  units.probe().note_queue(Limit::arrivals, units.tx().rows<Arrival>().size(), limits::arrivals_per_tick);
  for (const Uuid traveller : next_arrivals(units.tx())) {
    if (refuge != WorldId::none) {
      turn_away(units.tx(), traveller, refuge);
    } else if (!units.attempt("arrival", 0, [&](Tx& tx) { try_to_admit(tx, traveller); })) {
      blame_arrival(units, traveller);
      return false;
    }
  }
  return true;
}

void evacuate_players(Tx& tx, WorldId refuge) {
  for (const EntityId player : tx.entities_with<Player>()) {
    if (tx.find<Leaving>(player) == nullptr) {
      tx.set(player, Leaving{{refuge}});
    }
  }
}

}  // namespace

void run_input_phase(Units& units, InputQueue& queue) {
  Tx& tx = units.tx();
  forget_old_strikes(tx);
  const auto has_run_out = [&tx](const auto& ticket) { return ticket.last_tick < tx.ticks_run(); };
  tx.erase_rows<Ticket>(has_run_out);
  tx.erase_rows<PortalTicket>(has_run_out);
  if (run_inputs(units, queue) && admit_arrivals(units, queue.refuge) && run_orders(units)) {
    units.survive_injected_fault();
  }
  scripts::deliver_notices(tx);
  units.probe().note(Limit::block_updates, tx.scratch().updates_run);
  units.probe().note(Limit::commands, 0, tx.rows<WaitingOrder>().size());
  if (queue.stopping) {
    cancel_tasks(tx);
  }
  if (queue.refuge != WorldId::none) {
    evacuate_players(tx, queue.refuge);
  }
}

}  // namespace orrery
