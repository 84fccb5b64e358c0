#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "runtime/storage/postgres/address.hpp"
#include "runtime/storage/postgres/values.hpp"

struct pg_conn;

namespace orrery::postgres {

using Parameters = std::initializer_list<Parameter>;
using VisitRow = std::function<void(const Row&)>;

/// One session, for one thread at a time. Any failure closes it, which rolls its transaction back, and throws
/// StorageError or LeaseLost; so does every later call.
class Connection {
 public:
  Connection(const Address& address, int patience_ms);

  /// Statements without parameters or results.
  void script(const std::string& sql);
  /// One round trip. Rows are visited as they arrive, and the session stays usable if `visit` throws.
  void run(const char* sql, Parameters parameters = {}, const VisitRow& visit = {});
  /// The same for a literal that is run often. Its first use takes a second round trip.
  void run_prepared(const char* sql, Parameters parameters, const VisitRow& visit = {});
  /// The first column of the only row, if there is one and it is not null.
  std::optional<std::int64_t> number(const char* sql, Parameters parameters = {});

  /// For what the end of the session would do too. It throws no StorageError.
  void script_if_open(const char* sql);

  /// Between calls: false if it has failed, or the database has hung up.
  bool is_open() const;
  const std::string& label() const { return label_; }

 private:
  pg_conn* session() const;
  void finish(int sent, const VisitRow& visit);
  void await_result();
  [[noreturn]] void fail(const char* cause, const char* state = nullptr);

  std::string label_;
  int patience_ms_;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> session_;
  std::string failure_;
  std::map<const char*, std::string> prepared_;
};

}  // namespace orrery::postgres
