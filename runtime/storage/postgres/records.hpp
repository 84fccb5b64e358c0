#pragma once

#include "runtime/storage/postgres/connection.hpp"
#include "runtime/storage/storage.hpp"

// The statements on the table of records. They run in whatever transaction the connection is in.

namespace orrery::postgres {

using VisitRecord = std::function<void(std::string_view, ByteSpan)>;
using VisitKey = std::function<void(std::string_view)>;

std::optional<Bytes> select_record(Connection& connection, std::string_view key);
void select_records(Connection& connection, std::string_view prefix, const VisitRecord& visit);
void select_keys(Connection& connection, std::string_view prefix, const VisitKey& visit);
/// Several statements, so it needs a transaction.
void write_batch(Connection& connection, const Batch& batch);

}  // namespace orrery::postgres
