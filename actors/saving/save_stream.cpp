#include "actors/saving/save_stream.hpp"

#include <utility>

namespace orrery::actors {

Changes under(const std::optional<Lease>& lease, Changes changes) {
  if (lease && !changes.empty()) {
    changes.leases.insert(*lease);
  }
  return changes;
}

void SaveStream::queue(Changes changes, Durable durable) {
  queued_.changes.absorb(std::move(changes));
  if (!durable) {
    return;
  }
  if (!queued_.changes.empty()) {
    queued_.waiters.push_back(std::move(durable));
  } else if (under_way_) {
    waiters_under_way_.push_back(std::move(durable));
  } else {
    durable();
  }
}

std::shared_ptr<const Changes> SaveStream::begin_commit() {
  if (under_way_ || queued_.changes.empty()) {
    return nullptr;
  }
  waiters_under_way_ = std::exchange(queued_.waiters, {});
  under_way_ = std::make_shared<const Changes>(std::exchange(queued_.changes, {}));
  return under_way_;
}

void SaveStream::commit_succeeded() {
  under_way_.reset();
  for (const Durable& durable : std::exchange(waiters_under_way_, {})) {
    durable();
  }
}

void SaveStream::commit_failed() {
  if (!under_way_) {
    return;
  }
  Part later = std::exchange(queued_, {*under_way_, std::exchange(waiters_under_way_, {})});
  under_way_.reset();
  queued_.changes.absorb(std::move(later.changes));
  queued_.waiters.insert(queued_.waiters.end(), later.waiters.begin(), later.waiters.end());
}

void SaveStream::discard() {
  commit_failed();
  for (const Durable& durable : std::exchange(queued_, {}).waiters) {
    durable();
  }
}

}  // namespace orrery::actors
