#include "actors/cluster/lease_clerk.hpp"

#include "actors/cluster/heartbeat.hpp"
#include "actors/directory/catalog.hpp"
#include "actors/directory/directory.hpp"
#include "actors/limits.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::actors {
namespace {

std::shared_ptr<Inheritance> inherit(Staff& staff, const Lease& seat) {
  const Fellowship& cluster = *staff.cluster;
  // A world that is in nobody's hands by now has its last save in the catalog that is read next.
  auto holders = cluster.registry.holders();
  auto saved = open_catalog(staff.storage, staff.settings, seat);
  if (!saved) {
    log::error("This node cannot keep the cluster's directory: {}", printable(saved.error().message));
    return nullptr;
  }
  const Nanoseconds began = staff.clock.now();
  auto census = cluster.registry.renew(seat.holder, cluster.term);
  if (!census) {
    return nullptr;
  }
  return std::make_shared<Inheritance>(
      Inheritance{seat, std::move(*saved), std::move(holders), {seat.holder, std::move(*census), began}});
}

}  // namespace

void LeaseClerk::add(std::function<void()> job) {
  kept_.jobs.push_back(std::move(job));
  if (kept_.jobs.size() == 1) {
    work();
  }
}

void LeaseClerk::work() {
  try {
    for (; !kept_.jobs.empty(); kept_.jobs.pop_front()) {
      kept_.jobs.front()();
    }
  } catch (const StorageError&) {
    // The heartbeat tells the operator.
    staff_.clock.send_at(staff_.clock.now() + limits::first_retry, staff_.cluster->lease_clerk, &LeaseClerk::work);
  }
}

void LeaseClerk::acquire(LeaseId id, Tenure tenure, Lease seat, std::function<void(std::optional<Lease>)> done) {
  add([&registry = staff_.cluster->registry, &held = kept_.held, id, tenure, seat, done = std::move(done)] {
    auto lease = registry.acquire(id, tenure, seat);
    if (lease) {
      held.insert_or_assign(id, *lease);
    }
    done(lease);
  });
}

void LeaseClerk::release(LeaseId id, std::function<void()> done) {
  add([&registry = staff_.cluster->registry, &held = kept_.held, id, done = std::move(done)] {
    if (const auto found = held.find(id); found != held.end()) {
      registry.release(found->second);
      held.erase(found);
    }
    if (done) {
      done();
    }
  });
}

void LeaseClerk::bid(Tenure tenure) {
  add([&staff = staff_, &held = kept_.held, tenure] {
    Registry& registry = staff.cluster->registry;
    const auto seat = registry.acquire(LeaseId::seat, tenure, std::nullopt);
    auto inheritance = seat ? inherit(staff, *seat) : nullptr;
    if (inheritance) {
      held.insert_or_assign(LeaseId::seat, *seat);
    } else if (seat) {
      registry.release(*seat);
    }
    staff.directory.send(&Directory::bid_ended, std::move(inheritance));
  });
}

void LeaseClerk::evict(const std::vector<Tenure>& lapsed) {
  try {
    for (const Tenure tenure : lapsed) {
      staff_.cluster->registry.evict(tenure);
    }
    staff_.cluster->heartbeat.send(&Heartbeat::beat_now);
  } catch (const StorageError& error) {
    log::warning("A silent node could not yet be evicted: {}", printable(error.what()));
  }
}

void LeaseClerk::replaced(const std::string& /*reason*/) {
  staff_.clock.send_at(staff_.clock.now() + limits::first_retry, staff_.cluster->lease_clerk, &LeaseClerk::work);
}

}  // namespace orrery::actors
