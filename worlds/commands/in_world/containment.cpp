#include "worlds/commands/in_world/containment.hpp"

#include <fmt/core.h>

#include "worlds/data/entities.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/model/parcel.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/tick/strikes.hpp"

namespace orrery {

tasks::Tally make_throw(Tx& tx, const tasks::MakeThrow& task) {
  const auto inject = [&](WorkItem item) {
    if (task.times > 0) {
      tx.put_row(item, InjectedFault{task.times});
    } else {
      tx.erase_row<InjectedFault>(item);
    }
  };
  // Without a ticket, a world with no players would sleep before anything could throw.
  require_chunk(tx, world_spawn(tx).chunk());
  if (task.phase) {
    inject({WorkItem::Kind::phase, static_cast<std::uint64_t>(*task.phase)});
  }
  tasks::Tally found;
  for (const Uuid uuid : task.entities) {
    if (const EntityId entity = tx.entity_with(uuid); entity != EntityId::none) {
      require_chunk(tx, chunk_at(tx.get<Body>(entity).position));
      inject(work_item(entity));
      ++found.count;
    }
  }
  return found;
}

tasks::Found list_quarantine(const View& view) {
  tasks::Found found;
  for (const auto& [uuid, row] : view.rows<Quarantined>()) {
    const Identity& identity = *row.entity.identity;
    const BlockPos at = block_at(row.entity.body->position);
    Text line = literal(fmt::format("{}: {} in {} at {} {} {}: {}", to_string(uuid), data::name_of(identity.kind),
                                    view.info().name, at.x, at.y, at.z, row.reason));
    line.insertion = to_string(uuid);
    found.entities.push_back({identity, std::move(line), view.info().id, placement_of(*row.entity.body)});
  }
  return found;
}

std::optional<tasks::Tally> restore_from_quarantine(Tx& tx, Uuid entity) {
  const auto* row = tx.row<Quarantined>(entity);
  if (row == nullptr) {
    return tasks::Tally{0};
  }
  const EntityData restored = row->entity;
  if (!require_chunk(tx, chunk_at(restored.body->position))) {
    return std::nullopt;
  }
  tx.erase_row<Quarantined>(entity);
  tx.spawn(restored);
  return tasks::Tally{1};
}

}  // namespace orrery
