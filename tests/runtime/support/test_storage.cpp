#include "tests/runtime/support/test_storage.hpp"

#include <chrono>

namespace orrery::testing {

std::optional<Bytes> TestStorage::read(std::string_view key) {
  const std::lock_guard lock(mutex_);
  throw_if_reads_fail();
  const auto found = values_.find(key);
  return found != values_.end() ? std::optional(found->second) : std::nullopt;
}

void TestStorage::scan(std::string_view prefix, const std::function<void(std::string_view, ByteSpan)>& visit) {
  const std::lock_guard lock(mutex_);
  throw_if_reads_fail();
  for (auto entry = values_.lower_bound(prefix); entry != values_.end() && entry->first.starts_with(prefix); ++entry) {
    visit(entry->first, entry->second);
  }
}

void TestStorage::commit(const Batch& batch) {
  std::unique_lock lock(mutex_);
  ++stalled_commits_;
  changed_.notify_all();
  changed_.wait(lock, [this] { return !stalling_; });
  --stalled_commits_;
  if (failing_commits_ || commits_to_fail_ > 0) {
    commits_to_fail_ = std::max(commits_to_fail_ - 1, 0);
    ++failed_commits_;
    throw StorageError("the test disk refused a write");
  }
  apply(batch);
}

void TestStorage::stall_commits() {
  const std::lock_guard lock(mutex_);
  stalling_ = true;
}

void TestStorage::release_commits() {
  const std::lock_guard lock(mutex_);
  stalling_ = false;
  changed_.notify_all();
}

bool TestStorage::commit_is_stalled() const {
  const std::lock_guard lock(mutex_);
  return stalling_ && stalled_commits_ > 0;
}

bool TestStorage::wait_for_stalled_commit() const {
  std::unique_lock lock(mutex_);
  return changed_.wait_for(lock, std::chrono::seconds(30), [this] { return stalling_ && stalled_commits_ > 0; });
}

void TestStorage::fail_next_commits(int count) {
  const std::lock_guard lock(mutex_);
  commits_to_fail_ = count;
}

void TestStorage::fail_all_commits(bool failing) {
  const std::lock_guard lock(mutex_);
  failing_commits_ = failing;
}

void TestStorage::fail_reads(bool failing) {
  const std::lock_guard lock(mutex_);
  failing_reads_ = failing;
}

int TestStorage::failed_commit_count() const {
  const std::lock_guard lock(mutex_);
  return failed_commits_;
}

std::vector<Batch> TestStorage::batches() const {
  const std::lock_guard lock(mutex_);
  return batches_;
}

std::size_t TestStorage::batch_count() const {
  const std::lock_guard lock(mutex_);
  return batches_.size();
}

std::unique_ptr<TestStorage> TestStorage::clone_after(std::size_t count) const {
  const std::lock_guard lock(mutex_);
  auto clone = std::make_unique<TestStorage>();
  for (std::size_t index = 0; index < count; ++index) {
    clone->apply(batches_.at(index));
  }
  return clone;
}

void TestStorage::apply(const Batch& batch) {
  for (const std::string& prefix : batch.erased_prefixes) {
    std::erase_if(values_, [&](const auto& entry) { return entry.first.starts_with(prefix); });
  }
  for (const auto& [key, value] : batch.writes) {
    if (value) {
      values_[key] = *value;
    } else {
      values_.erase(key);
    }
  }
  batches_.push_back(batch);
}

void TestStorage::throw_if_reads_fail() const {
  if (failing_reads_) {
    throw StorageError("the test disk refused a read");
  }
}

}  // namespace orrery::testing
