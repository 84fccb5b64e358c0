#pragma once

#include <gtest/gtest.h>

#include "tests/runtime/support/test_storage.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/store_audit.hpp"

namespace orrery::testing {

/// What must neither grow nor shrink.
struct Census {
  std::int64_t diamonds = 0;
  std::int64_t pigs = 0;
  std::int64_t players = 0;

  bool operator==(const Census&) const = default;
  friend void PrintTo(const Census& census, std::ostream* out) {
    *out << census.diamonds << " diamonds, " << census.pigs << " pigs, " << census.players << " players";
  }
};

/// Every commit is a state that a crash could leave, so every one is audited and counted.
class AuditedDisk : public TestStorage {
 public:
  void start_counting() {
    audit_ = audit_store(mirror_);
    expected_ = counted();
  }

  void commit(const Batch& batch) override {
    TestStorage::commit(batch);
    Batch without_terrain = batch;
    std::erase_if(without_terrain.writes, [](const auto& write) {
      return write.first.starts_with(keys::all_terrain(keys::world_in(write.first)));
    });
    mirror_.commit(without_terrain);
    if (expected_) {
      write_off_deleted_worlds(batch);
      audit_ = audit_store(mirror_);
      EXPECT_EQ(audit_.problems, std::vector<std::string>()) << "at commit " << batch_count();
      EXPECT_EQ(counted(), *expected_) << "at commit " << batch_count();
    }
    if (std::exchange(lose_next_answer, false)) {
      throw StorageError("the commit happened, but nobody was told");
    }
  }

  const Audit& audit() const { return audit_; }
  Census counted() const {
    return {audit_.total(items::diamond), audit_.total(entity_kinds::pig), audit_.total(entity_kinds::player)};
  }

  bool lose_next_answer = false;

 private:
  /// What lies in a world goes with it. Players never do.
  void write_off_deleted_worlds(const Batch& batch) {
    for (const std::string& prefix : batch.erased_prefixes) {
      Holdings& lost = audit_.holdings[keys::world_in(prefix)];
      expected_->diamonds -= lost.items[items::diamond];
      expected_->pigs -= lost.entities[entity_kinds::pig];
    }
  }

  /// It can be read while this disk fails, and lacks terrain, which holds nothing to count and is slow to decode.
  TestStorage mirror_;
  Audit audit_;
  std::optional<Census> expected_;
};

}  // namespace orrery::testing
