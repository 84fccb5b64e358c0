#include "worlds/tick/strikes.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "worlds/data/entities.hpp"
#include "worlds/tick/limits.hpp"
#include "worlds/tick/units.hpp"

namespace orrery {

bool strike_out(Tx& tx, WorkItem item, unsigned ticks) {
  const auto* earlier = tx.row<Strikes>(item);
  const int count = (earlier != nullptr ? earlier->count : 0) + 1;
  tx.put_row(item, Strikes{count, tx.ticks_run() + ticks});
  return count >= limits::strikes;
}

void forget_old_strikes(Tx& tx) {
  tx.erase_rows<Strikes>([&tx](const Strikes& strikes) { return strikes.last_tick < tx.ticks_run(); });
}

bool failed_this_tick(const View& view, EntityId entity) {
  const auto* strikes = view.row<Strikes>(work_item(entity));
  return strikes != nullptr && strikes->last_tick > view.ticks_run();
}

void blame_entity(Units& units, EntityId entity) {
  Tx& tx = units.tx();
  EntityData data = tx.data_of(entity);
  const Uuid uuid = data.identity->uuid;
  use_up_injected_fault(tx, work_item(entity));
  if (!strike_out(tx, work_item(entity))) {
    units.record_failure(describe(data));
    return;
  }
  tx.erase_row<InjectedFault>(work_item(entity));
  if (data.player) {
    units.record_failure(describe(data), "disconnected");
    tx.erase<Leaving>(entity);
    kick_for_failing(tx, uuid);
    return;
  }
  units.record_failure(describe(data), "quarantined");
  tx.remove(entity);
  data.drop_transient_components();
  data.id = EntityId::none;
  tx.put_row(uuid, Quarantined{std::move(data), units.last_error()});
}

void kick_for_failing(Tx& tx, Uuid player) {
  tx.report(reports::Kicked{player, literal("The server failed while handling your player. You keep everything.")});
}

std::string describe(const EntityData& entity) {
  const BlockPos at = block_at(entity.body->position);
  return fmt::format("{} {} ({}) at {} {} {}", data::name_of(entity.identity->kind),
                     entity.player ? entity.player->name : std::to_string(static_cast<std::uint64_t>(entity.id)),
                     to_string(entity.identity->uuid), at.x, at.y, at.z);
}

void throw_if_fault_injected(const View& view, WorkItem item) {
  if (view.row<InjectedFault>(item) != nullptr) {
    throw std::runtime_error("injected fault");
  }
}

void use_up_injected_fault(Tx& tx, WorkItem item) {
  const auto* fault = tx.row<InjectedFault>(item);
  if (fault != nullptr && fault->times > 1) {
    tx.put_row(item, InjectedFault{fault->times - 1});
  } else {
    tx.erase_row<InjectedFault>(item);
  }
}

}  // namespace orrery
