#include "tests/runtime/support/memory_cluster.hpp"

#include "runtime/storage/admission.hpp"

namespace orrery::testing {

std::unique_ptr<MemoryCluster::View> MemoryCluster::view() {
  return std::make_unique<View>(*this);
}

Census MemoryCluster::census() const {
  const std::lock_guard lock(state_);
  Census census;
  for (const auto& [tenure, membership] : members_) {
    census.members.push_back(membership.member);
    if (has_lapsed(membership)) {
      census.lapsed.push_back(tenure);
    }
  }
  if (const auto seat = leases_.find(LeaseId::seat); seat != leases_.end() && is_held(seat->second)) {
    census.seat = seat->second;
  }
  return census;
}

std::map<LeaseId, Tenure> MemoryCluster::holders() const {
  const std::lock_guard lock(state_);
  std::map<LeaseId, Tenure> found;
  for (const auto& [id, lease] : leases_) {
    if (is_held(lease)) {
      found.emplace(id, lease.holder);
    }
  }
  return found;
}

void MemoryCluster::transact(const Claims& claims, const std::function<Batch(Storage&)>& prepare) {
  require_held(claims);
  const std::lock_guard turn(saving_);
  const Batch batch = prepare(records_);
  const std::lock_guard fence(fence_);
  require_held(claims);
  records_.commit(batch);
}

NodeId MemoryCluster::take_node_id() {
  const std::lock_guard lock(state_);
  return NodeId{++last_node_};
}

Result<Tenure> MemoryCluster::join(Member member, Nanoseconds term) {
  const std::scoped_lock lock(fence_, state_);
  const auto clashes = [&member](const Member& other) {
    return other.name == member.name || other.version != member.version;
  };
  std::erase_if(members_, [&](const auto& entry) {
    return entry.second.member.node == member.node || (has_lapsed(entry.second) && clashes(entry.second.member));
  });
  const Member* rival = nullptr;
  for (const auto& [tenure, other] : members_) {
    if (clashes(other.member) && (rival == nullptr || other.member.name == member.name)) {
      rival = &other.member;
    }
  }
  if (rival != nullptr) {
    return refusal_beside(*rival, member);
  }
  member.tenure = Tenure{++last_tenure_};
  members_[member.tenure] = {member, now_() + term};
  return member.tenure;
}

std::optional<Census> MemoryCluster::renew(Tenure tenure, Nanoseconds term) {
  const std::lock_guard lock(state_);
  const auto found = members_.find(tenure);
  if (found == members_.end()) {
    return std::nullopt;
  }
  found->second.expires = now_() + term;
  return census();
}

void MemoryCluster::end(Tenure tenure, bool only_if_lapsed) {
  const std::scoped_lock lock(fence_, state_);
  if (const auto found = members_.find(tenure);
      found != members_.end() && (!only_if_lapsed || has_lapsed(found->second))) {
    members_.erase(found);
  }
}

std::optional<Lease> MemoryCluster::acquire(LeaseId id, Tenure holder, const std::optional<Lease>& seat) {
  const std::lock_guard lock(state_);
  if (!members_.contains(holder)) {
    return std::nullopt;
  }
  Lease& lease = leases_[id];
  if (!members_.contains(lease.holder) && (!seat || is_held(*seat))) {
    lease = {id, holder, lease.epoch + 1};
  }
  return lease.holder == holder ? std::optional(lease) : std::nullopt;
}

void MemoryCluster::release(const Lease& lease) {
  const std::scoped_lock lock(fence_, state_);
  if (is_held(lease)) {
    leases_.at(lease.id).holder = Tenure::none;
  }
}

void MemoryCluster::require_held(const Claims& claims) const {
  const std::lock_guard lock(state_);
  for (const Lease& lease : claims.held) {
    if (!is_held(lease)) {
      throw LeaseLost(
          fmt::format("lease {} is no longer held in epoch {}", static_cast<std::uint32_t>(lease.id), lease.epoch));
    }
  }
}

bool MemoryCluster::is_held(const Lease& lease) const {
  const auto found = leases_.find(lease.id);
  return found != leases_.end() && found->second == lease && members_.contains(lease.holder);
}

void MemoryCluster::View::fail_by(Plan plan) {
  const std::lock_guard lock(mutex_);
  plan_ = std::move(plan);
}

void MemoryCluster::View::fail_all(Failure failure) {
  fail_by([failure](Call /*call*/) { return failure; });
}

void MemoryCluster::View::attempt(Call call, const std::function<void()>& effect) {
  std::unique_lock lock(mutex_);
  const Failure failure = plan_ ? plan_(call) : Failure::none;
  lock.unlock();
  if (failure == Failure::none) {
    effect();
    return;
  }
  if (failure == Failure::after) {
    try {
      effect();
    } catch (const LeaseLost&) {
      // A refusal is lost like any other answer.
      throw StorageError("the test database's refusal was lost");
    }
  }
  throw StorageError("the test database did not answer");
}

template <class Ask>
std::invoke_result_t<Ask> MemoryCluster::View::answer(Call call, const Ask& ask) {
  std::optional<std::invoke_result_t<Ask>> answered;
  attempt(call, [&] { answered.emplace(ask()); });
  return std::move(*answered);
}

std::optional<Bytes> MemoryCluster::View::read(std::string_view key) {
  return answer(Call::read, [&] { return cluster_.records_.read(key); });
}

void MemoryCluster::View::scan(std::string_view prefix, const std::function<void(std::string_view, ByteSpan)>& visit) {
  attempt(Call::read, [&] { cluster_.records_.scan(prefix, visit); });
}

void MemoryCluster::View::commit(const Batch& batch) {
  transact({}, [&batch](Storage& /*current*/) { return batch; });
}

void MemoryCluster::View::transact(const Claims& claims, const std::function<Batch(Storage&)>& prepare) {
  attempt(Call::commit, [&] { cluster_.transact(claims, prepare); });
}

NodeId MemoryCluster::View::take_node_id() {
  return answer(Call::take_node_id, [&] { return cluster_.take_node_id(); });
}

Result<Tenure> MemoryCluster::View::join(const Member& member, Nanoseconds term) {
  return answer(Call::join, [&] { return cluster_.join(member, term); });
}

std::optional<Census> MemoryCluster::View::renew(Tenure tenure, Nanoseconds term) {
  return answer(Call::renew, [&] { return cluster_.renew(tenure, term); });
}

void MemoryCluster::View::evict(Tenure tenure) {
  attempt(Call::evict, [&] { cluster_.end(tenure, true); });
}

void MemoryCluster::View::leave(Tenure tenure) {
  attempt(Call::leave, [&] { cluster_.end(tenure, false); });
}

std::optional<Lease> MemoryCluster::View::acquire(LeaseId id, Tenure holder, const std::optional<Lease>& seat) {
  return answer(Call::acquire, [&] { return cluster_.acquire(id, holder, seat); });
}

void MemoryCluster::View::release(const Lease& lease) {
  attempt(Call::release, [&] { cluster_.release(lease); });
}

std::map<LeaseId, Tenure> MemoryCluster::View::holders() {
  return answer(Call::holders, [&] { return cluster_.holders(); });
}

}  // namespace orrery::testing
