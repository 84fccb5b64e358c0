#include "runtime/storage/postgres/postgres_storage.hpp"

#include <fmt/core.h>

#include "runtime/storage/postgres/limits.hpp"
#include "runtime/storage/postgres/pool.hpp"
#include "runtime/storage/postgres/schema.hpp"
#include "runtime/storage/postgres/transaction.hpp"

namespace orrery::postgres {
namespace {

using Prepare = std::function<Batch(Storage&)>;

/// A store, but for where its connections come from.
class ConnectedStorage : public Storage {
 public:
  std::optional<Bytes> read(std::string_view key) final {
    std::optional<Bytes> value;
    with_reader([&](Connection& connection) { value = select_record(connection, key); });
    return value;
  }

  void scan(std::string_view prefix, const VisitRecord& visit) final {
    with_reader([&](Connection& connection) { select_records(connection, prefix, visit); });
  }

  void scan_keys(std::string_view prefix, const VisitKey& visit) final {
    with_reader([&](Connection& connection) { select_keys(connection, prefix, visit); });
  }

  void commit(const Batch& batch) final {
    in_transaction({}, [&batch](Storage& current) { current.commit(batch); });
  }

  void transact(const Claims& claims, const Prepare& prepare) final {
    in_transaction(claims, [&prepare](Storage& current) { current.commit(prepare(current)); });
  }

  void in_transaction(const Claims& claims, const std::function<void(Storage&)>& work) {
    with_writer([&](Connection& connection) {
      try {
        Transaction transaction(connection, claims);
        work(transaction);
        transaction.finish();
      } catch (...) {
        connection.script_if_open("ROLLBACK");
        throw;
      }
    });
  }

 protected:
  using Work = std::function<void(Connection&)>;

  virtual void with_reader(const Work& work) = 0;
  virtual void with_writer(const Work& work) = 0;
};

class MemberStorage final : public ConnectedStorage {
 public:
  explicit MemberStorage(const Address& address) : address_(address), readers_(address, call_patience_ms) {
    Connection connection(address, save_patience_ms);
    ensure_schema(connection);
    saver_ = connection.number("SELECT nextval('orrery.saver_ids')").value();
    write_through(std::move(connection));
  }

 private:
  void with_reader(const Work& work) override { readers_.lend(work); }

  void with_writer(const Work& work) override {
    const std::lock_guard guard(writing_);
    if (!writer_->is_open()) {
      write_through({address_, save_patience_ms});
    }
    work(*writer_);
  }

  void write_through(Connection connection) {
    connection.run("SELECT orrery.become_saver($1)", {saver_});
    writer_ = std::move(connection);
  }

  Address address_;
  Pool readers_;
  std::int64_t saver_ = 0;
  std::mutex writing_;
  std::optional<Connection> writer_;
};

class SnapshotStorage final : public ConnectedStorage {
 public:
  explicit SnapshotStorage(const Address& address)
      : connection_({.url = address.url, .label = address.label, .standby_will_do = true}, save_patience_ms) {
    connection_.script("SET idle_in_transaction_session_timeout = 0; BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    if (!has_schema(connection_)) {
      throw StorageError("there is no store in " + address.label);
    }
  }

 private:
  void with_reader(const Work& work) override {
    const std::lock_guard guard(reading_);
    work(connection_);
  }

  void with_writer(const Work& /*work*/) override {
    throw StorageError(connection_.label() + " is open only for reading");
  }

  std::mutex reading_;
  Connection connection_;
};

/// Its one writing session holds the lock that keeps others out, so that is never replaced.
class OfflineStorage final : public ConnectedStorage {
 public:
  explicit OfflineStorage(const Address& address)
      : readers_(address, save_patience_ms), writer_(address, save_patience_ms) {
    ensure_schema(writer_);
    // First without the lock, since even to wait for it would fail the members' saves.
    refuse_members();
    if (writer_.number("SELECT orrery.go_offline()::integer::bigint") == 0) {
      throw StorageError(address.label + " is in use by another copy, import or restore");
    }
    // A member that is only frozen would otherwise wake, renew, and save over this writer's work.
    writer_.run("DELETE FROM orrery.heartbeats WHERE expires <= clock_timestamp()");
    writer_.run("SELECT orrery.finish_tenures()");
    refuse_members("SELECT string_agg(name, ', ' ORDER BY name) FROM orrery.members");
    // It blocks nobody that it does not mean to, so it may be suspended for as long as its user likes.
    writer_.script("SET idle_in_transaction_session_timeout = 0");
  }

  /// The database sees a session end a little later, and a node that started in between would be refused.
  ~OfflineStorage() override { writer_.script_if_open("SELECT pg_advisory_unlock_all()"); }

  bool has_records() { return writer_.number("SELECT 1::bigint FROM orrery.records LIMIT 1").has_value(); }
  const std::string& label() const { return writer_.label(); }

 private:
  void refuse_members(const char* names_sql = "SELECT string_agg(name, ', ' ORDER BY name) FROM orrery.live_members") {
    writer_.run(names_sql, {}, [this](const Row& row) {
      if (row.has(0)) {
        throw StorageError(fmt::format("{} is in use by running nodes: {}", label(), row.text(0)));
      }
    });
  }

  void with_reader(const Work& work) override { readers_.lend(work); }

  void with_writer(const Work& work) override {
    const std::lock_guard guard(writing_);
    work(writer_);
  }

  Pool readers_;
  std::mutex writing_;
  Connection writer_;
};

template <class Kind>
Result<std::unique_ptr<Storage>> open_as(const std::string& url, const VetStore& vet) {
  return refusing<Storage>([&] {
    auto storage = std::make_unique<Kind>(parse_address(url));
    if (vet) {
      vet(*storage);
    }
    return storage;
  });
}

}  // namespace
}  // namespace orrery::postgres

namespace orrery {

Result<std::unique_ptr<Storage>> open_postgres_storage(const std::string& url, const VetStore& vet) {
  return postgres::open_as<postgres::MemberStorage>(url, vet);
}

Result<std::unique_ptr<Storage>> view_postgres_storage(const std::string& url) {
  return postgres::open_as<postgres::SnapshotStorage>(url, {});
}

Result<std::unique_ptr<Storage>> open_postgres_offline(const std::string& url, const VetStore& vet) {
  return postgres::open_as<postgres::OfflineStorage>(url, vet);
}

std::optional<Error> fill_postgres_storage(const std::string& url, const std::function<void(Storage&)>& fill) try {
  postgres::OfflineStorage storage(postgres::parse_address(url));
  if (storage.has_records()) {
    return Error{storage.label() + " holds a store already"};
  }
  storage.in_transaction({}, fill);
  return std::nullopt;
} catch (const std::runtime_error& error) {
  return Error{error.what()};
}

}  // namespace orrery
