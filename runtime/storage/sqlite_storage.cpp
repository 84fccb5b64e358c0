#include "runtime/storage/sqlite_storage.hpp"

#include <filesystem>
#include <mutex>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "runtime/storage/folder_lock.hpp"
#include "runtime/storage/store_file.hpp"

namespace orrery {
namespace {

/// A write-ahead log that a large commit or a busy reader has let grow past this is emptied after the commit.
constexpr std::uintmax_t max_log_bytes = std::uintmax_t{16} * 1024 * 1024;
/// How long that waits for readers.
constexpr int trim_wait_ms = 50;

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

StorageError failure(std::string_view verb, const std::string& path, const SQLite::Exception& error) {
  return StorageError{fmt::format("cannot {} {}: {}", verb, path, error.what())};
}

/// A connection that only reads.
class SqliteReader final : public Storage {
 public:
  SqliteReader(std::string path, SQLite::Database database, std::optional<FolderLock> lock = std::nullopt)
      : lock_(std::move(lock)), path_(std::move(path)), reader_(std::move(database)) {}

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
    throw failure("read", path_, error);
  }

  void scan(std::string_view prefix, const std::function<void(std::string_view, ByteSpan)>& visit) override try {
    const std::lock_guard guard(reading_);
    const Use select(select_range_);
    select.bind_prefix(prefix);
    while (select->executeStep()) {
      visit(text_of(select.blob(0)), select.blob(1));
    }
  } catch (const SQLite::Exception& error) {
    throw failure("read", path_, error);
  }

  void scan_keys(std::string_view prefix, const std::function<void(std::string_view)>& visit) override try {
    const std::lock_guard guard(reading_);
    const Use select(select_keys_);
    select.bind_prefix(prefix);
    while (select->executeStep()) {
      visit(text_of(select.blob(0)));
    }
  } catch (const SQLite::Exception& error) {
    throw failure("read", path_, error);
  }

  void commit(const Batch& /*batch*/) override { throw StorageError(path_ + " is open only for reading"); }

 private:
  std::optional<FolderLock> lock_;
  std::string path_;
  std::mutex reading_;
  SQLite::Database reader_;
  SQLite::Statement select_one_{reader_, "SELECT value FROM records WHERE key = ?"};
  SQLite::Statement select_range_{reader_, "SELECT key, value FROM records WHERE key >= ? AND key < ? ORDER BY key"};
  SQLite::Statement select_keys_{reader_, "SELECT key FROM records WHERE key >= ? AND key < ? ORDER BY key"};
};

class SqliteStorage final : public Storage {
 public:
  SqliteStorage(FolderLock lock, std::string path)
      : lock_(std::move(lock)),
        path_(std::move(path)),
        writer_(store_file::connect_writer(path_)),
        reader_(path_, store_file::connect_reader(path_)) {}

  std::optional<Bytes> read(std::string_view key) override { return reader_.read(key); }

  void scan(std::string_view prefix, const std::function<void(std::string_view, ByteSpan)>& visit) override {
    reader_.scan(prefix, visit);
  }

  void scan_keys(std::string_view prefix, const std::function<void(std::string_view)>& visit) override try {
    // A long pass must not hold the connection that loads chunks.
    SqliteReader(path_, store_file::connect_reader(path_)).scan_keys(prefix, visit);
  } catch (const SQLite::Exception& error) {
    throw failure("read", path_, error);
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
    throw failure("write to", path_, error);
  }

 private:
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
      // A backup reads for minutes, and no commit should wait long for it.
      sqlite3_busy_timeout(writer_.getHandle(), trim_wait_ms);
      sqlite3_wal_checkpoint_v2(writer_.getHandle(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
      sqlite3_busy_timeout(writer_.getHandle(), store_file::busy_limit_ms);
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
  SqliteReader reader_;
};

/// Turns whatever `open` throws into a refusal.
Result<std::unique_ptr<Storage>> try_to_open(const std::string& path, const auto& open) {
  try {
    return open();
  } catch (const SQLite::Exception& error) {
    return store_file::refusal_of(path, error);
  } catch (const std::runtime_error& error) {
    return Error{error.what()};
  }
}

}  // namespace

Result<std::unique_ptr<Storage>> open_sqlite_storage(const std::string& data_folder, const VetStore& vet) {
  auto lock = FolderLock::take(data_folder);
  if (!lock) {
    return lock.error();
  }
  const std::string path = store_file::path_in(data_folder);
  return try_to_open(path, [&]() -> std::unique_ptr<Storage> {
    if (store_file::is_new(path)) {
      store_file::create(path, *lock);
    } else if (SqliteReader untouched(path, store_file::examine(path, store_file::Activity::at_rest)); vet) {
      vet(untouched);
    }
    return std::make_unique<SqliteStorage>(std::move(*lock), path);
  });
}

Result<std::unique_ptr<Storage>> view_sqlite_storage(const std::string& data_folder) {
  const std::string path = store_file::path_in(data_folder);
  return try_to_open(path, [&]() -> std::unique_ptr<Storage> {
    auto lock = FolderLock::share(data_folder);
    const auto activity = lock ? store_file::Activity::at_rest : store_file::Activity::in_use;
    return std::make_unique<SqliteReader>(path, store_file::examine(path, activity), std::move(lock));
  });
}

}  // namespace orrery
