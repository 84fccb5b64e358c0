#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/actors/support/stored.hpp"
#include "tests/actors/support/test_node.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/store/view.hpp"

namespace orrery::testing {
namespace {

constexpr WorldId hall_id{4};

void run_in(TestNode& node, const std::string& world, const std::string& command) {
  node.run("execute in " + world + " run " + command);
}

void mark_world(TestNode& node, const std::string& world, const std::string& block) {
  run_in(node, world, "setblock 8 -60 8 " + block);
}

void expect_mark(TestNode& node, const std::string& world, const std::string& block) {
  node.run("execute in " + world + " if block 8 -60 8 " + block);
}

std::vector<std::string> keys_of_chunks_and_indexes(TestStorage& storage) {
  std::vector<std::string> found;
  storage.scan_keys("", [&found](std::string_view key) {
    if (keys::chunk_in(key) || key.starts_with("index/") || key.starts_with(keys::all_nodes) ||
        key.starts_with(keys::all_holders)) {
      found.emplace_back(key);
    }
  });
  return found;
}

TEST(Cloning, LaterChangesShowInNeitherWorldThroughARestart) {
  TestStorage storage;
  const auto expect_apart = [](TestNode& node) {
    expect_mark(node, "hall", "iron_block");
    expect_mark(node, "first", "gold_block");
    expect_mark(node, "second", "coal_block");
    expect_mark(node, "third", "gold_block");
  };
  {
    TestNode node(storage, test_settings({"hall"}));
    // One after the other without waiting, as from a script.
    for (const char* line : {"execute in hall run setblock 8 -60 8 gold_block", "world clone hall first",
                             "world clone first second", "execute in hall run setblock 8 -60 8 iron_block",
                             "world clone second third", "execute in second run setblock 8 -60 8 coal_block"}) {
      node.begin(line);
    }
    expect_apart(node);
    ASSERT_TRUE(node.stop());
  }
  TestNode node(storage);
  expect_apart(node);
  for (std::size_t commits = 0; commits <= storage.batch_count(); ++commits) {
    stored(storage, commits);
  }
}

TEST(Cloning, TakesTheWorldsSettingsAndContentsButNotItsPlayers) {
  TestStorage storage;
  TestNode node(storage, test_settings({"hall"}));
  node.join("Alex");
  node.run("world tp Alex hall");
  for (const char* command : {"gamerule keep_inventory true", "worldborder set 500", "forceload add 0 0",
                              "setblock 8 -60 8 chest{Items:[{Slot:0b,id:\"diamond\",count:5}]}"}) {
    run_in(node, "hall", command);
  }
  EXPECT_EQ(node.run("world clone hall copy group games"), "Cloned world hall as copy");
  EXPECT_TRUE(node.run("world list").ends_with("hall, copy (group games)"));
  EXPECT_TRUE(node.until([&] { return node.world("copy").chunks > 0; })) << "its forced chunk wakes it";
  for (const std::string query : {"gamerule keep_inventory", "worldborder get", "seed"}) {
    EXPECT_EQ(node.run("execute in copy run " + query), node.run("execute in hall run " + query));
  }
  EXPECT_EQ(node.world("copy").players, 0U);
  EXPECT_EQ(stored(storage).total(items::diamond), 10);
  node.run("world clone copy again");
  EXPECT_TRUE(node.run("world list").ends_with("again (group games)"));
}

TEST(Cloning, EntitiesAreNewOnesThatKeepTheirSeatsAndCanMeetTheirOriginals) {
  TestStorage storage;
  TestNode node(storage, test_settings({"hall"}));
  for (const char* command :
       {"forceload add 0 0 16 0", "summon pig 8 -60 8 {NoAI:1b}", "summon chicken 8 -60 8 {NoAI:1b}",
        "ride @e[type=chicken,limit=1] mount @e[type=pig,limit=1]", "summon cow 24 -60 8 {NoAI:1b}"}) {
    run_in(node, "hall", command);
  }
  node.run("world clone hall copy");
  // The clone's own record of one chunk, and its template's of the other, are both cloned again.
  mark_world(node, "copy", "chest");
  node.run("world clone copy again");
  for (std::uint32_t world = 4; world <= 6; ++world) {
    const auto entities = read_chunk(storage, world_info(world), {0, 0}).contents.entities;
    ASSERT_EQ(entities.size(), 2U);
    ASSERT_TRUE(entities[1].riding);
    EXPECT_EQ(entities[1].riding->vehicle, entities[0].identity->uuid);
  }
  expect_mark(node, "again", "chest");
  ASSERT_TRUE(node.until([&] { return node.count("@e[type=cow]") == 3; }));
  run_in(node, "hall", "tp @e[type=cow] 24 -60 8");
  ASSERT_TRUE(node.until([&] { return node.count("@e[type=cow,distance=0..]", "hall") == 3; }));
  node.run("world clone hall last");
  ASSERT_TRUE(node.stop());
  EXPECT_EQ(stored(storage).total(entity_kinds::cow), 6);
  EXPECT_EQ(stored(storage).total(entity_kinds::chicken), 4);
}

TEST(Cloning, WorldsAreDeletedInAnyOrderAndTheLastTakesTheirChunks) {
  TestStorage prepared;
  {
    TestNode node(prepared, test_settings({"a"}));
    mark_world(node, "a", "gold_block");
    node.run("world clone a b");
    run_in(node, "b", "setblock 40 -60 8 iron_block");
    node.run("world clone b c");
    ASSERT_TRUE(node.stop());
  }
  std::array<std::string, 3> order{"a", "b", "c"};
  do {
    const auto storage = prepared.clone_after(prepared.batch_count());
    TestNode node(*storage);
    for (const std::string& world : order) {
      expect_mark(node, world, "gold_block");
      node.run("world delete " + world);
      stored(*storage);
    }
    EXPECT_EQ(keys_of_chunks_and_indexes(*storage), std::vector<std::string>());
  } while (std::next_permutation(order.begin(), order.end()));
}

TEST(Cloning, AwakeClonesHoldOneColumnUntilOneChangesIt) {
  struct Columns {
    std::mutex mutex;
    std::map<std::string, const Column*> by_world;
  } seen;
  struct Witness : actors::TickWitness {
    explicit Witness(Columns& all) : columns(all) {}
    void tick_ended(const World& world) override {
      const std::lock_guard lock(columns.mutex);
      columns.by_world[world.view().info().name] = world.view().column({0, 0});
    }
    Columns& columns;
  };
  TestStorage storage;
  TestNode node(storage, test_settings({"hall"}), [&](const WorldInfo&) { return std::make_unique<Witness>(seen); });
  mark_world(node, "hall", "gold_block");
  run_in(node, "hall", "forceload add 0 0");
  for (const std::string name : {"a", "b", "c"}) {
    node.run("world clone hall " + name);
    expect_mark(node, name, "gold_block");
  }
  mark_world(node, "c", "iron_block");
  expect_mark(node, "a", "gold_block");
  const std::lock_guard lock(seen.mutex);
  ASSERT_NE(seen.by_world.at("a"), nullptr);
  EXPECT_EQ(seen.by_world.at("a"), seen.by_world.at("b"));
  EXPECT_NE(seen.by_world.at("a"), seen.by_world.at("c"));
}

TEST(Cloning, AScriptOfNewWorldsSharesCommitsAndWakesNothing) {
  TestStorage storage;
  TestNode node(storage, test_settings({"hall"}));
  mark_world(node, "hall", "gold_block");
  ASSERT_TRUE(node.until([&] { return node.asleep("hall"); }));
  const std::size_t commits_before = storage.batch_count();
  storage.stall_commits();
  std::vector<std::shared_ptr<const Pending>> replies;
  for (int index = 0; index < 50; ++index) {
    replies.push_back(node.begin(fmt::format("world clone hall clone-{}", index)));
    replies.push_back(node.begin(fmt::format("world create new-{} void", index)));
  }
  const auto twice = node.begin("world create clone-0");
  const auto list = node.begin("world list");
  ASSERT_TRUE(storage.wait_for_stalled_commit());
  node.cycle();
  EXPECT_FALSE(replies[0]->done);
  storage.release_commits();
  ASSERT_TRUE(node.until([&] { return list->done.load(); }));
  EXPECT_TRUE(std::ranges::all_of(replies, [](const auto& reply) { return reply->succeeded; }));
  EXPECT_EQ(twice->text, "A world named clone-0 already exists");
  EXPECT_TRUE(list->text.starts_with("There are 104 world(s)"));
  EXPECT_LT(storage.batch_count() - commits_before, 50U);
  EXPECT_TRUE(node.asleep("hall") && node.asleep("clone-49"));
  expect_mark(node, "clone-49", "gold_block");
}

TEST(Cloning, ATemplateThatWasNeverEnteredGivesItsGenerator) {
  TestStorage storage;
  TestNode node(storage);
  node.begin("world create blank void");
  node.run("world clone blank copy");
  EXPECT_EQ(keys_of_chunks_and_indexes(storage), std::vector<std::string>());
  mark_world(node, "blank", "gold_block");
  node.run("execute in copy if block 8 -60 8 air if block 100 -61 100 air");
}

TEST(Cloning, SaysWhyItCannotAndKeepsNoName) {
  TestStorage storage;
  TestNode node(storage, test_settings({"hall"}));
  EXPECT_NE(node.refused("world clone nowhere copy").find("nowhere"), std::string::npos);
  EXPECT_EQ(node.refused("world clone hall the_end"), "A world named the_end already exists");
  node.refused("world clone hall " + std::string(65, 'a'));
  storage.commit({.writes = {{keys::world_record(hall_id), Bytes(3)}}});
  EXPECT_TRUE(node.refused("world clone hall copy").starts_with("That world cannot wake: the record world/"));

  mark_world(node, "overworld", "gold_block");
  storage.fail_all_commits();
  EXPECT_TRUE(node.refused("world clone overworld copy").starts_with("Not cloned, because saving fails"));
  EXPECT_TRUE(node.refused("world clone the_end late").starts_with("Not yet saved"));
  storage.fail_all_commits(false);
  ASSERT_TRUE(node.until([&] { return node.world("late").name == "late"; }));
  node.run("world clone overworld copy");
  expect_mark(node, "copy", "gold_block");
}

}  // namespace
}  // namespace orrery::testing
