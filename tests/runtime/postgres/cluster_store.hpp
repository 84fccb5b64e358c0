#pragma once

#include <atomic>
#include <future>
#include <thread>

#include <gtest/gtest.h>

#include "runtime/storage/postgres/postgres_registry.hpp"
#include "runtime/storage/postgres/postgres_storage.hpp"
#include "tests/runtime/support/test_postgres.hpp"

namespace orrery {

/// No test lasts so long; and a tenure with no term has lapsed at once.
inline constexpr Nanoseconds long_term = 3600 * second;
inline constexpr Nanoseconds no_term = 0;
inline constexpr LeaseId lobby{1};
inline constexpr LeaseId arena{2};

inline Batch putting(const std::string& key, Bytes value) {
  return {.writes = {{key, std::move(value)}}};
}

template <class Opened>
std::shared_ptr<Opened> opened(Result<std::unique_ptr<Opened>> result) {
  if (!result) {
    throw std::runtime_error(result.error().message);
  }
  return std::move(*result);
}

template <class Value>
std::string refusal_in(const Result<Value>& result) {
  return result ? "no refusal" : result.error().message;
}

/// One process of a cluster.
struct StoreNode {
  std::shared_ptr<Storage> storage;
  std::shared_ptr<Registry> registry;
  Member member;

  static StoreNode on(const std::string& url) {
    return {opened(open_postgres_storage(url)), opened(open_postgres_registry(url))};
  }

  Result<Tenure> try_to_join(const std::string& name, const std::string& version = "1") {
    const NodeId node = member.node != NodeId::alone ? member.node : registry->take_node_id();
    member = {node, Tenure::none, name, version, {"10.0.0.1", 25590}, {"play.example", 65535}};
    auto tenure = registry->join(member, long_term);
    member.tenure = tenure ? *tenure : Tenure::none;
    return tenure;
  }

  StoreNode joined_as(const std::string& name) && {
    EXPECT_EQ(refusal_in(try_to_join(name)), "no refusal");
    return std::move(*this);
  }

  std::optional<Census> renew() const { return registry->renew(member.tenure, long_term); }
  void lapse() const { registry->renew(member.tenure, no_term); }

  std::optional<Lease> acquire(LeaseId id, const std::optional<Lease>& seat = {}) const {
    return registry->acquire(id, member.tenure, seat);
  }

  void save(const Lease& lease, const Batch& batch) const {
    storage->transact({{lease}}, [&batch](Storage& /*current*/) { return batch; });
  }
};

/// A save on another thread, which stays in `prepare` until it is let go.
class HeldSave {
 public:
  HeldSave(Storage& storage, Claims claims, std::function<Batch(Storage&)> prepare)
      : done_(
            std::async(std::launch::async, [this, &storage, claims = std::move(claims), prepare = std::move(prepare)] {
              storage.transact(claims, [&](Storage& current) {
                Batch batch = prepare(current);
                entered_ = true;
                released_.wait(false);
                return batch;
              });
            })) {
    while (!entered_ && done_.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
    }
  }
  HeldSave(Storage& storage, Claims claims, const Batch& batch)
      : HeldSave(storage, std::move(claims), [batch](Storage& /*current*/) { return batch; }) {}
  ~HeldSave() { let_go(); }

  /// Throws what the save threw.
  void finish() {
    let_go();
    done_.get();
  }

 private:
  void let_go() {
    released_ = true;
    released_.notify_all();
  }

  std::atomic<bool> entered_ = false;
  std::atomic<bool> released_ = false;
  std::future<void> done_;
};

}  // namespace orrery
