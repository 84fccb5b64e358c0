// What only a real database and a real network can show.
#include "runtime/base/random.hpp"
#include "runtime/storage/postgres/limits.hpp"
#include "tests/runtime/postgres/cluster_store.hpp"
#include "tests/runtime/storage/contents.hpp"
#include "tests/runtime/support/tcp_proxy.hpp"
#include "tests/runtime/support/test_storage.hpp"

namespace orrery {
namespace {

using ::testing::IsNotSubstring;
using ::testing::IsSubstring;
using testing::TestPostgres;

class Postgres : public ::testing::Test {
 protected:
  std::int64_t sql(const std::string& statement) const { return server_.sql(database_, statement); }

  void expect_all_refuse(const std::string& url, const std::string& cause) const {
    for (const std::string& refusal :
         {refusal_in(open_postgres_storage(url)), refusal_in(open_postgres_registry(url)),
          refusal_in(view_postgres_storage(url)), refusal_in(open_postgres_offline(url))}) {
      EXPECT_PRED_FORMAT2(IsSubstring, cause, refusal);
      EXPECT_PRED_FORMAT2(IsNotSubstring, "s3cret", refusal);
      EXPECT_PRED_FORMAT2(IsNotSubstring, "\n", refusal);
    }
  }

  TestPostgres& server_ = TestPostgres::shared();
  std::string database_ = server_.create_database();
  std::string url_ = server_.url_of(database_);
  testing::TcpProxy proxy_{server_.port()};
  std::string proxied_url_ = server_.url_of(database_, proxy_.port());
};

TEST_F(Postgres, NodesThatStartTogetherMakeOneStoreAndOneTakesAName) {
  std::vector<std::future<bool>> starts(4);
  for (auto& start : starts) {
    start = std::async(std::launch::async, [this] { return static_cast<bool>(StoreNode::on(url_).try_to_join("a")); });
  }
  EXPECT_EQ(std::count_if(starts.begin(), starts.end(), [](auto& start) { return start.get(); }), 1);
  EXPECT_EQ(sql("SELECT count(*) FROM orrery.store"), 1);
}

TEST_F(Postgres, LeavesAnotherProgramsDatabaseAndALaterVersion) {
  EXPECT_PRED_FORMAT2(IsSubstring, "there is no store in the database " + database_,
                      refusal_in(view_postgres_storage(url_)));
  sql("CREATE TABLE theirs (value int)");
  expect_all_refuse(url_, "is not an Orrery store, and is not empty: it has the table public.theirs");
  EXPECT_EQ(sql("SELECT count(*) FROM pg_namespace WHERE nspname = 'orrery'"), 0);
  sql("DROP TABLE theirs");
  EXPECT_EQ(refusal_in(open_postgres_storage(url_, [](Storage&) { throw MalformedData("vetoed"); })), "vetoed");
  sql("UPDATE orrery.store SET version = 2");
  expect_all_refuse(url_, "has store version 2");
}

TEST_F(Postgres, NamesWhatIsWrongWithAUrlButNeverItsPassword) {
  const std::string place = "127.0.0.1:" + std::to_string(server_.port()) + "/" + database_;
  expect_all_refuse("postgresql://orrery:s3cret@" + place, "password authentication failed for user \"orrery\"");
  expect_all_refuse(server_.url_of("missing"), "database \"missing\" does not exist");
  for (const std::string password : {"a@s3cret", "a/s3cret", "s3cret/a", "a?s3cret"}) {
    expect_all_refuse(std::string("postgresql://orrery:").append(password).append("@").append(place),
                      "%40, %2F and %3F");
  }
  expect_all_refuse("postgresql://orrery:s3cret%zz@" + place, "a % or a bracket out of place");
  expect_all_refuse("postgresql://127.0.0.1:s3cret", "a port that is no number");
  for (const std::string& start : {url_ + "&", url_ + ";", url_ + " ", std::string("postgresql://127.0.0.1&")}) {
    expect_all_refuse(start + "password=s3cret", "an option that does not follow a ?");
  }
  expect_all_refuse(url_ + "?s3cret=1", "an unknown option");
  for (const char* url : {"mysql://orrery:s3cret@127.0.0.1/db", "password=s3cret", " ", "://s3cret"}) {
    expect_all_refuse(url, "is not one of PostgreSQL");
  }
  EXPECT_TRUE(open_postgres_storage(" Postgres" + url_.substr(url_.find(':')) + "\r\n"));
}

TEST_F(Postgres, AgreesWithAMapOnRandomBatchesOfManySlices) {
  const auto storage = opened(open_postgres_storage(url_));
  testing::TestStorage expected;
  Random random(1);
  const auto key_of = [&random](int length) {
    std::string key;
    while (std::ssize(key) < length) {
      key += "aA%_'\\\x7f"[random.below(7)];
    }
    return key;
  };
  for (std::uint8_t round = 0; round < 12; ++round) {
    Batch batch{.erased_prefixes = {key_of(round % 3)}};
    for (std::size_t count = 0; count < (round % 3 == 2 ? 3 * postgres::slice_records : 20); ++count) {
      batch.writes[key_of(random.between(1, 8))] =
          random.below(4) == 0 ? std::nullopt : std::optional(Bytes(random.below(4), round));
    }
    batch.writes[key_of(2)] = Bytes(round % 4 * postgres::slice_bytes, round);
    storage->commit(batch);
    expected.commit(batch);
    ASSERT_TRUE(contents(*storage) == contents(expected));
    const std::string prefix = key_of(1);
    std::size_t keys = 0;
    storage->scan_keys(prefix, [&keys](std::string_view /*key*/) { ++keys; });
    ASSERT_EQ(keys, contents(expected, prefix).size());
    for (const std::string& key : {key_of(1), key_of(2), batch.writes.begin()->first}) {
      ASSERT_TRUE(storage->read(key) == expected.read(key));
    }
  }
}

TEST_F(Postgres, AViewStaysAtOneCommitEvenAfterAVisitorThrows) {
  const auto storage = opened(open_postgres_storage(url_));
  storage->commit({.writes = {{"a", Bytes{}}, {"b", Bytes{1}}}});
  const auto view = opened(view_postgres_storage(url_));
  storage->commit({.erased_prefixes = {""}});
  EXPECT_THROW(view->scan("", [](auto, auto) { throw MalformedData("bad"); }), MalformedData);
  EXPECT_THROW(view->commit({}), StorageError);
  EXPECT_EQ(contents(*view), (Contents{{"a", {}}, {"b", {1}}}));
}

TEST_F(Postgres, CommitsAreDurableWhateverTheDatabasesDefault) {
  sql("ALTER DATABASE " + database_ + " SET synchronous_commit = off");
  const auto storage = opened(open_postgres_storage(url_));
  sql("ALTER TABLE orrery.records ADD CHECK (current_setting('synchronous_commit') = 'on')");
  EXPECT_NO_THROW(storage->commit(putting("key", {1})));
}

TEST_F(Postgres, OnlyAViewReadsFromAHostThatTakesNoWrites) {
  const auto storage = opened(open_postgres_storage(url_));
  storage->commit(putting("key", {1}));
  sql("ALTER DATABASE " + database_ + " SET default_transaction_read_only = on");
  EXPECT_THROW(storage->read("key"), StorageError);
  EXPECT_PRED_FORMAT2(IsSubstring, "session is read-only", refusal_in(open_postgres_registry(url_)));
  EXPECT_EQ(opened(view_postgres_storage(url_))->read("key"), Bytes{1});
}

TEST_F(Postgres, ManyReadersShareAFewConnections) {
  const auto storage = opened(open_postgres_storage(url_ + "?application_name=readers"));
  storage->commit(putting("key", {1}));
  const auto linger = [](std::string_view /*key*/) { std::this_thread::sleep_for(std::chrono::milliseconds(50)); };
  std::vector<std::future<void>> reads(4 * postgres::pooled_connections);
  for (auto& read : reads) {
    read = std::async(std::launch::async, [&] { storage->scan_keys("", linger); });
  }
  for (auto& read : reads) {
    EXPECT_NO_THROW(read.get());
  }
  constexpr int writers = 1;
  EXPECT_LE(sql("SELECT count(*) FROM pg_stat_activity WHERE application_name = 'readers'"),
            postgres::pooled_connections + writers);
}

TEST_F(Postgres, AcquireAndReleaseTakeOneRoundTripEach) {
  const StoreNode node = StoreNode::on(proxied_url_).joined_as("a");
  const int before = proxy_.round_trips();
  const Lease seat = node.acquire(LeaseId::seat).value();
  node.registry->release(node.acquire(lobby, seat).value());
  EXPECT_EQ(proxy_.round_trips() - before, 3);
}

TEST_F(Postgres, ASlowSaveSucceedsWhileASilentOneLosesItsLocks) {
  const StoreNode slow = StoreNode::on(url_).joined_as("slow");
  const StoreNode other = StoreNode::on(url_).joined_as("other");
  const StoreNode silent = StoreNode::on(proxied_url_);
  slow.storage->commit(putting("holders/x", {2}));
  const auto reading = [](const std::string& key, const std::string& written) {
    return [=](Storage& current) { return putting(written, current.read(key).value_or(Bytes{})); };
  };
  HeldSave encoding(*slow.storage, {{slow.acquire(lobby).value()}}, reading("holders/none", "slow"));
  HeldSave stuck(*silent.storage, {.touched = {arena}}, reading("holders/x", "silent"));
  other.storage->transact({}, reading("holders/none", "ordinary"));
  proxy_.silence();
  // No member is evicted here: these wait until the database gives up on the silent saver.
  other.storage->transact({}, reading("holders/x", "other"));
  EXPECT_TRUE(other.acquire(arena));
  std::this_thread::sleep_for(std::chrono::milliseconds(postgres::saver_pulse_ms));
  encoding.finish();
  proxy_.heal();
  EXPECT_THROW(stuck.finish(), StorageError);
  EXPECT_EQ(contents(*silent.storage), (Contents{{"holders/x", {2}}, {"ordinary", {}}, {"other", {2}}, {"slow", {}}}));
}

TEST_F(Postgres, ACommitThatWasGivenUpNeverLandsAfterALaterOne) {
  const auto storage = opened(open_postgres_storage(proxied_url_));
  // A large record lengthens the database's patience, so that its own time-out cannot be what ends the session.
  const Batch late = putting("late", Bytes(20 * postgres::slice_bytes));
  proxy_.silence_at("COMMIT");
  auto given_up = std::async(std::launch::async, [&] { storage->commit(late); });
  while (!proxy_.has_silenced()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  proxy_.drop_clients();
  EXPECT_THROW(given_up.get(), StorageError);
  EXPECT_EQ(sql("SELECT count(*) FROM pg_stat_activity WHERE state = 'idle in transaction'"), 1);
  storage->commit(putting("later", {1}));
  EXPECT_EQ(sql("SELECT count(*) FROM pg_stat_activity WHERE state = 'idle in transaction'"), 0);
  proxy_.heal();
  EXPECT_EQ(contents(*storage).size(), 1U);
}

TEST_F(Postgres, CallsEndWhileTheDatabaseIsFrozenOrDownAndThenGoOnByThemselves) {
  const StoreNode node = StoreNode::on(url_).joined_as("a");
  const StoreNode idle = StoreNode::on(url_).joined_as("b");
  const Lease lease = node.acquire(lobby).value();
  node.save(lease, putting("key", {1}));
  EXPECT_TRUE(node.renew() && idle.renew() && idle.storage->read("key"));
  server_.freeze();
  auto connecting = std::async(std::launch::async, [&] { node.storage->read("key"); });
  EXPECT_THROW(node.renew(), StorageError);
  EXPECT_THROW(connecting.get(), StorageError);
  server_.stop();
  EXPECT_THROW(node.save(lease, {}), StorageError);
  expect_all_refuse(url_, "cannot connect to the database " + database_ + " at 127.0.0.1:");
  server_.start();
  for (const StoreNode& each : {node, idle}) {
    EXPECT_EQ(each.storage->read("key"), Bytes{1});
    EXPECT_EQ(each.renew()->members.size(), 2U);
    EXPECT_EQ(each.registry->holders().size(), 1U);
    each.save(lease, putting("other", {2}));
  }
}

TEST_F(Postgres, AnOfflineWriterAndMembersKeepEachOtherOut) {
  StoreNode node = StoreNode::on(url_).joined_as("a");
  EXPECT_PRED_FORMAT2(IsSubstring, "is in use by running nodes: a", refusal_in(open_postgres_offline(url_)));
  node.lapse();
  auto offline = opened(open_postgres_offline(proxied_url_));
  EXPECT_EQ(node.renew(), std::nullopt);
  EXPECT_THROW(std::ignore = node.try_to_join("a"), StorageError);
  EXPECT_THROW(node.storage->commit(putting("member", {1})), StorageError);
  EXPECT_PRED_FORMAT2(IsSubstring, "in use by another copy", refusal_in(open_postgres_offline(url_)));
  offline->commit(putting("offline", {1}));
  proxy_.cut();
  EXPECT_THROW(offline->commit(putting("unguarded", {1})), StorageError);
  EXPECT_THROW(offline->commit(putting("unguarded", {1})), StorageError);
  opened(open_postgres_offline(url_)).reset();
  EXPECT_TRUE(node.try_to_join("a"));
  EXPECT_EQ(contents(*node.storage), (Contents{{"offline", {1}}}));
}

TEST_F(Postgres, IsFilledWholeOrNotAtAllAndOnlyOnce) {
  const auto fill = [this](bool breaks) {
    const auto error = fill_postgres_storage(url_, [breaks](Storage& store) {
      store.commit(putting(breaks ? "lost" : "a", {1}));
      store.commit(breaks ? throw StorageError("the source broke") : putting("b", {2}));
    });
    return error.value_or(Error{"filled"}).message;
  };
  EXPECT_EQ(fill(true), "the source broke");
  EXPECT_EQ(fill(false), "filled");
  EXPECT_PRED_FORMAT2(IsSubstring, "holds a store already", fill(false));
  EXPECT_EQ(contents(*opened(view_postgres_storage(url_))), (Contents{{"a", {1}}, {"b", {2}}}));
}

}  // namespace
}  // namespace orrery
