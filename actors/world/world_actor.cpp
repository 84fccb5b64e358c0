#include "actors/world/world_actor.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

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

namespace orrery::actors {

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
    : staff_(staff), crew_(std::move(crew)), tracer_(std::make_unique<TickTracer>(staff)) {}

WorldActor::~WorldActor() = default;

void WorldActor::wake(const SavedWorld& saved) {
  world_ = std::make_unique<World>(*crew_->info, crew_->rules, saved);
  replicated_tick_ = saved.record.tick;
  witness_ = staff_.witness_for ? staff_.witness_for(*crew_->info) : nullptr;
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

  TickTimer timer(staff_.clock, *crew_->meter, witness_.get());
  if (stalls_left_ > 0) {
    --stalls_left_;
    timer.unit_began("an injected stall", 0);
    std::this_thread::sleep_for(std::chrono::nanoseconds(stall_));
  }
  tracer_->before_tick(*world_, inputs);
  TickOutputs outputs = world_->tick(std::move(inputs), timer);
  const Nanoseconds now = staff_.clock.now();
  tracer_->after_tick(*world_, outputs, failure_log_.lines_for(crew_->info->name, outputs, now), now);
  if (witness_) {
    witness_->tick_ended(*world_);
  }
  pass_on(outputs, std::move(turn.contents->viewer_updates));

  const WorldFigures& figures = outputs.figures;
  const TickTiming& timing = timer.finish();
  crew_->meter->tick_ended(timing, {.tick = figures.tick,
                                    .digest = figures.digest,
                                    .players = figures.players,
                                    .entities = figures.entities,
                                    .chunks = figures.chunks,
                                    .failures = outputs.failures.size()});
  staff_.directory.send(&Directory::turn_reported,
                        TurnReport{turn.world, turn.number, timing.total(), std::move(outputs.reports),
                                   figures.quarantined, outputs.may_sleep, std::move(outputs.tombstone)});
  if (!turn.free) {
    staff_.coordinator.send(&Coordinator::turn_ended, turn.world);
  }
}

void WorldActor::pass_on(TickOutputs& outputs, std::vector<net::ViewerUpdate> viewer_updates) {
  // The snapshot goes first: a traveller's arrival must never be committed before its departure.
  if (outputs.snapshot) {
    staff_.autosave.send(&Autosave::save_snapshot, std::move(outputs.snapshot), crew_->world);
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
    crew_->replication.send(&Replication::start_from, world_->baseline());
  }
}

void WorldActor::stall(Nanoseconds span, int times) {
  stall_ = span;
  stalls_left_ = times;
}

void WorldActor::replaced(const std::string& reason) {
  crew_->meter->tick_abandoned();
  staff_.directory.send(&Directory::world_crashed, crew_, reason);
  staff_.coordinator.send(&Coordinator::turn_ended, crew_->info->id);
}

}  // namespace orrery::actors
