#include <algorithm>
#include <cmath>
#include <set>

#include "worlds/data/entity_names.hpp"
#include "worlds/store/world_log.hpp"
#include "worlds/tick/phases.hpp"

namespace orrery {
namespace {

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
  std::set<EntityId> players;
  note_changed(units, &Health::points, players);
  note_changed(units, &Hunger::food, players);
  note_changed(units, &Experience::level, players);
  Tx& tx = units.tx();
  for (const EntityId player : players) {
    const auto* health = tx.find<Health>(player);
    const auto* hunger = tx.find<Hunger>(player);
    const auto* experience = tx.find<Experience>(player);
    if (health != nullptr && hunger != nullptr && experience != nullptr) {
      tx.report(reports::VitalsChanged{tx.get<Identity>(player).uuid,
                                       static_cast<std::int32_t>(std::ceil(std::clamp(health->points, 0.0F, 1e6F))),
                                       hunger->food, experience->level});
    }
  }
}

}  // namespace

void report_to_scoreboard(Units& units) {
  report_endings(units.tx(), units.log().lane<ComponentChange<Identity>>());
  report_vitals(units);
}

}  // namespace orrery
