#include "runtime/storage/store_file.hpp"

#include <filesystem>

#include <SQLiteCpp/Column.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "runtime/storage/folder_lock.hpp"
#include "runtime/storage/storage.hpp"

namespace orrery::store_file {
namespace {

/// "ORRY".
constexpr int application_id = 0x4f525259;
constexpr int schema_version = 1;
/// For each connection. The system caches the file too, so more would only hold the same pages twice.
constexpr int page_cache_kib = 256;

SQLite::Database connect(const std::string& name, int flags, const char* first_statement = "") {
  SQLite::Database database(name, flags | SQLite::OPEN_NOMUTEX, busy_limit_ms);
  if ((flags & SQLite::OPEN_READONLY) != 0) {
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  }
  database.exec(fmt::format("{}; PRAGMA cache_size = -{}; PRAGMA synchronous = FULL", first_statement, page_cache_kib));
  return database;
}

bool has_log(const std::string& path) {
  return std::filesystem::exists(path + "-wal");
}

std::string uri_of(const std::string& path, std::string_view option) {
  std::string uri = "file:";
  for (const char letter : path) {
    uri += fmt::format("%{:02x}", static_cast<unsigned char>(letter));
  }
  return fmt::format("{}?{}", uri, option);
}

/// Even an ordinary reader creates a write-ahead log and its index, or rebuilds the index of one that it finds.
SQLite::Database connect_without_trace(const std::string& path) {
  const int flags = SQLite::OPEN_READONLY | SQLite::OPEN_URI;
  if (!has_log(path)) {
    return connect(uri_of(path, "immutable=1"), flags);
  }
  // An exclusive connection keeps the index in memory. The folder's lock stands in for those of the file.
  return connect(uri_of(path, "vfs=unix-none"), flags, "PRAGMA locking_mode = EXCLUSIVE");
}

std::string damaged(const std::string& path, std::string_view sign) {
  return fmt::format("{} is cut short or damaged: {}", path, sign);
}

std::string foreign(const std::string& path) {
  return path + " is not an Orrery store";
}

void check_kind(SQLite::Database& database, const std::string& path) {
  if (database.execAndGet("PRAGMA application_id").getInt() != application_id) {
    throw StorageError(foreign(path));
  }
  if (const int version = database.execAndGet("PRAGMA user_version").getInt(); version != schema_version) {
    throw StorageError(
        fmt::format("{} has store version {}, and this Orrery reads only version {}", path, version, schema_version));
  }
}

void check_pages(SQLite::Database& database, const std::string& path) {
  // SQLite takes the missing part of a page for zeros. With a log, the page may be one that a crash left half copied.
  const auto page_bytes = database.execAndGet("PRAGMA page_size").getUInt();
  if (!has_log(path) && std::filesystem::file_size(path) % page_bytes != 0) {
    throw StorageError(damaged(path, "it ends in the middle of a page"));
  }
  // The quick check would pass an index that has lost a key, and the chunk behind it would be generated anew.
  const std::string verdict = database.execAndGet("PRAGMA integrity_check(1)").getString();
  if (verdict != "ok") {
    throw StorageError(damaged(path, verdict.substr(verdict.rfind('\n') + 1)));
  }
}

}  // namespace

std::string path_in(const std::string& data_folder) {
  // Absolute, so that SQLite never takes a folder named "file:..." for a URI.
  const std::filesystem::path path = std::filesystem::absolute(data_folder) / "orrery.db";
  // SQLite keeps the log beside the file that a link leads to.
  std::error_code error;
  const std::filesystem::path target = std::filesystem::canonical(path, error);
  return error ? path : target;
}

bool is_new(const std::string& path) {
  // A link to a disk that is not mounted is a missing store, not a new one.
  return !std::filesystem::exists(std::filesystem::symlink_status(path)) && !has_log(path);
}

void create(const std::string& path, const FolderLock& folder) {
  const std::string draft = path + ".new";
  std::filesystem::remove(draft);
  connect(draft, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, "PRAGMA journal_mode = MEMORY")
      .exec(fmt::format("BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {};"
                        "CREATE TABLE records (key TEXT PRIMARY KEY NOT NULL, value BLOB NOT NULL); COMMIT;"
                        "PRAGMA journal_mode = WAL",
                        application_id, schema_version));
  std::filesystem::rename(draft, path);
  if (const auto error = folder.sync()) {
    throw StorageError(error->message);
  }
}

SQLite::Database examine(const std::string& path, Activity activity) {
  if (!std::filesystem::is_regular_file(path)) {
    throw StorageError(has_log(path) ? path + " is missing, although its write-ahead log is there"
                                     : "there is no store at " + path);
  }
  // SQLite would take it for a new database, and delete its log.
  if (std::filesystem::is_empty(path)) {
    throw StorageError(damaged(path, "it is empty"));
  }
  SQLite::Database database = activity == Activity::at_rest ? connect_without_trace(path) : connect_reader(path);
  database.exec("BEGIN");
  check_kind(database, path);
  check_pages(database, path);
  return database;
}

SQLite::Database connect_writer(const std::string& path) {
  SQLite::Database database = connect(path, SQLite::OPEN_READWRITE);
  if (sqlite3_db_readonly(database.getHandle(), "main") != 0) {
    throw StorageError(fmt::format("cannot write to {}: the file is read-only", path));
  }
  if (database.execAndGet("PRAGMA journal_mode = WAL").getString() != "wal") {
    throw StorageError(fmt::format("the file system of {} cannot hold a write-ahead log", path));
  }
  return database;
}

SQLite::Database connect_reader(const std::string& path) {
  return connect(path, SQLite::OPEN_READONLY);
}

Error refusal_of(const std::string& path, const SQLite::Exception& error) {
  switch (error.getErrorCode()) {
    case SQLITE_NOTADB:
      return {foreign(path)};
    case SQLITE_CORRUPT:
      return {damaged(path, error.what())};
    default:
      return {fmt::format("cannot open {}: {}", path, error.what())};
  }
}

}  // namespace orrery::store_file
