#include "runtime/storage/postgres/postgres_registry.hpp"

#include "runtime/storage/admission.hpp"
#include "runtime/storage/postgres/limits.hpp"
#include "runtime/storage/postgres/pool.hpp"
#include "runtime/storage/postgres/schema.hpp"

namespace orrery::postgres {
namespace {

/// From a row that starts with the columns of `orrery.members`.
Member member_in(const Row& row) {
  return {.node = row.number<NodeId>(1),
          .tenure = row.number<Tenure>(0),
          .name = std::string(row.text(2)),
          .version = std::string(row.text(3)),
          .link = {std::string(row.text(4)), row.number<std::uint16_t>(5)},
          .game = {std::string(row.text(6)), row.number<std::uint16_t>(7)}};
}

constexpr int member_columns = 8;

std::int64_t in_microseconds(Nanoseconds span) {
  return span / (millisecond / 1000);
}

/// Ends the tenures whose heartbeats the statement deletes.
void end_tenures(Connection& connection, const char* deletion, Parameters parameters) {
  connection.run(deletion, parameters);
  connection.run("SELECT orrery.finish_tenures()");
}

/// None if the member in the way is one that a second try will end.
std::optional<Result<Tenure>> try_to_join(Connection& connection, const Member& member, Nanoseconds term) {
  constexpr const char* make_way = R"(
    DELETE FROM orrery.heartbeats USING orrery.members WHERE members.tenure = heartbeats.tenure
    AND (node = $1 OR (expires <= clock_timestamp() AND (name = $2 OR version <> $3))))";
  constexpr const char* admit = R"(
    SELECT (member).*, admitted::integer::bigint, (SELECT count(*) FROM orrery.live_members WHERE tenure = (member).tenure)
    FROM orrery.admit($1, $2, $3, $4, $5, $6, $7, $8::bigint * interval '1 microsecond'))";
  end_tenures(connection, make_way, {member.node, member.name, member.version});
  std::optional<Result<Tenure>> outcome;
  connection.run(admit,
                 {member.node, member.name, member.version, member.link.host, member.link.port, member.game.host,
                  member.game.port, in_microseconds(term)},
                 [&](const Row& row) {
                   const Member found = member_in(row);
                   if (row.number<bool>(member_columns)) {
                     outcome = found.tenure;
                   } else if (row.number<bool>(member_columns + 1) && found.node != member.node) {
                     outcome = refusal_beside(found, member);
                   }
                 });
  return outcome;
}

class PostgresRegistry final : public Registry {
 public:
  explicit PostgresRegistry(const Address& address)
      : calls_(address, call_patience_ms), heartbeats_(address, heartbeat_patience_ms) {
    Connection connection(address, save_patience_ms);
    ensure_schema(connection);
  }

  NodeId take_node_id() override { return static_cast<NodeId>(ask("SELECT nextval('orrery.node_ids')", {}).value()); }

  Result<Tenure> join(const Member& member, Nanoseconds term) override {
    std::optional<Result<Tenure>> outcome;
    while (!outcome) {
      calls_.lend([&](Connection& connection) { outcome = try_to_join(connection, member, term); });
    }
    return *outcome;
  }

  std::optional<Census> renew(Tenure tenure, Nanoseconds term) override {
    // The statement does not see its own update.
    constexpr const char* sql = R"(
      WITH renewed AS (
        UPDATE orrery.heartbeats SET expires = clock_timestamp() + $2::bigint * interval '1 microsecond'
        WHERE tenure = $1 RETURNING 1)
      SELECT members.*, (tenure <> $1 AND coalesce(expires <= clock_timestamp(), true))::integer::bigint, epoch
      FROM orrery.members LEFT JOIN orrery.heartbeats USING (tenure) LEFT JOIN orrery.leases ON id = 0 AND holder = tenure
      WHERE EXISTS (SELECT FROM renewed) ORDER BY tenure)";
    Census census;
    const auto count = [&census](const Row& row) {
      const Tenure counted = census.members.emplace_back(member_in(row)).tenure;
      if (row.number<bool>(member_columns)) {
        census.lapsed.push_back(counted);
      }
      if (row.has(member_columns + 1)) {
        census.seat = Lease{LeaseId::seat, counted, row.number<std::uint64_t>(member_columns + 1)};
      }
    };
    heartbeats_.lend(
        [&](Connection& connection) { connection.run_prepared(sql, {tenure, in_microseconds(term)}, count); });
    return census.members.empty() ? std::nullopt : std::optional(std::move(census));
  }

  void evict(Tenure tenure) override {
    end("DELETE FROM orrery.heartbeats WHERE tenure = $1 AND expires <= clock_timestamp()", tenure);
  }

  void leave(Tenure tenure) override { end("DELETE FROM orrery.heartbeats WHERE tenure = $1", tenure); }

  std::optional<Lease> acquire(LeaseId id, Tenure holder, const std::optional<Lease>& seat) override {
    const Lease given = seat.value_or(Lease{});
    const auto epoch = ask("SELECT orrery.acquire($1, $2, $3, $4)", {id, holder, given.holder, given.epoch});
    return epoch ? std::optional(Lease{id, holder, static_cast<std::uint64_t>(*epoch)}) : std::nullopt;
  }

  void release(const Lease& lease) override {
    calls_.lend([&lease](Connection& connection) {
      connection.run("SELECT orrery.release($1, $2, $3)", {lease.id, lease.holder, lease.epoch});
    });
  }

  std::map<LeaseId, Tenure> holders() override {
    std::map<LeaseId, Tenure> found;
    calls_.lend([&found](Connection& connection) {
      connection.run("SELECT id, holder FROM orrery.held_leases", {},
                     [&found](const Row& row) { found.emplace(row.number<LeaseId>(0), row.number<Tenure>(1)); });
    });
    return found;
  }

 private:
  std::optional<std::int64_t> ask(const char* sql, Parameters parameters) {
    std::optional<std::int64_t> answer;
    calls_.lend([&](Connection& connection) { answer = connection.number(sql, parameters); });
    return answer;
  }

  void end(const char* deletion, Tenure tenure) {
    calls_.lend([&](Connection& connection) { end_tenures(connection, deletion, {tenure}); });
  }

  Pool calls_;
  Pool heartbeats_;
};

}  // namespace
}  // namespace orrery::postgres

namespace orrery {

Result<std::unique_ptr<Registry>> open_postgres_registry(const std::string& url) {
  return postgres::refusing<Registry>(
      [&url] { return std::make_unique<postgres::PostgresRegistry>(postgres::parse_address(url)); });
}

}  // namespace orrery
