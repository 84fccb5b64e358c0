#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "runtime/storage/postgres/records.hpp"

namespace orrery::postgres {

/// A transaction that holds its claims, and the store as it sees it. However long its owner takes, it shows the
/// database that the process is alive. After a throw, the owner rolls it back.
class Transaction final : public Storage {
 public:
  /// Throws LeaseLost.
  Transaction(Connection& connection, const Claims& claims);

  std::optional<Bytes> read(std::string_view key) override;
  void scan(std::string_view prefix, const VisitRecord& visit) override;
  void scan_keys(std::string_view prefix, const VisitKey& visit) override;
  /// Nothing is durable, or seen by others, before `finish`.
  void commit(const Batch& batch) override;
  void finish();

 private:
  void pulse(const std::stop_token& stop);

  Connection& connection_;
  std::mutex mutex_;
  std::condition_variable_any stopped_;
  bool has_turn_at_counts_ = false;
  std::jthread pulse_;
};

}  // namespace orrery::postgres
