#pragma once

#include <condition_variable>
#include <cstddef>
#include <memory>
#include <mutex>

#include "runtime/storage/storage.hpp"

namespace orrery::testing {

/// A Storage in memory that stalls, fails and crashes on request. Any thread may call.
class TestStorage : public Storage {
 public:
  std::optional<Bytes> read(std::string_view key) override;
  void scan(std::string_view prefix, const std::function<void(std::string_view, ByteSpan)>& visit) override;
  void commit(const Batch& batch) override;

  /// Commits block until `release_commits`, and only then succeed or fail. Reads go on.
  void stall_commits();
  void release_commits();
  bool commit_is_stalled() const;
  /// False if no commit has stalled within half a minute, so that a broken test ends.
  [[nodiscard]] bool wait_for_stalled_commit() const;

  /// A failed commit throws StorageError and changes nothing.
  void fail_next_commits(int count);
  void fail_all_commits(bool failing = true);
  void fail_reads(bool failing = true);
  int failed_commit_count() const;

  /// The batches that were committed, in order.
  std::vector<Batch> batches() const;
  std::size_t batch_count() const;
  /// What a restart would find had the machine stopped after the first `count` batches.
  std::unique_ptr<TestStorage> clone_after(std::size_t count) const;

 private:
  void apply(const Batch& batch);
  void throw_if_reads_fail() const;

  mutable std::mutex mutex_;
  mutable std::condition_variable changed_;
  std::map<std::string, Bytes, std::less<>> values_;
  std::vector<Batch> batches_;
  int stalled_commits_ = 0;
  int commits_to_fail_ = 0;
  int failed_commits_ = 0;
  bool stalling_ = false;
  bool failing_commits_ = false;
  bool failing_reads_ = false;
};

}  // namespace orrery::testing
