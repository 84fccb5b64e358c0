#include "worlds/tick/phases.hpp"

#include <algorithm>

#include "worlds/entities/update.hpp"
#include "worlds/population/despawn.hpp"
#include "worlds/population/rounds.hpp"
#include "worlds/portals/entry.hpp"
#include "worlds/riding/upkeep.hpp"
#include "worlds/systems/light.hpp"
#include "worlds/tick/limits.hpp"
#include "worlds/tick/strikes.hpp"
#include "worlds/travel/departure.hpp"

namespace orrery {
namespace {

/// In runtime-id order: all of them, or as many as the limit allows from where the last pass stopped.
std::vector<EntityId> entities_to_update(Units& units) {
  Tx& tx = units.tx();
  std::vector<EntityId> entities = tx.entities_with<Identity>();
  if (const auto* cursor = tx.row<Counter>(CounterName::entity_cursor)) {
    entities.erase(entities.begin(), std::lower_bound(entities.begin(), entities.end(), EntityId{cursor->value}));
  }
  units.probe().note_queue(Limit::entity_updates, entities.size(), limits::entity_updates_per_tick);
  if (entities.size() > limits::entity_updates_per_tick) {
    tx.put_row(CounterName::entity_cursor,
               Counter{static_cast<std::uint64_t>(entities[limits::entity_updates_per_tick])});
    entities.resize(limits::entity_updates_per_tick);
  } else {
    tx.erase_row<Counter>(CounterName::entity_cursor);
  }
  return entities;
}

/// Runs a unit for each entity that has not failed on this tick, until one throws.
void for_each_until_failure(Units& units, const char* kind, const std::vector<EntityId>& entities, Limit name,
                            std::size_t limit, auto&& work) {
  units.probe().note_queue(name, entities.size(), limit);
  for (std::size_t index = 0; index < std::min(entities.size(), limit); ++index) {
    const EntityId entity = entities[index];
    if (!failed_this_tick(units.tx(), entity) &&
        !units.attempt(kind, static_cast<std::uint64_t>(entity), [&](Tx& tx) { work(tx, entity); })) {
      blame_entity(units, entity);
      return;
    }
  }
}

/// Returns whether it threw for any entity.
bool run_portal_contact(Units& units, Movers movers) {
  const View& view = units.tx();
  bool any_failed = false;
  for (const EntityId entity : view.entities_with<PortalContact>()) {
    const bool moves = movers == Movers::all || view.find<Player>(entity) != nullptr;
    if (moves && view.ticking(chunk_at(view.get<Body>(entity).position)) &&
        !units.attempt("portal", static_cast<std::uint64_t>(entity), [entity](Tx& tx) {
          update_portal_contact(tx, entity);
          throw_if_fault_injected(tx, work_item(entity));
        })) {
      blame_entity(units, entity);
      any_failed = true;
    }
  }
  return any_failed;
}

}  // namespace

void run_light_system(Units& units) {
  if (units.attempt("light", 0, update_light)) {
    return;
  }
  Tx& tx = units.tx();
  const bool out = strike_out(tx, {WorkItem::Kind::light}) && !tx.rows<StaleLight>().empty();
  if (out) {
    tx.erase_row<StaleLight>(tx.rows<StaleLight>().begin()->first);
  }
  units.record_failure("light", out ? "one section keeps its old light" : "");
}

void run_entities_phase(Units& units, Movers movers) {
  const View& view = units.tx();
  const bool any_faults = !view.rows<InjectedFault>().empty();
  const auto tend_rides = [&units](const std::vector<EntityId>& entities, void (*work)(Tx&, EntityId)) {
    for_each_until_failure(units, "ride", entities, Limit::entity_updates, limits::entity_updates_per_tick, work);
  };
  tend_rides(view.entities_with<Riding>(), resume_ride);
  const bool any_failed = run_portal_contact(units, movers);
  for (const EntityId entity : movers == Movers::all ? entities_to_update(units) : view.entities_with<Player>()) {
    const Body* body = view.find<Body>(entity);
    if (body == nullptr || !view.ticking(chunk_at(body->position)) || (any_failed && failed_this_tick(view, entity))) {
      continue;
    }
    const auto update = [&](Tx& tx) {
      update_entity(tx, entity);
      if (any_faults) {
        throw_if_fault_injected(tx, work_item(entity));
      }
    };
    if (!units.attempt("entity", static_cast<std::uint64_t>(entity), update)) {
      blame_entity(units, entity);
    }
  }
  tend_rides(view.entities_with<Riding>(), review_ride);
  tend_rides(view.entities_with<Riders>(), follow_vehicle);
}

void run_population_phase(Units& units, bool time_passes) {
  if (time_passes && units.tx().tick() % population_round_ticks == 0 &&
      !units.attempt("population", 0, renew_population)) {
    units.record_failure("population", "no mob came or went in this round");
  }
  for_each_until_failure(units, "despawn", due_to_despawn(units.tx()), Limit::despawns, limits::despawns_per_tick,
                         [](Tx& tx, EntityId entity) { tx.remove(entity); });
}

void send_departures(Units& units) {
  Tx& tx = units.tx();
  // One that died on its way out has left its drops here, so it stays too.
  const std::vector<Event>& happened = units.log().lane<Event>();
  for (const Event& event : happened) {
    if (const auto* died = std::get_if<events::Died>(&event)) {
      tx.erase<Leaving>(died->entity);
    }
  }
  for_each_until_failure(units, "departure", tx.entities_with<Leaving>(), Limit::departures,
                         limits::departures_per_tick, depart);
}

}  // namespace orrery
