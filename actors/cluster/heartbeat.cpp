#include "actors/cluster/heartbeat.hpp"

#include <algorithm>

#include "actors/cluster/lease_clerk.hpp"
#include "actors/cluster/limits.hpp"
#include "actors/directory/directory.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::actors {

void Heartbeat::beat_now() {
  beat(++kept_.round);
}

void Heartbeat::hurry(bool hurries) {
  if (std::exchange(kept_.hurries, hurries) != hurries && hurries) {
    beat_now();
  }
}

void Heartbeat::beat(std::uint64_t round) {
  if (round != kept_.round || kept_.retired) {
    return;
  }
  const Nanoseconds usual = staff_.cluster->term / limits::beats_per_term;
  const bool hurries = kept_.hurries && kept_.trouble.empty();
  const Nanoseconds next = staff_.clock.now() + (hurries ? std::min(limits::hurried_beat, usual) : usual);
  try {
    renew();
  } catch (const StorageError& error) {
    note_trouble(error.what());
  }
  staff_.clock.send_at(next, staff_.cluster->heartbeat, &Heartbeat::beat, round);
}

void Heartbeat::renew() {
  const Fellowship& cluster = *staff_.cluster;
  const Nanoseconds began = staff_.clock.now();
  if (kept_.tenure == Tenure::none) {
    const auto tenure = cluster.registry.join(cluster.self, cluster.term);
    if (!tenure) {
      return note_trouble(tenure.error().message);
    }
    kept_.tenure = *tenure;
  }
  auto census = cluster.registry.renew(kept_.tenure, cluster.term);
  if (!census) {
    kept_.tenure = Tenure::none;
    staff_.directory.send(&Directory::renewed, Renewal{.began = began});
    return;
  }
  if (!std::exchange(kept_.trouble, {}).empty()) {
    log::info("This node's lease is being renewed again");
  }
  // When the store itself was away, every member has lapsed. Each gets a whole term to come back.
  const Nanoseconds now = staff_.clock.now();
  if (now - std::exchange(kept_.last_renewed, now) > cluster.term / 2) {
    kept_.in_touch_since = now;
  }
  if (!census->lapsed.empty() && now - kept_.in_touch_since >= cluster.term) {
    cluster.lease_clerk.send(&LeaseClerk::evict, census->lapsed);
  }
  staff_.directory.send(&Directory::renewed, Renewal{kept_.tenure, std::move(*census), began});
}

void Heartbeat::note_trouble(std::string trouble) {
  if (kept_.trouble.empty()) {
    log::error("This node cannot renew its lease, and keeps trying: {}", printable(trouble));
  }
  kept_.trouble = std::move(trouble);
}

void Heartbeat::leave(Tenure tenure, const std::function<void()>& retired) {
  kept_.retired = kept_.retired || retired;
  try {
    staff_.cluster->registry.leave(retired ? kept_.tenure : tenure);
  } catch (const StorageError& error) {
    // Joining again ends the tenure too, and so does silence.
    log::warning("This node could not say that it leaves: {}", printable(error.what()));
  }
  if (retired) {
    retired();
  } else if (kept_.tenure == tenure) {
    kept_.tenure = Tenure::none;
    beat_now();
  }
}

void Heartbeat::replaced(const std::string& /*reason*/) {
  staff_.clock.send_at(staff_.clock.now() + limits::hurried_beat, staff_.cluster->heartbeat, &Heartbeat::beat,
                       ++kept_.round);
}

}  // namespace orrery::actors
