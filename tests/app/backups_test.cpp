#include <filesystem>
#include <fstream>

#include <gtest/gtest.h>

#include "app/backups/backup_file.hpp"
#include "app/backups/restore.hpp"
#include "app/settings/toml_file.hpp"
#include "runtime/base/random.hpp"
#include "runtime/storage/sqlite_storage.hpp"
#include "tests/actors/support/stored.hpp"
#include "tests/actors/support/test_node.hpp"
#include "tests/runtime/support/scratch_folder.hpp"
#include "tests/worlds/support/stored_digest.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/format/record.hpp"
#include "worlds/scripts/engine/plain_data.hpp"
#include "worlds/store/digest.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/store/view.hpp"

namespace orrery::app {
namespace {

using namespace testing;
using ::testing::IsSubstring;

std::map<std::string, Bytes> all_of(Storage& storage) {
  std::map<std::string, Bytes> records;
  storage.scan("",
               [&](std::string_view key, ByteSpan value) { records.emplace(key, Bytes(value.begin(), value.end())); });
  return records;
}

std::string failure_of(const auto& act) try {
  act();
  return "nothing failed";
} catch (const std::runtime_error& error) {
  return error.what();
}

class Backups : public ::testing::Test {
 protected:
  /// A server with the world "hall" does this, and stops.
  void serve(std::initializer_list<std::string> commands) {
    TestNode node(storage_, test_settings({"hall"}));
    for (const std::string& command : commands) {
      node.run(command);
    }
    ASSERT_TRUE(node.stop());
  }

  std::unique_ptr<Storage> backup_of(Storage& view) const {
    EXPECT_TRUE(write_backup(view, file_));
    return std::move(open_backup(file_)->store);
  }

  std::int64_t pigs() const { return stored(storage_).total(entity_kinds::pig); }

  ScratchFolder folder_;
  std::string file_ = folder_.path() + "/a.backup";
  TestStorage storage_;
};

const std::string in_hall = "execute in hall run ";
const std::string summon_pig = in_hall + "summon pig 8 -60 8 {NoAI:1b}";

TEST_F(Backups, OneTakenBetweenCommitsOfEveryTickHasTheDigestOfOneTickBoundary) {
  HostedWorld host(storage_, world_info(1), {.save_interval_ticks = 1});
  host.world().edit([](Tx& tx) { require_chunks(tx, {-1, -1}, {1, 1}); });
  host.tick();
  host.tick();
  Random random(5);
  std::map<std::uint64_t, Digest> boundaries;
  const auto live = open_sqlite_storage(folder_.path());
  std::size_t committed = 0;
  const auto play = [&] {
    host.world().edit([&](Tx& tx) {
      const BlockPos at{random.between(-16, 31), -60, random.between(-16, 31)};
      change_block(tx, at, data::default_state(blocks::chest), changes::silent);
      tx.spawn(make_item({items::diamond, 1}, at.center() + Vec3{0, 3, 0}, {}, 0));
    });
    host.tick();
    boundaries[host.world().view().tick()] = host.world().digest();
    for (const auto batches = storage_.batches(); committed < batches.size(); ++committed) {
      (*live)->commit(batches[committed]);
    }
    return true;
  };
  for (int round = 0; round < 3; ++round) {
    play();
    const std::uint64_t tick = host.world().view().tick();
    // The world ticks and commits between any two records of the backup.
    ASSERT_TRUE(write_backup(**view_sqlite_storage(folder_.path()), file_, play));
    ASSERT_GT(host.world().view().tick(), tick + 3);
    TestStorage restored;
    restore_everything(*open_backup(file_)->store, restored);
    Digest expected = boundaries.at(tick);
    expected[Table::tickets] = 0;
    EXPECT_EQ(digest_of_stored(restored), expected) << "round " << round;
  }
}

TEST_F(Backups, AFileThatIsCutOrChangedAnywhereIsRefused) {
  storage_.commit({.writes = {{"a", Bytes{1, 2}}, {"b/c", Bytes()}}});
  EXPECT_EQ(all_of(*backup_of(storage_)), all_of(storage_));
  const std::string sound = *read_text(file_, 1000);
  for (std::size_t at = 0; at < sound.size(); ++at) {
    std::string changed = sound;
    changed[at] ^= 1;
    for (const std::string& bytes : {changed, sound.substr(0, at)}) {
      std::ofstream(file_, std::ios::binary) << bytes;
      EXPECT_FALSE(open_backup(file_)) << at;
    }
  }
}

TEST_F(Backups, OneThatFailsLeavesTheEarlierOneAndNothingElse) {
  storage_.commit({.writes = {{"a", Bytes{1}}}});
  const auto earlier = all_of(*backup_of(storage_));
  storage_.commit({.writes = {{"b", Bytes{2}}}});
  EXPECT_FALSE(write_backup(storage_, file_, [] { return false; }));
  EXPECT_EQ(all_of(*open_backup(file_)->store), earlier);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder_.path()), {}), 1);
}

TEST_F(Backups, AnInterruptedRestoreKeepsServersOutAndCanBeRunAgain) {
  serve({summon_pig, in_hall + "setblock 8 -60 9 gold_block", "world clone hall twin"});
  const auto backup = backup_of(storage_);
  serve({summon_pig, in_hall + "setblock 40 -60 9 iron_block", "op Later"});
  const std::size_t before = storage_.batch_count();
  for (const bool everything : {true, false}) {
    const auto restore = [&](Storage& store) {
      everything ? restore_everything(*backup, store) : void(restore_world(*backup, store, {"hall"}, 1));
    };
    const auto whole = storage_.clone_after(before);
    const std::size_t first = whole->batch_count() + 1;
    restore(*whole);
    ASSERT_GT(whole->batch_count(), first + 1);
    EXPECT_EQ(all_of(*whole) == all_of(*backup), everything);
    for (std::size_t commits = first; commits < whole->batch_count(); ++commits) {
      const auto cut = whole->clone_after(commits);
      EXPECT_PRED_FORMAT2(IsSubstring, "was interrupted", failure_of([&] { read_server(*cut); }));
      EXPECT_PRED_FORMAT2(IsSubstring, "was interrupted", failure_of([&] { restore_world(*backup, *cut, {"twin"}); }));
      EXPECT_FALSE(write_backup(*cut, file_ + "2"));
      if (!everything) {
        // It would erase the other worlds, of which no copy can be kept now.
        EXPECT_PRED_FORMAT2(IsSubstring, "hall was interrupted",
                            failure_of([&] { restore_everything(*backup, *cut); }));
      }
      restore(*cut);
      EXPECT_EQ(stored(*cut).total(entity_kinds::pig), 2) << commits;
    }
  }
}

TEST_F(Backups, RestoringATemplateOrACloneLeavesTheOtherAsItIs) {
  serve({summon_pig, in_hall + "setblock 8 -60 9 gold_block", "world clone hall twin"});
  const auto backup = backup_of(storage_);
  serve({in_hall + "fill 8 -60 9 40 -60 9 iron_block", "world clone hall late",
         "execute in twin run setblock 8 -60 9 coal_block"});
  restore_world(*backup, storage_, {"hall"});
  EXPECT_EQ(pigs(), 3);
  serve({"execute in hall if block 8 -60 9 gold_block", "execute in hall if block 40 -60 9 air",
         "execute in twin if block 8 -60 9 coal_block", "execute in late if block 40 -60 9 iron_block",
         "world delete hall"});
  EXPECT_EQ(restore_world(*backup, storage_, {"twin"}).entities_gone, 0U);
  EXPECT_EQ(pigs(), 2);
  serve({"execute in twin if block 8 -60 9 gold_block", "execute in late if block 8 -60 9 iron_block"});
}

TEST_F(Backups, AnEntityThatHasLeftIsNotRestoredAndHandOversGoOn) {
  const std::string leave = "execute in hall as @e[type=pig,distance=0..,limit=1] in overworld run tp @s 8 -60 8";
  serve({in_hall + "forceload add 0 0", "forceload add 0 0", summon_pig, summon_pig});
  const auto backup = backup_of(storage_);
  serve({"execute in hall if block 8 -60 8 air", leave, in_hall + "summon cow 8 -60 8 {NoAI:1b}"});
  for (const bool damaged : {false, true}) {
    if (damaged) {
      storage_.commit({.writes = {{keys::world_record(WorldId{4}), Bytes{1, 2, 3}}}});
    }
    const RestoredWorld restored = restore_world(*backup, storage_, {"hall"});
    EXPECT_EQ(std::tuple(restored.entities, restored.entities_elsewhere, restored.entities_gone),
              std::tuple(1, 1, damaged ? 0 : 1));
    EXPECT_EQ(pigs(), 2);
  }
  serve({"execute in hall if block 8 -60 8 air", leave, "save-all flush"});
  EXPECT_EQ(stored(storage_).holdings[WorldId{1}].entities[entity_kinds::pig], 2);

  serve({"world delete hall"});
  EXPECT_EQ(restore_world(*backup, storage_, {"hall"}).entities_elsewhere, 2U);
  EXPECT_EQ(restore_world(*backup, storage_, {"hall", "copy"}).entities, 2U);
  EXPECT_EQ(pigs(), 4);
}

TEST_F(Backups, ARestoredWorldDoesNotGiveOutAnEntitysIdAgain) {
  const auto last_id = [this] {
    return read_world_record(storage_, WorldId{4}).counters.at(CounterName::last_entity_id).value;
  };
  serve({summon_pig});
  const auto backup = backup_of(storage_);
  serve({summon_pig, summon_pig});
  restore_world(*backup, storage_, {"hall"});
  EXPECT_EQ(last_id(), 3);
}

TEST_F(Backups, ACloneAndARestoredCopyHavePluginsDataThatNamesTheirOwnEntities) {
  namespace plain = scripts::plain;
  constexpr WorldId hall{4};
  const auto data_about_pig_in = [this](WorldId world, const std::string& text) {
    const WorldInfo info = read_server(storage_).worlds.at(static_cast<std::size_t>(world) - 1);
    const Uuid pig = read_saved_chunk(storage_, info, {0, 0}).contents.entities.at(0).identity->uuid;
    return plain::table(plain::text(text) + plain::number(1e100) + plain::integer(1) + plain::entity(pig, false) +
                        plain::boolean(true) + plain::entity({1, 2}, true));
  };
  serve({summon_pig});
  const std::string lookalike = plain::entity({3, 4}, false);
  const PluginKey key{"farm", "pets"};
  WorldRecord record = read_world_record(storage_, hall);
  record.plugin_values[key] = {data_about_pig_in(hall, lookalike)};
  record.plugin_timers[{"farm", record.tick + 100'000}] = {"feed", data_about_pig_in(hall, lookalike)};
  record.plugins["farm"] = {.bytes = 400, .timers_set = 1};
  storage_.commit({.writes = {{keys::world_record(hall), encode_record(record)}}});
  WorldInfo twin = read_server(storage_).worlds.back();
  twin.id = WorldId{5};
  twin.name = "twin";
  changes_to_clone(hall, twin).commit_to(storage_);
  restore_world(*backup_of(storage_), storage_, {"hall", "copy"});
  for (const WorldId world : {twin.id, WorldId{6}}) {
    record = read_world_record(storage_, world);
    EXPECT_EQ(record.plugin_values.at(key).data, data_about_pig_in(world, lookalike));
    EXPECT_EQ(record.plugin_timers.begin()->second.data, data_about_pig_in(world, lookalike));
    EXPECT_TRUE(read_summary(storage_, world).restless);
  }
}

TEST_F(Backups, PlayersStayAsTheyAreNowEvenAfterACrash) {
  std::unique_ptr<Storage> backup;
  {
    TestNode node(storage_, test_settings({"hall"}));
    for (const char* name : {"Ada", "Bob"}) {
      node.join(name);
    }
    node.run("world tp Ada hall");
    node.run("save-all flush");
    backup = backup_of(*storage_.clone_after(storage_.batch_count()));
    for (const char* line : {"world tp Ada overworld", "world tp Bob hall", "give Bob diamond 5", "save-all flush"}) {
      node.run(line);
    }
  }
  restore_world(*backup, storage_, {"hall"});
  EXPECT_EQ(stored(storage_).total(entity_kinds::player), 2);
  TestNode node(storage_, test_settings({"hall"}));
  node.join("Ada");
  node.join("Bob");
  EXPECT_EQ(node.count("@a[distance=0..,name=Bob]", "hall"), 1);
  ASSERT_TRUE(node.stop());
  EXPECT_EQ(stored(storage_).total(items::diamond), 5);
}

TEST_F(Backups, AWorldThatIsDamagedInTheBackupIsRefusedBeforeAnyChange) {
  serve({in_hall + "setblock 8 -60 9 gold_block"});
  const auto spoilt = storage_.clone_after(storage_.batch_count());
  spoilt->commit({.writes = {{keys::terrain(WorldId{4}, {0, 0}), Bytes{1}}}});
  const std::size_t commits = storage_.batch_count();
  EXPECT_PRED_FORMAT2(IsSubstring, "terrain/0,0 of the backup",
                      failure_of([&] { restore_world(*spoilt, storage_, {"hall"}, 1); }));
  EXPECT_EQ(storage_.batch_count(), commits);
}

}  // namespace
}  // namespace orrery::app
