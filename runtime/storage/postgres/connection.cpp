#include "runtime/storage/postgres/connection.hpp"

#include <array>
#include <exception>
#include <vector>

#include <fmt/core.h>
#include <libpq-fe.h>
#include <poll.h>

#include "runtime/storage/postgres/limits.hpp"
#include "runtime/storage/storage.hpp"

namespace orrery::postgres {
namespace {

constexpr int binary_format = 1;
/// What `orrery.claim` raises.
constexpr std::string_view lease_lost_state = "OR001";

/// Whatever the database's own defaults are. Every statement is meant to use an index, even one that was planned while
/// its table was empty. The keep-alives end the sessions of a machine that has vanished.
constexpr const char* session_settings = R"(
  SET lock_timeout = {}; SET idle_in_transaction_session_timeout = {}; SET statement_timeout = 0;
  SET default_transaction_isolation = 'read committed'; SET client_encoding = 'UTF8';
  SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off;
  SET tcp_keepalives_idle = 20; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 4;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off')";

std::string first_line(const char* message) {
  const std::string_view text = message != nullptr ? message : "";
  return std::string(text.substr(0, text.find('\n')));
}

pg_conn* connect_to(const Address& address) {
  const std::string patience = std::to_string(connect_patience_s);
  // The URL comes last, so that its own options count.
  const std::array<const char*, 5> names{"connect_timeout", "fallback_application_name", "target_session_attrs",
                                         "dbname", nullptr};
  const std::array<const char*, 5> values{patience.c_str(), "orrery", address.standby_will_do ? "any" : "read-write",
                                          address.url.c_str(), nullptr};
  return PQconnectdbParams(names.data(), values.data(), 1);
}

/// Parameters as libpq takes them.
struct Columns {
  explicit Columns(Parameters parameters) : formats(parameters.size(), binary_format) {
    for (const Parameter& parameter : parameters) {
      // A null pointer would stand for NULL.
      values.push_back(parameter.bytes().empty() ? "" : text_of(parameter.bytes()).data());
      lengths.push_back(static_cast<int>(parameter.bytes().size()));
    }
  }

  int count() const { return static_cast<int>(values.size()); }

  std::vector<const char*> values;
  std::vector<int> lengths;
  std::vector<int> formats;
};

}  // namespace

Connection::Connection(const Address& address, int patience_ms)
    : label_(address.label), patience_ms_(patience_ms), session_(connect_to(address), PQfinish) {
  if (PQstatus(session_.get()) != CONNECTION_OK || PQsetnonblocking(session_.get(), 1) != 0) {
    throw StorageError(fmt::format("cannot connect to {}: {}", label_, first_line(PQerrorMessage(session_.get()))));
  }
  PQsetNoticeProcessor(session(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
  script(fmt::format(session_settings, patience_ms - patience_ms / 5, saver_silence_ms));
}

void Connection::script(const std::string& sql) {
  finish(PQsendQuery(session(), sql.c_str()), {});
}

void Connection::run(const char* sql, Parameters parameters, const VisitRow& visit) {
  const Columns columns(parameters);
  finish(PQsendQueryParams(session(), sql, columns.count(), nullptr, columns.values.data(), columns.lengths.data(),
                           columns.formats.data(), binary_format),
         visit);
}

void Connection::run_prepared(const char* sql, Parameters parameters, const VisitRow& visit) {
  const auto [statement, is_new] = prepared_.try_emplace(sql, std::to_string(prepared_.size()));
  const char* name = statement->second.c_str();
  if (is_new) {
    finish(PQsendPrepare(session(), name, sql, 0, nullptr), {});
  }
  const Columns columns(parameters);
  finish(PQsendQueryPrepared(session(), name, columns.count(), columns.values.data(), columns.lengths.data(),
                             columns.formats.data(), binary_format),
         visit);
}

std::optional<std::int64_t> Connection::number(const char* sql, Parameters parameters) {
  std::optional<std::int64_t> found;
  run(sql, parameters, [&found](const Row& row) { found = row.has(0) ? std::optional(row.number(0)) : std::nullopt; });
  return found;
}

void Connection::script_if_open(const char* sql) try { script(sql); } catch (const StorageError&) {
  return;
}

bool Connection::is_open() const {
  // All that the database says unasked is goodbye.
  pollfd socket{.fd = PQsocket(session_.get()), .events = POLLIN};
  return session_ && ::poll(&socket, 1, 0) == 0;
}

pg_conn* Connection::session() const {
  if (!session_) {
    throw StorageError(failure_);
  }
  return session_.get();
}

void Connection::finish(int sent, const VisitRow& visit) {
  if (sent == 0) {
    fail(PQerrorMessage(session()));
  }
  if (visit) {
    PQsetSingleRowMode(session());
  }
  std::exception_ptr thrown;
  for (;;) {
    await_result();
    const std::unique_ptr<PGresult, decltype(&PQclear)> result(PQgetResult(session()), PQclear);
    if (!result) {
      break;
    }
    if (PQresultStatus(result.get()) == PGRES_FATAL_ERROR) {
      const char* cause = PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY);
      fail(cause != nullptr ? cause : PQerrorMessage(session()), PQresultErrorField(result.get(), PG_DIAG_SQLSTATE));
    }
    try {
      for (int index = 0; visit && !thrown && index < PQntuples(result.get()); ++index) {
        visit(Row(result.get(), index));
      }
    } catch (...) {
      thrown = std::current_exception();
    }
  }
  if (thrown) {
    std::rethrow_exception(thrown);
  }
}

void Connection::await_result() {
  while (PQisBusy(session()) != 0) {
    const int unsent = PQflush(session());
    if (unsent < 0) {
      fail(PQerrorMessage(session()));
    }
    // Sending reads too, and may have met the answer.
    if (PQisBusy(session()) == 0) {
      return;
    }
    pollfd socket{.fd = PQsocket(session()), .events = static_cast<short>(unsent > 0 ? POLLIN | POLLOUT : POLLIN)};
    if (::poll(&socket, 1, patience_ms_) == 0) {
      fail(fmt::format("it has not answered for {} s", patience_ms_ / 1000).c_str());
    }
    if (PQconsumeInput(session()) == 0) {
      fail(PQerrorMessage(session()));
    }
  }
}

void Connection::fail(const char* cause, const char* state) {
  const bool lease_lost = state != nullptr && state == lease_lost_state;
  failure_ = lease_lost ? first_line(cause) : fmt::format("cannot use {}: {}", label_, first_line(cause));
  session_.reset();
  if (lease_lost) {
    throw LeaseLost(failure_);
  }
  throw StorageError(failure_);
}

}  // namespace orrery::postgres
