#include "net/replication/crossings.hpp"

namespace orrery::net {

void Crossings::deliver(EntityId viewer, const ChunkView& view, std::uint64_t tick, Mail& mail) const {
  const auto for_each_passer = [&](const std::map<Area, Routes>& areas, auto&& visit) {
    for_each_seen(areas, view, [&](Area area, const Routes& routes) {
      for (const auto& [other_end, passers] : routes) {
        if (other_end && view.sees(*other_end, area.range)) {
          continue;
        }
        for (const Passer& passer : passers) {
          if (passer.entity->id != viewer) {
            visit(passer);
          }
        }
      }
    });
  };
  // Removals go first: a player who respawns leaves and enters under one wire id.
  std::vector<std::int32_t> removed;
  for_each_passer(left_, [&](const Passer& passer) { removed.push_back(passer.wire_id); });
  write_remove(mail.own(), removed);
  for_each_passer(entered_, [&](const Passer& passer) { introduce(*passer.entity, tick, mail); });
}

}  // namespace orrery::net
