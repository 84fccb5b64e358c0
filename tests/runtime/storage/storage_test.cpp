#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

#include <gtest/gtest.h>
#include <sqlite3.h>
#include <sys/resource.h>

#include "runtime/base/random.hpp"
#include "runtime/storage/sqlite_storage.hpp"
#include "tests/runtime/storage/contents.hpp"
#include "tests/runtime/support/test_storage.hpp"

namespace orrery {
namespace {

using ::testing::IsSubstring;
using testing::TestStorage;

Batch put(const std::string& key, Bytes value) {
  return {.writes = {{key, std::move(value)}}};
}

class InFolder : public ::testing::Test {
 protected:
  void SetUp() override {
    root_ = std::filesystem::temp_directory_path() / "orrery-storage-XXXXXX";
    ASSERT_NE(::mkdtemp(root_.data()), nullptr);
  }
  void TearDown() override { std::filesystem::remove_all(root_); }

  std::string folder() const { return root_ + "/new/data"; }
  std::string file() const { return folder() + "/orrery.db"; }
  std::unique_ptr<Storage> open() const { return std::move(*open_sqlite_storage(folder())); }

  std::string refusal() const {
    const auto opened = open_sqlite_storage(folder());
    return opened ? "opened" : opened.error().message;
  }

  std::string file_bytes() const {
    std::ifstream in(file(), std::ios::binary);
    return {std::istreambuf_iterator<char>(in), {}};
  }

  void run_sql(const char* sql) const {
    std::filesystem::create_directories(folder());
    sqlite3* database = nullptr;
    sqlite3_open(file().c_str(), &database);
    EXPECT_EQ(sqlite3_exec(database, sql, nullptr, nullptr, nullptr), SQLITE_OK);
    sqlite3_close(database);
  }

  void expect_refused_untouched(const std::string& cause) const {
    const std::string before = file_bytes();
    EXPECT_PRED_FORMAT2(IsSubstring, cause, refusal());
    EXPECT_EQ(file_bytes(), before);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder()), {}), 1);
  }

 private:
  std::string root_;
};

class StorageContract : public InFolder, public ::testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    InFolder::SetUp();
    storage_ = GetParam() == "sqlite" ? open() : std::make_unique<TestStorage>();
  }

  std::unique_ptr<Storage> storage_;
};

INSTANTIATE_TEST_SUITE_P(Both, StorageContract, ::testing::Values("sqlite", "double"),
                         [](const auto& test) { return test.param; });

TEST_P(StorageContract, TellsAnEmptyValueFromNone) {
  storage_->commit(put("empty", {}));
  EXPECT_EQ(storage_->read("empty"), Bytes{});
  EXPECT_EQ(storage_->read("empt"), std::nullopt);
}

TEST_P(StorageContract, KeepsAValueThatGrowsToMegabytesAndShrinks) {
  Bytes large(std::size_t{5} * 1024 * 1024, 7);
  large.back() = 0;
  for (const Bytes& value : {Bytes{1}, large, Bytes{0, 2}}) {
    storage_->commit(put("chunk", value));
    EXPECT_TRUE(storage_->read("chunk") == value);
  }
}

TEST_P(StorageContract, AgreesWithAMapOnRandomBatches) {
  Random random(1);
  // Characters that mean something to SQL or to patterns, and the highest in ASCII.
  const auto key_of = [&](int length) {
    std::string key;
    while (std::ssize(key) < length) {
      key += "aA%_'\x7f"[random.below(6)];
    }
    return key;
  };
  Contents expected;
  for (std::uint8_t round = 0; round < 60; ++round) {
    Batch batch{.erased_prefixes = {key_of(random.between(1, 3))}};
    std::erase_if(expected, [&](const auto& entry) { return entry.first.starts_with(batch.erased_prefixes[0]); });
    for (int count = 0; count < 12; ++count) {
      const std::string key = key_of(random.between(1, 3));
      if (random.below(4) == 0) {
        batch.writes[key] = std::nullopt;
        expected.erase(key);
      } else {
        batch.writes[key] = expected[key] = Bytes(random.below(4), round);
      }
    }
    storage_->commit(batch);
    ASSERT_EQ(contents(*storage_), expected);
    const std::string prefix = key_of(1);
    Contents under_prefix = expected;
    std::erase_if(under_prefix, [&](const auto& entry) { return !entry.first.starts_with(prefix); });
    ASSERT_EQ(contents(*storage_, prefix), under_prefix);
  }
}

TEST_P(StorageContract, ReadsSeeWholeCommits) {
  constexpr std::uint8_t last = 40;
  const auto write_both = [&](std::uint8_t value) {
    storage_->commit({.writes = {{"a", Bytes{value}}, {"b", Bytes{value}}}});
  };
  write_both(0);
  const std::jthread writer([&] {
    for (std::uint8_t value = 1; value <= last; ++value) {
      write_both(value);
    }
  });
  for (Contents seen; seen["a"] != Bytes{last}; std::this_thread::yield()) {
    seen = contents(*storage_);
    ASSERT_EQ(seen["a"], seen["b"]);
  }
}

TEST_P(StorageContract, GoesOnAfterAVisitorThrows) {
  storage_->commit({.writes = {{"a", Bytes{1}}, {"b", Bytes{1}}}});
  EXPECT_THROW(storage_->scan("", [](auto, auto) { throw MalformedData("bad"); }), MalformedData);
  storage_->commit(put("a", {2}));
  EXPECT_EQ(storage_->read("a"), Bytes{2});
}

using SqliteStorage = InFolder;

TEST_F(SqliteStorage, RefusesASecondServerUntilTheFirstHasGone) {
  auto first = open();
  first->commit(put("key", {1}));
  EXPECT_PRED_FORMAT2(IsSubstring, folder() + " is in use by another server", refusal());
  first.reset();
  EXPECT_FALSE(std::filesystem::exists(file() + "-wal"));
  EXPECT_EQ(open()->read("key"), Bytes{1});
}

TEST_F(SqliteStorage, KeepsACommitThroughACrash) {
  EXPECT_EXIT(
      {
        const auto storage = open();
        storage->commit(put("key", {1}));
        std::_Exit(0);
      },
      ::testing::ExitedWithCode(0), "");
  EXPECT_EQ(open()->read("key"), Bytes{1});
}

TEST_F(SqliteStorage, AViewStaysAtOneCommitOfARunningServer) {
  const auto storage = open();
  storage->commit(put("key", {1}));
  const auto view = view_sqlite_storage(folder());
  storage->commit(put("key", {2}));
  EXPECT_EQ((*view)->read("key"), Bytes{1});
  EXPECT_THROW((*view)->commit(put("key", {3})), StorageError);
}

TEST_F(SqliteStorage, AViewOfAStoppedServerKeepsServersOut) {
  open().reset();
  const auto view = view_sqlite_storage(folder());
  EXPECT_TRUE(view_sqlite_storage(folder()));
  expect_refused_untouched("is in use by orrery check");
}

TEST_F(SqliteStorage, LeavesAStoreThatIsCutAnywhere) {
  open()->commit(put("key", Bytes(10'000, 1)));
  for (std::uintmax_t size = std::filesystem::file_size(file()); size > 0;) {
    size -= 512;
    std::filesystem::resize_file(file(), size);
    expect_refused_untouched("is cut short or damaged");
  }
}

TEST_F(SqliteStorage, LeavesAFileThatIsNoDatabase) {
  std::filesystem::create_directories(folder());
  for (const std::string& text : {std::string("x"), std::string(5000, 'x')}) {
    std::ofstream(file()) << text;
    expect_refused_untouched("is not an Orrery store");
  }
}

TEST_F(SqliteStorage, LeavesAnotherProgramsDatabase) {
  run_sql("CREATE TABLE theirs (value)");
  expect_refused_untouched("is not an Orrery store");
}

TEST_F(SqliteStorage, LeavesALaterVersion) {
  open().reset();
  run_sql("PRAGMA user_version = 2");
  expect_refused_untouched("store version 2");
}

TEST_F(SqliteStorage, NamesAFolderThatCannotBeMade) {
  std::ofstream(std::filesystem::path(folder()).parent_path()) << "a file in the way";
  EXPECT_PRED_FORMAT2(IsSubstring, "cannot create the data folder " + folder() + ": Not a directory", refusal());
}

TEST_F(SqliteStorage, NamesAFolderThatCannotBeWritten) {
  if (::geteuid() == 0) {
    GTEST_SKIP() << "root may write anywhere";
  }
  std::filesystem::create_directories(folder());
  std::filesystem::permissions(folder(), std::filesystem::perms::owner_write, std::filesystem::perm_options::remove);
  EXPECT_PRED_FORMAT2(IsSubstring, "cannot write to the data folder " + folder() + ": Permission denied", refusal());
}

TEST_F(SqliteStorage, ACommitThatFindsNoRoomChangesNothingAndCanBeRepeated) {
  const auto storage = open();
  storage->commit(put("a", {1}));
  const Batch batch{.erased_prefixes = {"a"}, .writes = {{"b", Bytes(2'000'000, 2)}}};

  rlimit usual{};
  ::getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{.rlim_cur = 1'000'000, .rlim_max = usual.rlim_max};
  const auto usual_handler = std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &small);
  bool refused = false;
  try {
    storage->commit(batch);
  } catch (const StorageError&) {
    refused = true;
  }
  ::setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, usual_handler);

  EXPECT_TRUE(refused);
  EXPECT_EQ(contents(*storage), (Contents{{"a", {1}}}));
  storage->commit(batch);
  EXPECT_TRUE(contents(*storage) == (Contents{{"b", *batch.writes.at("b")}}));
}

TEST_F(SqliteStorage, EmptiesTheLogAfterALargeCommit) {
  const auto storage = open();
  storage->commit(put("large", Bytes(20'000'000, 1)));
  EXPECT_EQ(std::filesystem::file_size(file() + "-wal"), 0U);
}

TEST(TestStorage, ReadsGoOnWhileACommitIsStalled) {
  TestStorage storage;
  storage.stall_commits();
  EXPECT_FALSE(storage.commit_is_stalled());
  std::jthread writer([&] { storage.commit(put("key", {1})); });
  EXPECT_TRUE(storage.wait_for_stalled_commit());
  EXPECT_EQ(storage.read("key"), std::nullopt);
  storage.release_commits();
  writer.join();
  EXPECT_EQ(storage.read("key"), Bytes{1});
}

TEST(TestStorage, FailsAsToldAndClonesItsPast) {
  TestStorage storage;
  storage.fail_next_commits(1);
  EXPECT_THROW(storage.commit(put("lost", {0})), StorageError);
  storage.commit(put("key", {1}));
  storage.commit(put("key", {2}));
  storage.fail_all_commits();
  storage.fail_reads();
  EXPECT_THROW(storage.commit(put("lost", {0})), StorageError);
  EXPECT_THROW(storage.read("key"), StorageError);
  EXPECT_EQ(storage.failed_commit_count(), 2);
  EXPECT_EQ(storage.batches().size(), 2U);
  EXPECT_EQ(contents(*storage.clone_after(1)), (Contents{{"key", {1}}}));
}

}  // namespace
}  // namespace orrery
