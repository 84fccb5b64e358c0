#include "runtime/storage/sqlite_storage.hpp"

#include <filesystem>
#include <mutex>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "runtime/storage/folder_lock.hpp"

namespace orrery {
namespace {

/// "ORRY".
constexpr int application_id = 0x4f525259;
constexpr int schema_version = 1;
/// For each connection. The system caches the file too, so more would only hold the same pages twice.
constexpr int page_cache_kib = 256;
/// A write-ahead log that a large commit or a busy reader has let grow past this is emptied after the commit.
constexpr std::uintmax_t max_log_bytes = std::uintmax_t{16} * 1024 * 1024;
/// How long to wait for a lock that an outside tool holds, or for readers when emptying the log.
constexpr int busy_limit_ms = 2000;

SQLite::Database connect(const std::string& path, int flags) {
  SQLite::Database database(path, flags | SQLite::OPEN_NOMUTEX, busy_limit_ms);
  database.exec(fmt::format("PRAGMA cache_size = -{}; PRAGMA synchronous = FULL", page_cache_kib));
  return database;
}

/// Writes nothing to a file that it refuses.
std::optional<Error> create_or_check(SQLite::Database& database, const std::string& path) {
  // This first read also rolls back a creation that a crash cut short.
  const int found_id = database.execAndGet("PRAGMA application_id").getInt();
  if (sqlite3_db_readonly(database.getHandle(), "main") != 0) {
    return Error{fmt::format("cannot write to {}: the file is read-only", path)};
  }
  if (std::error_code ignored; std::filesystem::file_size(path, ignored) == 0) {
    database.exec(
        fmt::format("BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {};"
                    "CREATE TABLE records (key TEXT PRIMARY KEY NOT NULL, value BLOB NOT NULL); COMMIT",
                    application_id, schema_version));
  } else if (found_id != application_id) {
    return Error{fmt::format("{} is not an Orrery store", path)};
  }
  if (const int version = database.execAndGet("PRAGMA user_version").getInt(); version != schema_version) {
    return Error{
        fmt::format("{} has store version {}, and this Orrery reads only version {}", path, version, schema_version)};
  }
  if (database.execAndGet("PRAGMA journal_mode = WAL").getString() != "wal") {
    return Error{fmt::format("the file system of {} cannot hold a write-ahead log", path)};
  }
  return std::nullopt;
}

/// One use of a prepared statement. A statement that is not reset would hold its transaction open.
class Use {
 public:
  explicit Use(SQLite::Statement& statement) : statement_(&statement) {}
  Use(const Use&) = delete;
  Use& operator=(const Use&) = delete;
  ~Use() { statement_->tryReset(); }

  SQLite::Statement* operator->() const { return statement_; }

  /// Keys are ASCII, so all that start with the prefix sort before the prefix and a byte above ASCII.
  void bind_prefix(std::string_view prefix) const {
    statement_->bind(1, std::string(prefix));
    statement_->bind(2, std::string(prefix) + '\x80');
  }

  ByteSpan blob(int index) const {
    const SQLite::Column column = statement_->getColumn(index);
    const auto* start = static_cast<const std::uint8_t*>(column.getBlob());
    return {start, static_cast<std::size_t>(column.getBytes())};
  }

 private:
  SQLite::Statement* statement_;
};

class SqliteStorage final : public Storage {
 public:
  SqliteStorage(FolderLock lock, std::string path, SQLite::Database writer)
      : lock_(std::move(lock)),
        path_(std::move(path)),
        writer_(std::move(writer)),
        reader_(connect(path_, SQLite::OPEN_READONLY)) {}

  std::optional<Bytes> read(std::string_view key) override try {
    const std::lock_guard guard(reading_);
    const Use select(select_one_);
    select->bind(1, std::string(key));
    if (!select->executeStep()) {
      return std::nullopt;
    }
    const ByteSpan value = select.blob(0);
    return Bytes(value.begin(), value.end());
  } catch (const SQLite::Exception& error) {
    throw failure("read", error);
  }

  void scan(std::string_view prefix, const std::function<void(std::string_view, ByteSpan)>& visit) override try {
    const std::lock_guard guard(reading_);
    const Use select(select_range_);
    select.bind_prefix(prefix);
    while (select->executeStep()) {
      visit(text_of(select.blob(0)), select.blob(1));
    }
  } catch (const SQLite::Exception& error) {
    throw failure("read", error);
  }

  void commit(const Batch& batch) override try {
    const std::lock_guard guard(writing_);
    SQLite::Transaction transaction(writer_);
    for (const std::string& prefix : batch.erased_prefixes) {
      const Use erase(erase_range_);
      erase.bind_prefix(prefix);
      erase->exec();
    }
    for (const auto& [key, value] : batch.writes) {
      write(key, value);
    }
    transaction.commit();
    trim_log();
  } catch (const SQLite::Exception& error) {
    throw failure("write to", error);
  }

 private:
  StorageError failure(std::string_view verb, const SQLite::Exception& error) const {
    return StorageError{fmt::format("cannot {} {}: {}", verb, path_, error.what())};
  }

  void write(const std::string& key, const std::optional<Bytes>& value) {
    const Use change(value ? put_one_ : erase_one_);
    change->bindNoCopy(1, key);
    if (value) {
      // An empty vector's null pointer would be bound as NULL.
      const void* start = value->empty() ? static_cast<const void*>("") : value->data();
      change->bindNoCopy(2, start, static_cast<int>(value->size()));
    }
    change->exec();
  }

  /// The commit is durable already, so a failure here is none of the caller's: the next commit tries again.
  void trim_log() {
    std::error_code error;
    if (std::filesystem::file_size(path_ + "-wal", error) > max_log_bytes && !error) {
      sqlite3_wal_checkpoint_v2(writer_.getHandle(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    }
  }

  FolderLock lock_;
  std::string path_;

  std::mutex writing_;
  SQLite::Database writer_;
  SQLite::Statement put_one_{writer_, "INSERT INTO records VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET value = ?2"};
  SQLite::Statement erase_one_{writer_, "DELETE FROM records WHERE key = ?"};
  SQLite::Statement erase_range_{writer_, "DELETE FROM records WHERE key >= ? AND key < ?"};

  // Declared last so that it closes first: only the writer can fold the log into the file on closing.
  std::mutex reading_;
  SQLite::Database reader_;
  SQLite::Statement select_one_{reader_, "SELECT value FROM records WHERE key = ?"};
  SQLite::Statement select_range_{reader_, "SELECT key, value FROM records WHERE key >= ? AND key < ? ORDER BY key"};
};

}  // namespace

Result<std::unique_ptr<Storage>> open_sqlite_storage(const std::string& data_folder) {
  auto lock = FolderLock::take(data_folder);
  if (!lock) {
    return lock.error();
  }
  // Absolute, so that SQLite never takes a folder named "file:..." for a URI.
  const std::string path = std::filesystem::absolute(data_folder) / "orrery.db";
  try {
    SQLite::Database writer = connect(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    if (auto refusal = create_or_check(writer, path)) {
      return std::move(*refusal);
    }
    return std::unique_ptr<Storage>(std::make_unique<SqliteStorage>(std::move(*lock), path, std::move(writer)));
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_NOTADB) {
      return Error{fmt::format("{} is not an Orrery store", path)};
    }
    return Error{fmt::format("cannot open {}: {}", path, error.what())};
  }
}

}  // namespace orrery
