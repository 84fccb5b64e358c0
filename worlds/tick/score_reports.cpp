#include <algorithm>
#include <cmath>
#include <set>

#include "worlds/data/entity_names.hpp"
#include "worlds/store/world_log.hpp"
#include "worlds/tick/phases.hpp"

namespace orrery {
namespace {

void report_deaths(Tx& tx, const std::vector<Event>& happened) {
  for (const Event& event : happened) {
    const auto* died = std::get_if<events::Died>(&event);
    if (const auto* victim = died != nullptr ? tx.find<Identity>(died->entity) : nullptr) {
      if (victim->kind == entity_kinds::player) {
        tx.report(reports::Killed{*victim});
      }
    }
  }
}

/// Nothing has departed or been unloaded yet in this tick.
void report_endings(Tx& tx, const std::vector<ComponentChange<Identity>>& changes) {
  for (const auto& change : changes) {
    if (!change.after && change.before->kind != entity_kinds::player &&
        tx.row<Quarantined>(change.before->uuid) == nullptr) {
      tx.report(reports::Perished{change.before->uuid});
    }
  }
}

template <class Component>
void note_changed(Units& units, auto Component::* field, std::set<EntityId>& players) {
  for (const auto& change : units.log().lane<ComponentChange<Component>>()) {
    if (change.after && (!change.before || *change.before.*field != *change.after.*field) &&
        units.tx().template find<Player>(change.key) != nullptr) {
      players.insert(change.key);
    }
  }
}

void report_vitals(Units& units) {
  constexpr std::int32_t full_food = 20;
  std::set<EntityId> players;
  note_changed(units, &Health::points, players);
  Tx& tx = units.tx();
  for (const EntityId player : players) {
    const auto* health = tx.find<Health>(player);
    if (health != nullptr) {
      tx.report(reports::VitalsChanged{tx.get<Identity>(player).uuid,
                                       static_cast<std::int32_t>(std::ceil(std::clamp(health->points, 0.0F, 1e6F))),
                                       full_food});
    }
  }
}

}  // namespace

void report_to_scoreboard(Units& units) {
  report_deaths(units.tx(), units.log().lane<Event>());
  report_endings(units.tx(), units.log().lane<ComponentChange<Identity>>());
  report_vitals(units);
}

}  // namespace orrery
