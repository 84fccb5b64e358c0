#include <gtest/gtest.h>

#include "runtime/base/random.hpp"
#include "runtime/storage/sqlite_storage.hpp"
#include "tests/runtime/storage/contents.hpp"
#include "tests/runtime/storage/volatile_disk.hpp"
#include "tests/runtime/support/scratch_folder.hpp"

namespace orrery {
namespace {

using testing::ScratchFolder;
using testing::VolatileDisk;

constexpr std::size_t commits = 8;
/// Closing copies the log into the file, and the log is begun anew.
constexpr std::size_t commits_between_restarts = 3;

/// Commits that each span several records and pages, and the contents after each number of them.
struct History {
  History() {
    Random random(1);
    for (std::uint8_t number = 1; number <= commits; ++number) {
      Contents state = states.back();
      Batch batch{.erased_prefixes = {std::to_string(number % 3)}, .writes = {{"number", Bytes{number}}}};
      std::erase_if(state, [&](const auto& entry) { return entry.first.starts_with(batch.erased_prefixes[0]); });
      for (int count = 0; count < 3; ++count) {
        batch.writes[std::to_string(random.below(30))] = Bytes(random.below(6000), number);
      }
      for (const auto& [key, value] : batch.writes) {
        state[key] = *value;
      }
      batches.push_back(std::move(batch));
      states.push_back(std::move(state));
    }
  }

  std::vector<Batch> batches;
  std::vector<Contents> states{1};
};

class PowerCut : public ::testing::Test {
 protected:
  /// Goes through the history from the first start on, repeating whatever fails. Returns the number of failures.
  int run(const std::string& folder, const std::function<void()>& after_each_commit) {
    int failures = 0;
    std::unique_ptr<Storage> storage;
    for (acknowledged_ = 0; acknowledged_ < commits && failures <= 1;) {
      if (!storage) {
        auto opened = open_sqlite_storage(folder);
        failures += opened ? 0 : 1;
        storage = opened ? std::move(*opened) : nullptr;
        continue;
      }
      try {
        storage->commit(history_.batches[acknowledged_]);
        ++acknowledged_;
      } catch (const StorageError&) {
        ++failures;
      }
      EXPECT_TRUE(contents(*storage) == history_.states[acknowledged_]) << "after " << acknowledged_ << " commits";
      after_each_commit();
      if (acknowledged_ % commits_between_restarts == 0) {
        storage.reset();
      }
    }
    return failures;
  }

  /// What a cut leaves must open, hold every acknowledged commit and at most one more, and take another.
  void expect_recovery(const std::string& folder, VolatileDisk::Loss loss) {
    const ScratchFolder remains;
    disk_.copy_after_power_cut(folder, remains.path(), loss, random_);
    auto storage = open_sqlite_storage(remains.path());
    ASSERT_TRUE(storage) << storage.error().message;
    Contents found = contents(**storage);
    ASSERT_TRUE(found == history_.states[acknowledged_] ||
                found == history_.states[std::min(acknowledged_ + 1, commits)])
        << "with " << acknowledged_ << " commits acknowledged";
    found["later"] = Bytes(5000, 9);
    (*storage)->commit({.writes = {{"later", found["later"]}}});
    EXPECT_TRUE(contents(**storage) == found);
  }

  /// Runs the history once for each write and sync in it, failing that one.
  void fail_each_operation(int code) {
    int noticed = 0;
    for (int failing = 1, operations = 1; failing <= operations && !HasFailure(); ++failing) {
      SCOPED_TRACE("operation " + std::to_string(failing));
      const ScratchFolder folder;
      operations = 0;
      disk_.watch(folder.path(), [&] { return ++operations == failing ? code : SQLITE_OK; });
      int checks = 0;
      noticed += run(folder.path(), [&] {
        if (operations >= failing && ++checks <= 2) {
          expect_recovery(folder.path(), VolatileDisk::Loss::all);
        }
      });
      EXPECT_EQ(acknowledged_, commits);
      expect_recovery(folder.path(), VolatileDisk::Loss::all);
    }
    EXPECT_GT(noticed, 50);
  }

  VolatileDisk disk_;

 private:
  const History history_;
  Random random_{2};
  std::size_t acknowledged_ = 0;
};

TEST_F(PowerCut, AtEachWriteAndSyncLeavesAWholePrefix) {
  const ScratchFolder folder;
  int operations = 0;
  const auto cut = [&] {
    for (const auto loss : {VolatileDisk::Loss::all, VolatileDisk::Loss::none, VolatileDisk::Loss::some_sectors}) {
      SCOPED_TRACE("operation " + std::to_string(operations) + ", loss " + std::to_string(static_cast<int>(loss)));
      expect_recovery(folder.path(), loss);
    }
  };
  disk_.watch(folder.path(), [&] {
    ++operations;
    cut();
    return SQLITE_OK;
  });
  EXPECT_EQ(run(folder.path(), cut), 0);
  cut();
  EXPECT_GT(operations, 100);
}

TEST_F(PowerCut, AfterADiskThatWasFullAtAnyWriteOrSyncLosesNothing) {
  fail_each_operation(SQLITE_FULL);
}

TEST_F(PowerCut, AfterAnErrorAtAnyWriteOrSyncLosesNothing) {
  fail_each_operation(SQLITE_IOERR);
}

}  // namespace
}  // namespace orrery
