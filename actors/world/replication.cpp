#include "actors/world/replication.hpp"

#include "actors/cluster/courier.hpp"
#include "actors/cluster/deliveries.hpp"
#include "actors/cluster/fellowship.hpp"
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

void Replication::start_from(const std::shared_ptr<const SealedTick>& baseline, ReplicationNotes notes) {
  addressees_ = std::move(notes.addressees);
  replicator_ = std::make_unique<net::Replicator>(*crew_->info, staff_.settings.replication);
  net::Replicated replicated =
      notes.replica.empty() ? replicator_->consume(*baseline, {}) : replicator_->take_over(*baseline, notes.replica);
  replicated.demand.afresh = true;
  pass_on(std::move(replicated));
}

void Replication::hand_over(Route route, const std::shared_ptr<const WorldImage>& image) {
  Bytes notes;
  if (const auto replicator = std::exchange(replicator_, nullptr)) {
    auto handed = replicator->hand_over();
    deliver_anywhere(staff_, addressees_, std::move(handed.last));
    notes = std::move(handed.notes);
  }
  staff_.cluster->courier.send(&Courier::send_image, route, image, ReplicationNotes{std::move(notes), addressees_});
}

void Replication::pass_on(net::Replicated replicated) {
  deliver_anywhere(staff_, addressees_, std::move(replicated.delivery));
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
