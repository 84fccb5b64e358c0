// How the store shares chunks between worlds, through the real stream of saves and with no world running.
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "actors/saving/save_stream.hpp"
#include "runtime/base/random.hpp"
#include "tests/actors/support/stored.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/format/record.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/uniform.hpp"
#include "worlds/sharing/batching.hpp"
#include "worlds/sharing/chunk_index.hpp"
#include "worlds/sharing/renaming.hpp"

namespace orrery::testing {
namespace {

/// Two share a lowest node, a third the node above it, and the others only the root.
constexpr std::array spots{ChunkPos{0, 0}, ChunkPos{1, 3}, ChunkPos{9, 0}, ChunkPos{-1, -1}, ChunkPos{700, -40}};

/// The smallest that can be told apart.
Column marked_column(int mark) {
  return {.min_section = mark,
          .sections = {empty_section()},
          .biomes = {uniform_biomes(Biome{})},
          .light = {std::vector(3, Light::dark()), std::vector(3, Light::dark())}};
}

Bytes marked_terrain(int mark) {
  return encode_record(marked_column(mark));
}

Changes writing(const std::string& key, const std::optional<Bytes>& value) {
  return {.writes = {{key, value ? Changes::Encoder([value] { return Bytes(*value); }) : nullptr}}};
}

Changes cloning(std::uint32_t original, std::uint32_t clone) {
  return changes_to_clone(WorldId{original}, world_info(clone));
}

void commit_to(Storage& storage, const Changes& changes) {
  storage.commit(changes.encoded_for(storage));
}

std::optional<Bytes> bytes_of(const std::optional<FoundRecord>& record) {
  return record ? std::optional(record->bytes) : std::nullopt;
}

/// World 1, with a square of chunks.
void lay_template(Storage& storage, int side) {
  Changes changes = changes_to_catalog(world_info(1));
  const Bytes terrain = marked_terrain(0);
  for (int index = 0; index < side * side; ++index) {
    changes.absorb(writing(keys::terrain(WorldId{1}, {index % side, index / side}), terrain));
  }
  commit_to(storage, changes);
}

/// Calls `before_read` with the number of each read.
struct WatchedStorage : TestStorage {
  std::optional<Bytes> read(std::string_view key) override {
    ++reads;
    if (before_read) {
      before_read(reads);
    }
    return TestStorage::read(key);
  }

  int reads = 0;
  std::function<void(int)> before_read;
};

/// Random changes, commits, failures and crashes, beside worlds that are plain copies.
class CloneModel {
 public:
  explicit CloneModel(std::uint64_t seed) : random_(seed) {}

  void step() {
    const int choice = random_.below(20);
    if (queued_.empty()) {
      stream_.queue(changes_to_catalog(world_info(++last_world_)), nullptr);
      queued_.try_emplace(last_world_);
    } else if (choice < 14) {
      change(std::next(queued_.begin(), random_.below(static_cast<int>(queued_.size())))->first, choice);
    } else if (choice < 19) {
      go_on_committing(random_.below(4));
    } else {
      stream_ = {};
      under_way_.reset();
      queued_ = durable_;
    }
  }

  void delete_all_and_expect_nothing_left() {
    while (!queued_.empty()) {
      erase(queued_.begin()->first);
    }
    for (int half = 0; half < 3; ++half) {
      go_on_committing(succeeds);
    }
    storage_.scan_keys("", [](std::string_view key) { EXPECT_TRUE(key.starts_with(keys::all_tombstones)) << key; });
  }

 private:
  struct Chunk {
    std::optional<Bytes> terrain;
    std::optional<Bytes> contents;
  };
  using Worlds = std::map<std::uint32_t, std::map<ChunkPos, Chunk>>;
  static constexpr int fails = 0;
  static constexpr int succeeds_unheard = 1;
  static constexpr int succeeds = 2;

  void change(std::uint32_t world, int choice) {
    const ChunkPos at = spots[random_.below(spots.size())];
    const int mark = random_.below(16);
    Chunk& chunk = queued_[world][at];
    if (choice < 4) {
      chunk.terrain = marked_terrain(mark);
      stream_.queue(writing(keys::terrain(WorldId{world}, at), chunk.terrain), nullptr);
    } else if (choice < 8) {
      const ChunkContents contents{.natives = {{entity_kinds::pig, {0, mark, 0}}}};
      chunk.contents = choice < 6 ? std::optional(encode_record(contents)) : std::nullopt;
      stream_.queue(writing(keys::contents(WorldId{world}, at), chunk.contents), nullptr);
    } else if (choice < 9) {
      chunk.terrain = chunk.terrain.value_or(marked_terrain(mark));
      stream_.queue(changes_to_keep(WorldId{world}, at, marked_column(mark)), nullptr);
    } else if (choice < 12 && queued_.size() < 6) {
      stream_.queue(cloning(world, ++last_world_), nullptr);
      queued_[last_world_] = queued_[world];
    } else {
      erase(world);
    }
  }

  void erase(std::uint32_t world) {
    stream_.queue(changes_to_delete(WorldId{world}, {}), nullptr);
    queued_.erase(world);
  }

  void go_on_committing(int outcome) {
    if (!under_way_) {
      under_way_ = stream_.begin_commit();
      committing_ = queued_;
      return;
    }
    if (outcome != fails) {
      commit_to(storage_, *under_way_);
      durable_ = committing_;
      expect_store_to_match();
    }
    if (outcome == fails || outcome == succeeds_unheard) {
      stream_.commit_failed();
    } else {
      stream_.commit_succeeded();
    }
    under_way_.reset();
  }

  void expect_store_to_match() {
    const Audit audit = audit_store(storage_);
    EXPECT_EQ(audit.problems, std::vector<std::string>());
    EXPECT_EQ(audit.worlds, durable_.size());
    for (auto& [world, chunks] : durable_) {
      for (const ChunkPos at : spots) {
        const FoundChunk found = find_chunk(storage_, WorldId{world}, at);
        EXPECT_EQ(bytes_of(found.terrain), chunks[at].terrain) << keys::terrain(WorldId{world}, at);
        EXPECT_EQ(bytes_of(found.contents), chunks[at].contents) << keys::contents(WorldId{world}, at);
      }
    }
  }

  Random random_;
  TestStorage storage_;
  actors::SaveStream stream_;
  std::shared_ptr<const Changes> under_way_;
  Worlds queued_;
  Worlds committing_;
  Worlds durable_;
  std::uint32_t last_world_ = 0;
};

TEST(SharedChunks, BehaveAsCopiesThroughRandomEditsClonesDeletionsAndCrashes) {
  for (std::uint64_t seed = 1; seed <= 20 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    CloneModel model(seed);
    for (int step = 0; step < 300 && !HasFailure(); ++step) {
      model.step();
    }
    model.delete_all_and_expect_nothing_left();
  }
}

TEST(SharedChunks, ACloneWritesNoChunkAndAFewBytes) {
  TestStorage storage;
  lay_template(storage, 32);
  for (std::uint32_t clone = 2; clone <= 4; ++clone) {
    commit_to(storage, cloning(1, clone));
    std::size_t bytes = 0;
    for (const auto& [key, value] : Batch(storage.batches().back()).writes) {
      EXPECT_FALSE(keys::chunk_in(key)) << key;
      bytes += value ? value->size() : 0;
    }
    EXPECT_LT(bytes, clone == 2 ? 32'000U : 400U) << "only the first builds the index";
  }
  EXPECT_EQ(stored(storage).chunks, 1024U);
}

TEST(SharedChunks, TakeNoMoreReadsAfterManyEditsAndGenerations) {
  WatchedStorage storage;
  lay_template(storage, 2);
  commit_to(storage, cloning(1, 2));
  const auto reads_for = [&](std::uint32_t world) {
    storage.reads = 0;
    EXPECT_EQ(bytes_of(find_chunk(storage, WorldId{world}, {1, 1}).terrain), marked_terrain(0));
    return storage.reads;
  };
  const int at_first = reads_for(2);
  constexpr std::uint32_t last = 200;
  for (std::uint32_t clone = 3; clone <= last; ++clone) {
    const std::uint32_t original = clone < last / 2 ? 1 : clone - 1;
    commit_to(storage, writing(keys::terrain(WorldId{original}, {}), marked_terrain(1)));
    commit_to(storage, cloning(original, clone));
  }
  EXPECT_EQ(std::vector({reads_for(1), reads_for(2), reads_for(last)}), std::vector(3, at_first));
}

TEST(SharedChunks, AReadIsRightWhicheverOfItsStepsACommitInterrupts) {
  for (int interrupted = 1; interrupted <= 6; ++interrupted) {
    for (const bool deleting : {false, true}) {
      WatchedStorage storage;
      lay_template(storage, 2);
      commit_to(storage, cloning(1, 2));
      // The clone leaves the nodes that it is reading to its template, which changes or erases them.
      Changes changes = writing(keys::terrain(WorldId{2}, {1, 1}), marked_terrain(1));
      storage.reads = 0;
      storage.before_read = [&](int number) {
        if (number == interrupted) {
          commit_to(storage, changes);
          commit_to(storage, deleting ? changes_to_delete(WorldId{1}, {})
                                      : writing(keys::terrain(WorldId{1}, {}), marked_terrain(2)));
        }
      };
      EXPECT_EQ(bytes_of(find_chunk(storage, WorldId{2}, {}).terrain), marked_terrain(0)) << interrupted;
      EXPECT_GT(storage.reads, interrupted);
    }
  }
}

TEST(SharedChunks, DamageIsNamedAndStopsNoSavingCloningOrDeleting) {
  const std::string root = keys::node(WorldId{1}, 3);
  for (const std::string& key : {keys::index(WorldId{1}), root, keys::holders(root), keys::node(WorldId{1}, 1)}) {
    TestStorage storage;
    lay_template(storage, 2);
    commit_to(storage, cloning(1, 2));
    ASSERT_TRUE(storage.read(key)) << key;
    storage.commit({.writes = {{key, Bytes(3)}}});
    EXPECT_TRUE(audit_store(storage).problems.at(0).starts_with(key + ": the record is cut short"));
    commit_to(storage, cloning(1, 3));
    const std::string written = keys::terrain(WorldId{1}, {});
    const auto dropped = commit_changes(writing(written, marked_terrain(1)), storage);
    commit_to(storage, changes_to_delete(WorldId{1}, {}));
    if (key == keys::holders(root)) {
      EXPECT_TRUE(dropped.empty());
      commit_to(storage, changes_to_delete(WorldId{2}, {}));
      EXPECT_EQ(bytes_of(find_chunk(storage, WorldId{3}, {}).terrain), marked_terrain(0));
    } else {
      ASSERT_EQ(dropped.size(), 1) << key;
      EXPECT_TRUE(dropped.front().starts_with(fmt::format("{}, under the record {}", written, key))) << dropped.front();
      EXPECT_THROW(find_chunk(storage, WorldId{3}, {}), MalformedData) << key;
      commit_to(storage, changes_to_delete(WorldId{2}, {}));
    }
    commit_to(storage, changes_to_delete(WorldId{3}, {}));
  }
}

TEST(SharedChunks, AVillagersClaimsHoldInTheClone) {
  ChunkContents contents;
  contents.entities.emplace_back().set(Haunts{.world = WorldId{1}});
  Renaming{WorldId{1}, WorldId{2}, [](Uuid /*any*/) { return false; }}.apply(contents);
  EXPECT_EQ(contents.entities.front().haunts->world, WorldId{2});
}

TEST(SharedChunks, TheAuditFindsAWrongCountAMissingRecordAndAStrayOne) {
  TestStorage sound;
  lay_template(sound, 1);
  commit_to(sound, cloning(1, 2));
  const auto problems_after = [&](const std::string& key, const std::optional<Bytes>& value) {
    const auto storage = sound.clone_after(sound.batch_count());
    storage->commit({.writes = {{key, value}}});
    return audit_store(*storage).problems;
  };
  const std::string root = read_index(sound, WorldId{2}).value().root;
  const std::string terrain = keys::terrain(WorldId{1}, {});
  const std::string stray = keys::with_serial(terrain, 99);
  EXPECT_EQ(problems_after(keys::holders(root), {}),
            std::vector{root + ": it has 2 holder(s), and is counted as having 1"});
  EXPECT_EQ(problems_after(terrain, {}), std::vector{terrain + ": it is missing, although an index names it"});
  EXPECT_EQ(problems_after(stray, marked_terrain(0)), std::vector{stray + ": it belongs to no world in the catalog"});
}

TEST(SharedChunks, RenamingKeepsWhoIsWhoAndLeavesPlayersAlone) {
  const Uuid player{1, 1};
  const Uuid beast{2, 2};
  const Uuid raid{3, 3};
  const auto renaming = [&](std::uint32_t from, std::uint32_t to) {
    return Renaming{WorldId{from}, WorldId{to}, [&](Uuid uuid) { return uuid == player; }};
  };
  const Uuid new_beast = renaming(1, 2).of(beast);
  EXPECT_EQ(new_beast, (Uuid{0x8c583653daa40859, 0x386c78d5af768099})) << "saves depend on it";
  EXPECT_EQ(renaming(2, 3).of(new_beast), renaming(1, 3).of(beast));

  ChunkContents contents{.entities = std::vector<EntityData>(1)};
  contents.entities[0].set(Leash{beast});
  contents.entities[0].set(Tame{player});
  contents.entities[0].set(Raider{raid});
  contents.entities[0].set(Dragon{});
  renaming(1, 2).apply(contents);
  const EntityData& mob = contents.entities[0];
  EXPECT_EQ(std::vector({mob.leash->holder, mob.tame->owner, mob.dragon->prey}), std::vector({new_beast, player, {}}));

  WorldRecord record{.dragon_fight = {{OnlyRow::key, {.dragon = beast}}},
                     .raids = {{raid, {.members = {{beast}}, .heroes = {player}}}}};
  renaming(1, 2).apply(record);
  EXPECT_EQ(record.dragon_fight.at(OnlyRow::key).dragon, new_beast);
  EXPECT_EQ(record.raids.at(mob.raider->raid), (Raid{.members = {{new_beast}}, .heroes = {player}}));
}

}  // namespace
}  // namespace orrery::testing
