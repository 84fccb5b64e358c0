#include "actors/hosting/turns.hpp"

#include <algorithm>
#include <thread>

#include "actors/board.hpp"
#include "actors/cluster/limits.hpp"
#include "actors/coordinator.hpp"
#include "runtime/base/log.hpp"

namespace orrery::actors {
namespace {

/// The world has dealt with these itself.
bool is_internal(const Report& report) {
  return std::holds_alternative<reports::PlayerLoggedOut>(report) ||
         std::holds_alternative<reports::ParcelTaken>(report) || std::holds_alternative<reports::FlushDue>(report) ||
         std::holds_alternative<reports::DamagedChunkWanted>(report);
}

}  // namespace

void Turns::take(const to_node::Beat& beat) {
  const bool saves = beat_.saves || beat.saves;
  beat_ = beat;
  beat_.saves = saves;
}

bool Turns::may_tick(const Tenant& tenant) const {
  return tenant.between_turns() && !tenant.at_rest &&
         (staff_.cluster == nullptr || staff_.clock.now() < allowed_until_);
}

std::vector<Turn> Turns::plan(bool repeat) {
  // Another node's beats come a little early or late, and the time of day should not stutter with them.
  cycle_ = beat_.frozen ? beat_.cycle : std::clamp(cycle_ + 1, beat_.cycle, beat_.cycle + limits::cycles_ahead);
  std::vector<Turn> turns;
  for (auto& [world, tenant] : tenants_.all()) {
    if (may_tick(tenant)) {
      turns.push_back(plan(tenant));
    } else if (repeat && tenant.turn) {
      turns.push_back(*tenant.turn);
    }
  }
  beat_.saves = false;
  return turns;
}

Turn Turns::plan(Tenant& tenant) {
  auto contents = std::make_shared<TurnContents>();
  contents->inputs = {{tenant.id(), tenant.info->name}, cycle_, {}, std::exchange(tenant.inputs, {}), beat_.frozen};
  if (beat_.saves) {
    contents->inputs.inputs.emplace_back(Order{});
  }
  contents->viewer_updates = std::exchange(tenant.viewer_updates, {});
  if (tenant.replica != shared_) {
    tenant.replica = shared_;
    contents->inputs.results.emplace_back(results::SharedUpdated{shared_});
  }
  if (std::exchange(tenant.told_group, tenant.group) != tenant.group) {
    contents->inputs.results.emplace_back(tenant.group);
  }
  tenant.batches_planned = tenant.batches;
  const bool free = tenant.pace.detached() || staff_.settings.tick_mode == TickMode::independent;
  return tenant.turn.emplace(Turn{tenant.id(), ++last_turn_, tenant.crew->world, free, std::move(contents)});
}

void Turns::fit_in(Tenant& tenant) {
  if (may_tick(tenant)) {
    cycle_ = std::max(cycle_, beat_.cycle);
    staff_.coordinator.send(&Coordinator::fit_in, plan(tenant));
  }
}

bool Turns::take(TurnReport report) {
  Tenant* tenant = tenants_.find(report.world);
  if (tenant == nullptr || !tenant->turn || tenant->turn->number != report.number) {
    return false;
  }
  if (!tenant->turn->free && !tenant->leaving) {
    reported_.insert_or_assign(report.world, std::move(report));
    return false;
  }
  const bool behind = tenant->turn->free && report.took > std::max(beat_.period, limits::tick_period);
  act_on(std::move(report));
  if (behind && may_tick(*tenant)) {
    tenant->crew->world.send(&WorldActor::take_turn, plan(*tenant));
  }
  return true;
}

void Turns::act_on_reports() {
  while (!reported_.empty()) {
    act_on_report_of(reported_.begin()->first);
  }
}

void Turns::act_on_report_of(WorldId world) {
  auto held = reported_.extract(world);
  const Tenant* tenant = held ? tenants_.find(world) : nullptr;
  if (tenant != nullptr && tenant->turn && tenant->turn->number == held.mapped().number) {
    act_on(std::move(held.mapped()));
  }
}

void Turns::act_on(TurnReport report) {
  Tenant& tenant = *tenants_.find(report.world);
  tenant.turn.reset();
  tenant.busy += report.took;
  note_pace(tenant, report.took);

  tenant.at_rest =
      (report.may_sleep || report.tombstone) && tenant.batches == tenant.batches_planned && tenant.inputs.empty();
  tenant.tombstone = std::move(report.tombstone);
  std::erase_if(report.reports, is_internal);
  const bool has_news = !report.reports.empty() || tenant.at_rest || tenant.batches_told != tenant.batches_planned ||
                        tenant.summary.quarantined != report.summary.quarantined;
  tenant.summary = report.summary;
  if (has_news) {
    tenant.batches_told = tenant.batches_planned;
    tenants_.report(tenant, {report.world, std::move(report.reports), tenant.batches_told, report.summary,
                             tenant.at_rest, tenant.tombstone.has_value()});
  }
  moves_.go_on(tenant, cycle_);
}

bool Turns::may_detach() const {
  return staff_.settings.tick_mode != TickMode::independent && (staff_.settings.detach || stopping_);
}

void Turns::note_pace(Tenant& tenant, Nanoseconds took) {
  const bool was_detached = tenant.pace.detached();
  if (may_detach()) {
    tenant.pace.note_tick(took);
  }
  if (tenant.pace.detached() == was_detached) {
    return;
  }
  staff_.board.set_state(tenant.id(), was_detached ? WorldState::awake : WorldState::detached);
  if (was_detached) {
    log::info("World {} keeps up again, and rejoins the others", tenant.info->name);
  } else {
    log::warning("World {} is detached, and keeps its own clock: its tick takes {:.0f} ms, most of it in the {} phase",
                 tenant.info->name, in_ms(took), name_of(tenant.meter->costliest_phase()));
  }
}

void Turns::note_stall(Tenant& tenant, Nanoseconds so_far) {
  if (so_far >= limits::hang) {
    uplink_.send(to_seat::Stuck{tenant.id(), "is hung"});
  }
  if (!tenant.turn || tenant.turn->free || !may_detach()) {
    return;
  }
  note_pace(tenant, so_far);
  tenant.turn->free = true;
  staff_.coordinator.send(&Coordinator::turn_ended, tenant.id());
  act_on_report_of(tenant.id());
}

void Turns::report_load(Nanoseconds span) {
  const unsigned lanes =
      staff_.settings.tick_mode == TickMode::sequential ? 1 : std::max(1U, std::thread::hardware_concurrency());
  to_seat::Load load;
  for (auto& [world, tenant] : tenants_.all()) {
    load.worlds.push_back(
        {world, static_cast<double>(std::exchange(tenant.busy, 0)) / static_cast<double>(span * lanes)});
  }
  uplink_.send(std::move(load));
}

}  // namespace orrery::actors
