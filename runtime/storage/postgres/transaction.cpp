#include "runtime/storage/postgres/transaction.hpp"

#include <chrono>

#include "runtime/storage/counted_keys.hpp"
#include "runtime/storage/postgres/limits.hpp"

namespace orrery::postgres {

Transaction::Transaction(Connection& connection, const Claims& claims) : connection_(connection) {
  Array ids(Array::Of::bigint);
  Array holders(Array::Of::bigint);
  Array epochs(Array::Of::bigint);
  Array touched(Array::Of::bigint);
  for (const Lease& lease : claims.held) {
    ids.add(lease.id);
    holders.add(lease.holder);
    epochs.add(lease.epoch);
  }
  for (const LeaseId id : claims.touched) {
    touched.add(id);
  }
  connection_.script("BEGIN");
  connection_.run_prepared("SELECT orrery.claim($1, $2, $3, $4)",
                           {ids.parameter(), holders.parameter(), epochs.parameter(), touched.parameter()});
  pulse_ = std::jthread([this](const std::stop_token& stop) { pulse(stop); });
}

std::optional<Bytes> Transaction::read(std::string_view key) {
  const std::lock_guard guard(mutex_);
  auto value = select_record(connection_, key);
  if (!value || has_turn_at_counts_ || !key.starts_with(counted_prefix)) {
    return value;
  }
  connection_.script("SELECT orrery.take_turn_at_counts()");
  has_turn_at_counts_ = true;
  return select_record(connection_, key);
}

void Transaction::scan(std::string_view prefix, const VisitRecord& visit) {
  const std::lock_guard guard(mutex_);
  select_records(connection_, prefix, visit);
}

void Transaction::scan_keys(std::string_view prefix, const VisitKey& visit) {
  const std::lock_guard guard(mutex_);
  select_keys(connection_, prefix, visit);
}

void Transaction::commit(const Batch& batch) {
  const std::lock_guard guard(mutex_);
  write_batch(connection_, batch);
}

void Transaction::finish() {
  pulse_.request_stop();
  const std::lock_guard guard(mutex_);
  connection_.script("COMMIT");
}

void Transaction::pulse(const std::stop_token& stop) try {
  std::unique_lock lock(mutex_);
  const auto is_over = [&stop] { return stop.stop_requested(); };
  while (!stopped_.wait_for(lock, stop, std::chrono::milliseconds(saver_pulse_ms), is_over)) {
    connection_.script("SELECT");
  }
} catch (const StorageError&) {
  // The owner's next call throws it again.
  return;
}

}  // namespace orrery::postgres
