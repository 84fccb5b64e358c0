#pragma once

#include "runtime/base/result.hpp"
#include "runtime/storage/postgres/connection.hpp"
#include "runtime/storage/storage.hpp"

// The tables and functions, which docs/save-format.md describes. These throw StorageError.

namespace orrery::postgres {

/// False for an empty database. It refuses one that is not Orrery's or is of another version, and writes nothing.
bool has_schema(Connection& connection);
/// The same refusals. Any number of processes may call at once.
void ensure_schema(Connection& connection);

/// Turns whatever `open` throws into a refusal.
template <class Opened>
Result<std::unique_ptr<Opened>> refusing(const auto& open) {
  try {
    return std::unique_ptr<Opened>(open());
  } catch (const std::runtime_error& error) {
    return Error{error.what()};
  }
}

}  // namespace orrery::postgres
