#include <gtest/gtest.h>

#include "tests/actors/support/test_node.hpp"
#include "worlds/format/record.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/generation/generator.hpp"

namespace orrery::testing {
namespace {

constexpr WorldId the_end{3};
constexpr WorldId first_created{4};

actors::ServerSettings landscape_settings() {
  actors::ServerSettings settings = test_settings();
  settings.worlds["the_nether"].generator = "nether";
  settings.worlds["the_end"].generator = "end";
  return settings;
}

int saved_chunks(TestStorage& storage, WorldId world) {
  int count = 0;
  storage.scan(keys::all_terrain(world), [&count](std::string_view /*key*/, ByteSpan /*bytes*/) { ++count; });
  return count;
}

std::string finished_pregeneration(TestNode& node, const std::string& world) {
  std::string status;
  EXPECT_TRUE(node.until([&] {
    status = node.run("world pregenerate " + world + " status");
    return status.find("is running") == std::string::npos;
  }));
  return status.substr(0, status.find(", in "));
}

TEST(Generating, ALandscapesChunkIsSavedUntouchedAndAFlatOneIsNot) {
  TestStorage storage;
  TestNode node(storage, landscape_settings());
  node.run("world create wild");
  node.run("execute in wild if block 0 -64 0 bedrock");
  node.run("execute in overworld if block 0 -64 0 bedrock");
  node.run("save-all flush");
  EXPECT_TRUE(storage.read(keys::terrain(first_created, {0, 0})));
  EXPECT_EQ(saved_chunks(storage, WorldId{1}), 0);
}

TEST(Generating, AFirstWriteOnlyFillsAGapInALivingWorld) {
  const auto flat = generate({.generator = "flat"}, {});
  const Bytes changed{1, 2, 3};
  TestStorage storage;
  storage.commit({.writes = {{keys::terrain(the_end, {0, 0}), changed}}});
  storage.commit(changes_to_delete(WorldId{5}, {}).encoded());
  Changes changes{.writes = {{keys::terrain(the_end, {1, 0}), [&] { return Bytes(changed); }}}};
  changes.absorb(changes_to_delete(WorldId{6}, {}));
  for (int x = 0; x < 3; ++x) {
    for (const WorldId world : {the_end, WorldId{5}, WorldId{6}}) {
      changes.absorb(changes_to_keep(world, {x, 0}, *flat));
    }
  }
  storage.commit(changes.encoded_for(storage));
  EXPECT_EQ(storage.read(keys::terrain(the_end, {0, 0})), changed);
  EXPECT_EQ(storage.read(keys::terrain(the_end, {1, 0})), changed);
  EXPECT_EQ(storage.read(keys::terrain(the_end, {2, 0})), encode_record(*flat));
  EXPECT_EQ(saved_chunks(storage, WorldId{5}) + saved_chunks(storage, WorldId{6}), 0);
}

TEST(Pregenerating, FillsTheSquareSkipsWhatExistsAndKeepsChanges) {
  TestStorage storage;
  {
    TestNode node(storage, landscape_settings());
    node.run("world pregenerate the_end 1");
    EXPECT_EQ(finished_pregeneration(node, "the_end"),
              "Pregeneration of world the_end has finished: 9 of 9 chunks (100%), 9 of them new");
    EXPECT_TRUE(node.asleep("the_end"));
    node.run("execute in the_end run setblock 100 48 0 gold_block");
    node.run("world pregenerate the_end 3");
    EXPECT_EQ(finished_pregeneration(node, "the_end"),
              "Pregeneration of world the_end has finished: 49 of 49 chunks (100%), 40 of them new");
    ASSERT_TRUE(node.stop());
  }
  EXPECT_EQ(saved_chunks(storage, the_end), 49);
  TestNode node(storage, landscape_settings());
  node.run("execute in the_end if block 100 48 0 gold_block");
}

TEST(Pregenerating, WaitsForTheDiskYieldsToWorldsAndStops) {
  TestStorage storage;
  TestNode node(storage, landscape_settings());
  storage.stall_commits();
  node.run("world pregenerate the_end 2000");
  node.crash("generation");
  node.run("execute in the_nether if block 0 0 0 bedrock");
  EXPECT_EQ(node.refused("world pregenerate the_end 5"), "World the_end is already being pregenerated");
  EXPECT_NE(node.run("world pregenerate the_end stop").find("was stopped: 0 of 16008001"), std::string::npos);
  storage.release_commits();
  node.run("save-all flush");
  EXPECT_EQ(saved_chunks(storage, the_end), 512);
  EXPECT_EQ(node.refused("world pregenerate the_end stop"), "World the_end is not being pregenerated");
}

TEST(Pregenerating, RefusesWhatMakesNoSense) {
  TestStorage storage;
  TestNode node(storage, landscape_settings());
  EXPECT_EQ(node.refused("world pregenerate overworld 5"), "World overworld is flat, so it has nothing to pregenerate");
  node.refused("world pregenerate the_end 2049");
  node.refused("world pregenerate the_end -1");
  node.refused("world pregenerate nowhere 1");
  EXPECT_EQ(node.run("world pregenerate the_end status"), "World the_end is not being pregenerated");
}

}  // namespace
}  // namespace orrery::testing
