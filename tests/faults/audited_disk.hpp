#pragma once

#include <gtest/gtest.h>

#include "tests/runtime/support/test_storage.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/format/record.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/store_audit.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/uniform.hpp"

namespace orrery::testing {

/// What must neither grow nor shrink.
struct Stock {
  std::int64_t diamonds = 0;
  std::int64_t pigs = 0;
  std::int64_t players = 0;

  bool operator==(const Stock&) const = default;
  friend void PrintTo(const Stock& stock, std::ostream* out) {
    *out << stock.diamonds << " diamonds, " << stock.pigs << " pigs, " << stock.players << " players";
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
    if (also_audit) {
      also_audit(batch);
    }
    mirror_.commit(with_blank_terrain(batch));
    if (expected_) {
      write_off_deleted_worlds(batch);
      audit_ = audit_store(mirror_);
      add_clones(batch);
      EXPECT_EQ(audit_.problems, std::vector<std::string>()) << "at commit " << batch_count();
      EXPECT_EQ(counted(), *expected_) << "at commit " << batch_count();
    }
    if (std::exchange(lose_next_answer, false)) {
      throw StorageError("the commit happened, but nobody was told");
    }
  }

  const Audit& audit() const { return audit_; }
  Stock counted() const {
    return {audit_.total(items::diamond), audit_.total(entity_kinds::pig), audit_.total(entity_kinds::player)};
  }

  bool lose_next_answer = false;
  std::function<void(const Batch&)> also_audit;

 private:
  static Batch with_blank_terrain(Batch batch) {
    static const Bytes blank =
        encode_record(Column{.sections = {empty_section()},
                             .biomes = {uniform_biomes(Biome{})},
                             .light = {std::vector(3, Light::dark()), std::vector(3, Light::dark())}});
    for (auto& [key, value] : batch.writes) {
      if (value && key.starts_with(keys::all_terrain(keys::world_in(key)))) {
        value = blank;
      }
    }
    return batch;
  }

  void expect_holdings(WorldId world, int times) {
    Holdings& held = audit_.holdings[world];
    expected_->diamonds += times * held.items[items::diamond];
    expected_->pigs += times * held.entities[entity_kinds::pig];
  }

  /// What lies in a world goes with it. Players never do.
  void write_off_deleted_worlds(const Batch& batch) {
    for (const auto& [key, value] : batch.writes) {
      if (key.starts_with(keys::all_tombstones)) {
        expect_holdings(keys::world_in(key), -1);
      }
    }
  }

  /// Only a clone has an index from its first commit on.
  void add_clones(const Batch& batch) {
    for (const auto& [key, value] : batch.writes) {
      if (value && key.starts_with(keys::all_catalog) && batch.writes.contains(keys::index(keys::world_in(key)))) {
        expect_holdings(keys::world_in(key), 1);
      }
    }
  }

  /// It can be read while this disk fails. Its terrain is blank, since that holds nothing to count and is slow to
  /// decode.
  TestStorage mirror_;
  Audit audit_;
  std::optional<Stock> expected_;
};

}  // namespace orrery::testing
