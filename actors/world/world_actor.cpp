#include "actors/world/world_actor.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "actors/board.hpp"
#include "actors/cluster/courier.hpp"
#include "actors/cluster/fellowship.hpp"
#include "actors/coordinator.hpp"
#include "actors/directory/directory.hpp"
#include "actors/limits.hpp"
#include "actors/saving/autosave.hpp"
#include "actors/saving/chunk_load.hpp"
#include "actors/saving/chunk_unload.hpp"
#include "actors/system/actor_system.hpp"
#include "actors/tracing/tick_tracer.hpp"
#include "actors/world/replication.hpp"
#include "actors/world/tick_timer.hpp"
#include "worlds/store/view.hpp"
#include "worlds/tick/world.hpp"
#include "worlds/tick/world_image.hpp"

namespace orrery::actors {

MovedWorld::MovedWorld() = default;
MovedWorld::~MovedWorld() = default;

std::shared_ptr<const WorldCrew> spawn_crew(Staff& staff, WorldCrew crew, std::uint64_t earlier_restarts) {
  auto shared = std::make_shared<WorldCrew>(std::move(crew));
  const std::string& name = shared->info->name;
  shared->world =
      staff.system.spawn<WorldActor>({.name = "world/" + name,
                                      .kind = "world",
                                      .make = [&staff, shared] { return std::make_shared<WorldActor>(staff, shared); },
                                      .earlier_restarts = earlier_restarts});
  shared->replication = staff.system.spawn<Replication>({"replication/" + name, "replication", [&staff, shared] {
                                                           return std::make_shared<Replication>(staff, shared);
                                                         }});
  return shared;
}

WorldActor::WorldActor(Staff& staff, std::shared_ptr<const WorldCrew> crew)
    : staff_(staff),
      crew_(std::move(crew)),
      tracer_(std::make_unique<TickTracer>(staff)),
      profiler_(std::make_unique<Profiler>(staff.clock)) {}

WorldActor::~WorldActor() = default;

void WorldActor::wake(const SavedWorld& saved) {
  world_ = std::make_unique<World>(*crew_->info, crew_->rules, saved);
  replicated_tick_ = saved.record.tick;
  witness_ = staff_.witness_for ? staff_.witness_for(*crew_->info) : nullptr;
}

void WorldActor::arrive(const std::shared_ptr<MovedWorld>& moved) {
  world_ = std::move(moved->world);
  replicated_tick_ = world_->view().ticks_run();
  witness_ = staff_.witness_for ? staff_.witness_for(*crew_->info) : nullptr;
  crew_->replication.send(&Replication::start_from, world_->baseline(), std::move(moved->notes));
}

void WorldActor::copy_ahead(Route route, std::function<void(std::optional<std::string>)> done) {
  if (world_) {
    staff_.cluster->courier.send(&Courier::send_ahead, route, world_->columns(), std::move(done));
  }
}

void WorldActor::conclude(std::uint64_t cycle, Route route, Concluded durable) {
  if (!world_) {
    return;
  }
  Conclusion conclusion = world_->conclude(cycle);
  staff_.autosave.send(&Autosave::save_snapshot, std::move(conclusion.snapshot), crew_->lease, crew_->world);
  if (route.move != 0) {
    crew_->replication.send(&Replication::hand_over, route, std::make_shared<const WorldImage>(world_->image()));
  }
  // Last, since the answer closes replication's mailbox.
  staff_.autosave.send(
      &Autosave::save, Changes{},
      SaveStream::Durable([durable = std::move(durable), owed = std::move(conclusion.reports)] { durable(owed); }));
}

void WorldActor::take_turn(Turn turn) {
  if (!world_ || turn.number <= last_turn_) {
    staff_.coordinator.send(&Coordinator::turn_ended, turn.world);
  } else if (world_->view().ticks_run() - replicated_tick_ >= limits::replication_lag_ticks) {
    crew_->meter->tick_began(staff_.clock.now());
    crew_->meter->unit_began("the wait for replication", 0);
    postponed_ = std::move(turn);
  } else {
    tick(turn);
  }
}

void WorldActor::take_result(IoResult result) {
  if (const auto* demand = std::get_if<ChunkDemand>(&result)) {
    replicated_tick_ = demand->consumed_tick;
  } else if (const auto* save = std::get_if<results::SaveCommitted>(&result)) {
    crew_->meter->save_committed(save->number, staff_.clock.now());
  }
  results_.push_back(std::move(result));
  if (auto turn = std::exchange(postponed_, std::nullopt)) {
    take_turn(std::move(*turn));
  }
}

void WorldActor::tick(const Turn& turn) {
  last_turn_ = turn.number;
  TickInputs inputs = std::move(turn.contents->inputs);
  // Which helper happened to answer first must not matter.
  std::stable_sort(results_.begin(), results_.end(),
                   [](const IoResult& left, const IoResult& right) { return left.index() < right.index(); });
  std::move(results_.begin(), results_.end(), std::back_inserter(inputs.results));
  results_.clear();

  TickTimer timer(staff_.clock, *crew_->meter, *profiler_, witness_.get());
  if (stalls_left_ > 0) {
    --stalls_left_;
    timer.unit_began("an injected stall", 0);
    std::this_thread::sleep_for(std::chrono::nanoseconds(stall_));
    profiler_->charge("an injected stall", stall_);
  }
  tracer_->before_tick(*world_, inputs);
  TickOutputs outputs = world_->tick(std::move(inputs), timer, *profiler_);
  const Nanoseconds now = staff_.clock.now();
  tracer_->after_tick(*world_, outputs, failure_log_.lines_for(crew_->info->name, outputs, now), now);
  if (witness_) {
    witness_->tick_ended(*world_);
  }
  pass_on(outputs, std::move(turn.contents->viewer_updates));

  const TickTiming& timing = timer.finish();
  post_figures(outputs, timing);
  const WorldSummary summary{
      .tick = outputs.figures.tick, .digest = outputs.figures.digest, .quarantined = outputs.figures.quarantined};
  staff_.directory.send(&Directory::turn_reported,
                        TurnReport{turn.world, turn.number, timing.total(), std::move(outputs.reports), summary,
                                   outputs.may_sleep, std::move(outputs.tombstone)});
  if (!turn.free) {
    staff_.coordinator.send(&Coordinator::turn_ended, turn.world);
  }
  // Last, so that the cycle goes on meanwhile.
  answer_inquiries(now);
}

void WorldActor::post_figures(TickOutputs& outputs, const TickTiming& timing) {
  const WorldFigures& figures = outputs.figures;
  WorldMeter& meter = *crew_->meter;
  for (Failure& failure : outputs.failures) {
    meter.add_failure({figures.tick, failure.phase, std::move(failure.unit), std::move(failure.what),
                       std::move(failure.consequence)});
  }
  profiler_->note(Limit::replication_lag, figures.tick - replicated_tick_);
  profiler_->tick_ended(timing, meter);
  meter.tick_ended(timing, figures);
  staff_.board.node().add_tick(timing);
  for (const auto& [plugin, time] : profiler_->take_plugin_times()) {
    staff_.board.node().add_plugin_time(plugin, time);
  }
  if (!outputs.failures.empty()) {
    staff_.board.node().add_failures(outputs.failures.size());
  }
}

void WorldActor::answer_inquiries(Nanoseconds now) {
  inspector_.forget_old_survey(now);
  for (int count = 0; count < limits::inquiries_per_tick; ++count) {
    const auto inquiry = staff_.board.take_inquiry(crew_->info->id);
    if (!inquiry) {
      return;
    }
    inspector_.answer(*inquiry, *world_, now);
  }
}

void WorldActor::pass_on(TickOutputs& outputs, std::vector<net::ViewerUpdate> viewer_updates) {
  // The snapshot goes first: a traveller's arrival must never be committed before its departure.
  if (outputs.snapshot) {
    crew_->meter->save_began(outputs.snapshot->number, staff_.clock.now());
    staff_.autosave.send(&Autosave::save_snapshot, std::move(outputs.snapshot), crew_->lease, crew_->world);
  }
  if (outputs.unload) {
    staff_.chunk_unload.send(&ChunkUnload::offer, std::move(*outputs.unload), crew_->world);
  }
  if (!outputs.chunks_to_load.empty()) {
    staff_.chunk_load.send(&ChunkLoad::load_chunks, crew_->info, std::move(outputs.chunks_to_load), crew_->world);
  }
  crew_->replication.send(&Replication::consume, std::move(outputs.sealed), std::move(viewer_updates));
}

void WorldActor::send_baseline() {
  if (world_) {
    crew_->replication.send(&Replication::start_from, world_->baseline(), ReplicationNotes());
  }
}

void WorldActor::stall(Nanoseconds span, int times) {
  stall_ = span;
  stalls_left_ = times;
}

void WorldActor::replaced(const std::string& reason) {
  crew_->meter->tick_abandoned(reason);
  staff_.board.node().add_failures(1);
  staff_.directory.send(&Directory::world_crashed, crew_, reason);
  staff_.coordinator.send(&Coordinator::turn_ended, crew_->info->id);
}

}  // namespace orrery::actors
