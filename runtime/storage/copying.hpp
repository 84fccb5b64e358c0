#pragma once

#include <cstdint>
#include <string>

#include "runtime/base/result.hpp"
#include "runtime/storage/storage.hpp"

namespace orrery {

struct Copied {
  std::uint64_t records = 0;
  std::uint64_t bytes = 0;
};

/// Copies every record as it is, a few megabytes at a time, and reports after each commit. Throws StorageError.
Copied copy_records(Storage& from, Storage& to, const std::function<void(const Copied&)>& report = {});

/// For a folder without a store. It has one only once `fill` has returned, however the process ends. A
/// std::runtime_error from `fill` is the refusal.
std::optional<Error> fill_sqlite_storage(const std::string& data_folder, const std::function<void(Storage&)>& fill);

}  // namespace orrery
