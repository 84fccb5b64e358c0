#include "actors/world/replication.hpp"

#include "actors/limits.hpp"
#include "net/gateway/link.hpp"

namespace orrery::actors {

Replication::Replication(Staff& staff, std::shared_ptr<const WorldCrew> crew)
    : staff_(staff),
      crew_(std::move(crew)),
      replicator_(std::make_unique<net::Replicator>(*crew_->info, staff.settings.replication)) {}

void Replication::consume(const std::shared_ptr<const SealedTick>& tick,
                          const std::vector<net::ViewerUpdate>& updates) {
  if (replicator_) {
    pass_on(replicator_->consume(*tick, updates));
  }
}

void Replication::start_from(const std::shared_ptr<const SealedTick>& baseline) {
  replicator_ = std::make_unique<net::Replicator>(*crew_->info, staff_.settings.replication);
  net::Replicated replicated = replicator_->consume(*baseline, {});
  replicated.demand.afresh = true;
  pass_on(std::move(replicated));
}

void Replication::pass_on(net::Replicated replicated) {
  if (!replicated.delivery.recipients.empty()) {
    staff_.gateway.deliver(std::move(replicated.delivery));
  }
  // Most ticks have nothing to say but that they were consumed, which need not wake the world each time.
  const ChunkDemand& demand = replicated.demand;
  if (demand.afresh || !demand.needed.empty() || !demand.released.empty() ||
      demand.consumed_tick - reported_tick_ >= limits::replication_lag_ticks / 2) {
    reported_tick_ = demand.consumed_tick;
    crew_->world.send(&WorldActor::take_result, IoResult(std::move(replicated.demand)));
  }
}

void Replication::replaced(const std::string& /*reason*/) {
  replicator_.reset();
  // The wait keeps a fault that the baseline brings back from spinning.
  staff_.clock.send_at(staff_.clock.now() + limits::first_retry, crew_->world, &WorldActor::send_baseline);
}

}  // namespace orrery::actors
