#include "runtime/storage/postgres/schema.hpp"

#include <fmt/core.h>

namespace orrery::postgres {
namespace {

/// It covers the functions too.
constexpr int postgres_schema_version = 1;

// Advisory locks have a kind and a number:
//   1, 1       making the schema          1, 2       joining
//   1, 3       changing shared counts     1, 4       offline work; shared by saves and joins
//   2, TENURE  shared by its saves        3, SAVER   the one session in which that process saves
constexpr const char* tables_sql = R"(
CREATE SCHEMA IF NOT EXISTS orrery;
CREATE TABLE orrery.store (version bigint NOT NULL);
CREATE TABLE orrery.records (key bytea PRIMARY KEY, value bytea NOT NULL);
ALTER TABLE orrery.records ALTER value SET STORAGE EXTERNAL;
CREATE SEQUENCE orrery.node_ids AS integer;
CREATE SEQUENCE orrery.saver_ids AS integer CYCLE;
CREATE TABLE orrery.members (
  tenure bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, node bigint NOT NULL, name text NOT NULL,
  version text NOT NULL, link_host text NOT NULL, link_port bigint NOT NULL, game_host text NOT NULL,
  game_port bigint NOT NULL);
CREATE TABLE orrery.heartbeats (tenure bigint PRIMARY KEY, expires timestamptz NOT NULL);
CREATE TABLE orrery.leases (id bigint PRIMARY KEY, holder bigint, epoch bigint NOT NULL DEFAULT 0);
CREATE INDEX ON orrery.leases (holder) WHERE holder IS NOT NULL;
INSERT INTO orrery.leases (id) VALUES (0);
CREATE VIEW orrery.live_members AS
  SELECT members.* FROM orrery.members JOIN orrery.heartbeats USING (tenure) WHERE expires > clock_timestamp();
CREATE VIEW orrery.held_leases AS SELECT leases.* FROM orrery.leases JOIN orrery.members ON tenure = holder;
)";

constexpr const char* locks_sql = R"(
CREATE FUNCTION orrery.end_sessions(kind integer, number integer) RETURNS void LANGUAGE sql AS $$
  SELECT pg_terminate_backend(pid) FROM pg_locks
  WHERE locktype = 'advisory' AND (classid, objid, objsubid) = (kind::oid, number::oid, 2) AND pid <> pg_backend_pid()
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
    AND (kind = 3 OR mode = 'ShareLock')
$$;

-- Once this returns, a commit on a connection that the saver gave up has either landed or never will.
CREATE FUNCTION orrery.become_saver(saver bigint) RETURNS void LANGUAGE sql AS $$
  SELECT orrery.end_sessions(3, saver::integer);
  SELECT pg_advisory_lock(3, saver::integer);
$$;

CREATE FUNCTION orrery.take_turn_at_counts() RETURNS void LANGUAGE sql AS 'SELECT pg_advisory_xact_lock(1, 3)';

CREATE FUNCTION orrery.go_offline() RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  SET LOCAL lock_timeout = '3s';
  PERFORM pg_advisory_lock(1, 4);
  RETURN true;
EXCEPTION WHEN lock_not_available THEN
  RETURN false;
END $$;

CREATE FUNCTION orrery.require_online() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF NOT pg_try_advisory_xact_lock_shared(1, 4) THEN
    RAISE 'a copy, an import or a restore is at work on it';
  END IF;
END $$;
)";

// A tenure ends in two commits. Without its heartbeat it can renew, acquire and begin to save no more. Its leases are
// free only when its member's row has gone too, which is after the saves that it had begun.
constexpr const char* members_sql = R"(
CREATE FUNCTION orrery.finish_tenures() RETURNS void LANGUAGE plpgsql AS $$
DECLARE ended bigint;
BEGIN
  FOR ended IN SELECT tenure FROM orrery.members EXCEPT SELECT tenure FROM orrery.heartbeats ORDER BY 1 LOOP
    PERFORM orrery.end_sessions(2, ended::integer);
    PERFORM pg_advisory_xact_lock(2, ended::integer);
    DELETE FROM orrery.members WHERE tenure = ended;
  END LOOP;
END $$;

-- Gives the new member, or one in its way.
CREATE FUNCTION orrery.admit(bigint, text, text, text, bigint, text, bigint, term interval,
                             OUT admitted boolean, OUT member orrery.members) LANGUAGE plpgsql AS $$
BEGIN
  PERFORM orrery.require_online();
  PERFORM pg_advisory_xact_lock(1, 2);
  SELECT * INTO member FROM orrery.members WHERE node = $1 OR name = $2 OR version <> $3 ORDER BY name <> $2 LIMIT 1;
  admitted := NOT FOUND;
  IF admitted THEN
    INSERT INTO orrery.members VALUES (DEFAULT, $1, $2, $3, $4, $5, $6, $7) RETURNING * INTO member;
    INSERT INTO orrery.heartbeats VALUES (member.tenure, clock_timestamp() + term);
  END IF;
END $$;
)";

// A save locks a lease FOR NO KEY UPDATE, and a change of holder FOR UPDATE. So the seat's holder, who needs only that
// the seat stays theirs, can give out leases while its own save is under way.
constexpr const char* leases_sql = R"(
CREATE FUNCTION orrery.holds(bigint, bigint, bigint) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  RETURN EXISTS (SELECT FROM orrery.leases JOIN orrery.heartbeats ON tenure = holder
                 WHERE id = $1 AND holder = $2 AND epoch = $3);
END $$;

CREATE FUNCTION orrery.require_held(ids bigint[], holders bigint[], epochs bigint[]) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  FOR place IN 1 .. cardinality(ids) LOOP
    IF NOT orrery.holds(ids[place], holders[place], epochs[place]) THEN
      RAISE 'lease % is no longer held in epoch %', ids[place], epochs[place] USING ERRCODE = 'OR001';
    END IF;
  END LOOP;
END $$;

CREATE FUNCTION orrery.claim(ids bigint[], holders bigint[], epochs bigint[], touched bigint[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE lease bigint;
BEGIN
  PERFORM pg_advisory_xact_lock_shared(2, holder::integer) FROM (SELECT DISTINCT unnest(holders) ORDER BY 1) t (holder);
  -- A stale saver must not so much as queue for a lock.
  PERFORM orrery.require_held(ids, holders, epochs);
  PERFORM orrery.require_online();
  FOR lease IN SELECT DISTINCT unnest(ids || touched) ORDER BY 1 LOOP
    INSERT INTO orrery.leases (id) VALUES (lease) ON CONFLICT DO NOTHING;
    PERFORM FROM orrery.leases WHERE id = lease FOR NO KEY UPDATE;
  END LOOP;
  PERFORM orrery.require_held(ids, holders, epochs);
END $$;

-- Gives the epoch, or null. A seat's epoch of 0 stands for no seat.
CREATE FUNCTION orrery.acquire(lease bigint, taker bigint, seat_holder bigint, seat_epoch bigint) RETURNS bigint
LANGUAGE plpgsql AS $$
BEGIN
  IF seat_epoch <> 0 THEN
    PERFORM FROM orrery.leases WHERE id = 0 FOR KEY SHARE;
  END IF;
  IF (seat_epoch = 0 OR orrery.holds(0, seat_holder, seat_epoch))
      AND NOT EXISTS (SELECT FROM orrery.held_leases WHERE id = lease) THEN
    INSERT INTO orrery.leases (id) VALUES (lease) ON CONFLICT DO NOTHING;
    PERFORM FROM orrery.leases WHERE id = lease FOR UPDATE;
    UPDATE orrery.leases SET holder = taker, epoch = epoch + 1
    WHERE id = lease AND NOT EXISTS (SELECT FROM orrery.members WHERE tenure = holder)
      AND EXISTS (SELECT FROM orrery.heartbeats WHERE tenure = taker);
  END IF;
  RETURN (SELECT epoch FROM orrery.leases JOIN orrery.heartbeats ON tenure = holder WHERE id = lease AND holder = taker);
END $$;

CREATE FUNCTION orrery.release(bigint, bigint, bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  PERFORM FROM orrery.leases WHERE id = $1 AND holder = $2 AND epoch = $3 FOR UPDATE;
  UPDATE orrery.leases SET holder = NULL WHERE id = $1 AND holder = $2 AND epoch = $3;
END $$;
)";

/// Those that an extension brought are nobody's data.
constexpr const char* table_names_sql = R"(
  SELECT nspname || '.' || relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
  WHERE relkind IN ('r', 'p') AND nspname <> 'information_schema' AND nspname !~ '^pg_'
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e'))";

}  // namespace

bool has_schema(Connection& connection) {
  std::set<std::string> tables;
  connection.run(table_names_sql, {}, [&tables](const Row& row) { tables.emplace(row.text(0)); });
  if (tables.empty()) {
    return false;
  }
  const auto version =
      tables.contains("orrery.store") ? connection.number("SELECT version::bigint FROM orrery.store") : std::nullopt;
  if (!version) {
    throw StorageError(fmt::format("{} is not an Orrery store, and is not empty: it has the table {}",
                                   connection.label(), *tables.begin()));
  }
  if (*version != postgres_schema_version) {
    throw StorageError(fmt::format("{} has store version {}, and this Orrery reads only version {}", connection.label(),
                                   *version, postgres_schema_version));
  }
  return true;
}

void ensure_schema(Connection& connection) {
  if (has_schema(connection)) {
    return;
  }
  connection.script("BEGIN; SELECT pg_advisory_xact_lock(1, 1)");
  if (!has_schema(connection)) {
    connection.script(fmt::format("{}{}{}{} INSERT INTO orrery.store VALUES ({})", tables_sql, locks_sql, members_sql,
                                  leases_sql, postgres_schema_version));
  }
  connection.script("COMMIT");
}

}  // namespace orrery::postgres
