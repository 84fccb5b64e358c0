#include "worlds/tick/units.hpp"

#include "worlds/data/blocks.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/store/world_store.hpp"
#include "worlds/tick/strikes.hpp"

namespace orrery {

Units::Units(WorldStore& store, TickObserver& observer, TickProbe& probe)
    : store_(store), tx_(store), observer_(observer), probe_(probe) {
  store_.scratch.units = this;
}

Units::~Units() {
  store_.scratch.units = nullptr;
}

const WorldLog& Units::log() const {
  return store_.log;
}

bool Units::begin(Phase phase) {
  phase_ = phase;
  observer_.phase_began(phase);
  return phase == Phase::input || survive_injected_fault();
}

bool Units::survive_injected_fault() {
  const WorkItem item{WorkItem::Kind::phase, static_cast<std::uint64_t>(phase_)};
  if (attempt("phase", 0, [&](Tx& tx) { throw_if_fault_injected(tx, item); })) {
    return true;
  }
  use_up_injected_fault(tx_, item);
  record_failure("the phase");
  return false;
}

UnitSite Units::site_of(std::uint64_t subject, const std::optional<BlockSite>& site) const {
  if (site) {
    return {site->block ? data::name_of(*site->block) : "", site->at.chunk()};
  }
  const EntityId entity{subject};
  const Body* body = subject != 0 ? tx_.find<Body>(entity) : nullptr;
  return body != nullptr ? UnitSite{data::name_of(tx_.get<Identity>(entity).kind), chunk_at(body->position)}
                         : UnitSite{};
}

void Units::undo(WorldLog::Savepoint savepoint, const char* what) {
  store_.roll_back(savepoint);
  last_error_ = what;
}

void Units::record_failure(std::string unit, std::string consequence) {
  failures_.push_back({phase_, std::move(unit), last_error_, std::move(consequence)});
}

}  // namespace orrery
