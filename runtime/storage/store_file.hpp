#pragma once

#include <cstdint>
#include <string>

#include <SQLiteCpp/Database.h>

#include "runtime/base/result.hpp"

namespace orrery {
class FolderLock;
}

/// The SQLite file behind a store: how it is made, and how it is told from a file that must be left alone.
/// These throw StorageError or SQLite::Exception.
namespace orrery::store_file {

/// How long to wait for a lock that an outside tool holds.
inline constexpr int busy_limit_ms = 2000;

std::string path_in(const std::string& data_folder);

/// Whether nothing of a store is there, not even a write-ahead log.
bool is_new(const std::string& path);
/// The file gets its name only once it is whole, so an empty or short one is never the remains of a first start.
void create(const std::string& path, const FolderLock& folder);

/// Whether a server has the store open. For `at_rest` the caller must hold a lock on the folder.
enum class Activity : std::uint8_t { at_rest, in_use };

/// Checks the file's kind, version and every page, writing nothing. The connection stays in that read transaction.
SQLite::Database examine(const std::string& path, Activity activity);

SQLite::Database connect_writer(const std::string& path);
SQLite::Database connect_reader(const std::string& path);

Error refusal_of(const std::string& path, const SQLite::Exception& error);

}  // namespace orrery::store_file
