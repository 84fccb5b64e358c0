#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>

#include "runtime/storage/registry.hpp"
#include "runtime/storage/storage.hpp"

namespace orrery::testing {

/// What PostgreSQL is to a cluster, in memory: members, leases and fenced commits. Any thread may call.
class MemoryCluster {
 public:
  enum class Call : std::uint8_t { read, commit, take_node_id, join, renew, evict, leave, acquire, release, holders };
  /// A call that fails throws StorageError, before or after it has taken effect.
  enum class Failure : std::uint8_t { none, before, after };
  using Plan = std::function<Failure(Call)>;

  class View;

  /// The commits that pass the fence go to `records`, such as a TestStorage. It must outlive this, and this its views.
  MemoryCluster(Storage& records, std::function<Nanoseconds()> now) : records_(records), now_(std::move(now)) {}

  /// One node's way to the store.
  std::unique_ptr<View> view();
  /// For audits: these renew nothing, and never fail.
  Census census() const;
  std::map<LeaseId, Tenure> holders() const;

 private:
  struct Membership {
    Member member;
    Nanoseconds expires = 0;
  };

  void transact(const Claims& claims, const std::function<Batch(Storage&)>& prepare);
  NodeId take_node_id();
  Result<Tenure> join(Member member, Nanoseconds term);
  std::optional<Census> renew(Tenure tenure, Nanoseconds term);
  void end(Tenure tenure, bool only_if_lapsed);
  std::optional<Lease> acquire(LeaseId id, Tenure holder, const std::optional<Lease>& seat);
  void release(const Lease& lease);

  void require_held(const Claims& claims) const;
  bool is_held(const Lease& lease) const;
  bool has_lapsed(const Membership& membership) const { return membership.expires <= now_(); }

  Storage& records_;
  std::function<Nanoseconds()> now_;
  /// Held for a whole transaction.
  std::mutex saving_;
  /// Held from a transaction's last check until it has landed, and by whatever takes a lease away.
  std::mutex fence_;
  mutable std::recursive_mutex state_;
  std::map<Tenure, Membership> members_;
  std::map<LeaseId, Lease> leases_;
  std::uint32_t last_node_ = 0;
  std::uint64_t last_tenure_ = 0;
};

class MemoryCluster::View final : public Storage, public Registry {
 public:
  explicit View(MemoryCluster& cluster) : cluster_(cluster) {}

  /// It is asked once for each call from now on. An empty one lets all succeed.
  void fail_by(Plan plan);
  void fail_all(Failure failure);

  std::optional<Bytes> read(std::string_view key) override;
  void scan(std::string_view prefix, const std::function<void(std::string_view, ByteSpan)>& visit) override;
  void commit(const Batch& batch) override;
  void transact(const Claims& claims, const std::function<Batch(Storage&)>& prepare) override;

  NodeId take_node_id() override;
  Result<Tenure> join(const Member& member, Nanoseconds term) override;
  std::optional<Census> renew(Tenure tenure, Nanoseconds term) override;
  void evict(Tenure tenure) override;
  void leave(Tenure tenure) override;
  std::optional<Lease> acquire(LeaseId id, Tenure holder, const std::optional<Lease>& seat) override;
  void release(const Lease& lease) override;
  std::map<LeaseId, Tenure> holders() override;

 private:
  void attempt(Call call, const std::function<void()>& effect);
  template <class Ask>
  std::invoke_result_t<Ask> answer(Call call, const Ask& ask);

  MemoryCluster& cluster_;
  std::mutex mutex_;
  Plan plan_;
};

}  // namespace orrery::testing
