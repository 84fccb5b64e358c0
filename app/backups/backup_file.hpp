#pragma once

#include <functional>
#include <memory>
#include <string>

#include "runtime/base/calendar.hpp"
#include "runtime/base/result.hpp"
#include "runtime/storage/storage.hpp"

// A store's records in one file, whichever kind of store held them. docs/backups.md has the format.

namespace orrery::app {

struct BackupFacts {
  UnixTime taken = 0;
  std::uint64_t records = 0;
  std::uint64_t bytes = 0;
};

/// `view` must not change meanwhile. The file appears whole or not at all, in the place of any other of its name.
/// `go_on` is asked before each record.
Result<BackupFacts> write_backup(Storage& view, const std::string& path, const std::function<bool()>& go_on = {});

struct Backup {
  BackupFacts facts;
  /// Only for reading. Unlike other stores, it may be called while it scans.
  std::unique_ptr<Storage> store;
};

/// Reads the whole file, and refuses one that is cut, changed or of a later version.
Result<Backup> open_backup(const std::string& path);

/// `PREFIX20270102-120000.backup`, in UTC.
std::string backup_name(std::string_view prefix, UnixTime time);

}  // namespace orrery::app
