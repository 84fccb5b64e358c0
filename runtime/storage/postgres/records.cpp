#include "runtime/storage/postgres/records.hpp"

#include <fmt/core.h>

#include "runtime/storage/postgres/limits.hpp"

namespace orrery::postgres {
namespace {

/// Keys are ASCII, so all that start with the prefix sort before this.
std::string end_of_prefix(std::string_view prefix) {
  return std::string(prefix) + '\x80';
}

/// In slices, so that the largest world keeps no statement silent for long.
void erase_prefix(Connection& connection, const std::string& prefix) {
  constexpr const char* sql = R"(
    WITH erased AS (
      DELETE FROM orrery.records WHERE key = ANY (ARRAY(
        SELECT key FROM orrery.records WHERE key >= $1 AND key < $2 ORDER BY key LIMIT $3::bigint))
      RETURNING key)
    SELECT key FROM erased ORDER BY key DESC LIMIT 1)";
  for (std::optional<std::string> from = prefix; from;) {
    connection.run_prepared(sql, {*std::exchange(from, std::nullopt), end_of_prefix(prefix), slice_records},
                            [&from](const Row& row) { from = row.text(0); });
  }
}

/// As many writes as go in one statement.
struct Slice {
  Array keys{Array::Of::bytea};
  Array values{Array::Of::bytea};
  Array erased{Array::Of::bytea};

  void add(const std::string& key, const std::optional<Bytes>& value) {
    (value ? keys : erased).add(bytes_of(key));
    if (value) {
      values.add(*value);
    }
  }

  bool is_full() const { return values.size_bytes() >= slice_bytes || keys.size() + erased.size() >= slice_records; }

  void send(Connection& connection) const {
    constexpr const char* sql = R"(
      WITH erased AS (DELETE FROM orrery.records WHERE key = ANY ($3::bytea[]))
      INSERT INTO orrery.records SELECT unnest($1::bytea[]), unnest($2::bytea[])
      ON CONFLICT (key) DO UPDATE SET value = excluded.value)";
    // One huge record takes that much longer to arrive.
    if (const std::size_t slices = values.size_bytes() / slice_bytes; slices > 1) {
      connection.script(fmt::format("SET LOCAL idle_in_transaction_session_timeout = {}", slices * saver_silence_ms));
    }
    connection.run_prepared(sql, {keys.parameter(), values.parameter(), erased.parameter()});
  }
};

}  // namespace

std::optional<Bytes> select_record(Connection& connection, std::string_view key) {
  std::optional<Bytes> value;
  connection.run_prepared("SELECT value FROM orrery.records WHERE key = $1", {key},
                          [&value](const Row& row) { value.emplace(row.bytes(0).begin(), row.bytes(0).end()); });
  return value;
}

void select_records(Connection& connection, std::string_view prefix, const VisitRecord& visit) {
  connection.run("SELECT key, value FROM orrery.records WHERE key >= $1 AND key < $2 ORDER BY key",
                 {prefix, end_of_prefix(prefix)}, [&visit](const Row& row) { visit(row.text(0), row.bytes(1)); });
}

void select_keys(Connection& connection, std::string_view prefix, const VisitKey& visit) {
  connection.run("SELECT key FROM orrery.records WHERE key >= $1 AND key < $2 ORDER BY key",
                 {prefix, end_of_prefix(prefix)}, [&visit](const Row& row) { visit(row.text(0)); });
}

void write_batch(Connection& connection, const Batch& batch) {
  for (const std::string& prefix : batch.erased_prefixes) {
    erase_prefix(connection, prefix);
  }
  // Every node locks rows in one order. Backwards, the chunks come first, and the few rows that other nodes write too
  // are locked only at the end.
  for (auto next = batch.writes.rbegin(); next != batch.writes.rend();) {
    Slice slice;
    for (; next != batch.writes.rend() && !slice.is_full(); ++next) {
      slice.add(next->first, next->second);
    }
    slice.send(connection);
  }
}

}  // namespace orrery::postgres
