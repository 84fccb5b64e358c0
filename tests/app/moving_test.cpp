#include "app/moving/moving.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "actors/directory/catalog.hpp"
#include "app/backups/restore.hpp"
#include "app/moving/files.hpp"
#include "tests/runtime/support/scratch_folder.hpp"
#include "tests/runtime/support/test_storage.hpp"
#include "tests/worlds/support/anvil_samples.hpp"
#include "worlds/anvil/region.hpp"
#include "worlds/anvil/tags.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/format/record.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/store_audit.hpp"
#include "worlds/model/column.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::app::moving {
namespace {

using testing::chunk_with;
using testing::packed_tree;
using testing::region_of;
using testing::region_with;
using testing::snbt;

constexpr Uuid old_player_uuid{0, 99};

class LentStorage : public Storage {
 public:
  explicit LentStorage(Storage& store) : store_(store) {}
  std::optional<Bytes> read(std::string_view key) override { return store_.read(key); }
  void scan(std::string_view prefix, const std::function<void(std::string_view, ByteSpan)>& visit) override {
    store_.scan(prefix, visit);
  }
  void commit(const Batch& batch) override { store_.commit(batch); }

 private:
  Storage& store_;
};

/// The entries of `wanted` that `tags` lacks, or has with another value.
std::string differences(const nbt::Compound& tags, const std::string& wanted) {
  std::string names;
  for (const nbt::Compound expected = snbt(wanted); const auto& [name, value] : expected.entries()) {
    names += tags.find(name) != nullptr && *tags.find(name) == value ? "" : name + ' ';
  }
  return names;
}

class Moving : public ::testing::Test {
 protected:
  void put(const Path& file, ByteSpan bytes) const { OutputFile(root / file).write(0, bytes); }

  void make_old_world() const {
    put("world/level.dat", packed_tree(anvil::compound({{"Data", {testing::old_level()}}}), 1));
    put("world/region/r.0.0.mca", region_with(testing::furnished_chunk(), 2));
    put("world/entities/r.0.0.mca", region_with(testing::old_entities(), 2));
    put("world/playerdata/" + to_string(old_player_uuid) + ".dat", packed_tree(testing::old_player(), 1));
    put("world/data/map_0.dat", bytes_of("a map"));
  }

  static std::string text_of_summary(const Summary& summary) {
    return summary ? fmt::to_string(fmt::join(*summary, "\n")) : "! " + summary.error().message;
  }

  std::string import_into(Storage& target, const Path& folder, ImportOptions options = {}) const {
    options.folder = root / folder;
    options.data_folder = root / "data";
    const auto open = [&target] { return Result<std::unique_ptr<Storage>>(std::make_unique<LentStorage>(target)); };
    return text_of_summary(import_level(options, open, [](const std::string& /*line*/) {}));
  }
  std::string import(const Path& folder, ImportOptions options = {}) {
    return import_into(store, folder, std::move(options));
  }
  std::string export_to(const Path& folder, const std::string& world = "overworld") {
    return text_of_summary(export_level(store, world, root / folder, [](const std::string& /*line*/) {}));
  }

  WorldInfo world_named(const std::string& name) {
    const auto worlds = read_server(store).worlds;
    return worlds.at(std::ranges::find(worlds, name, &WorldInfo::name) - worlds.begin());
  }
  std::string second_block_in(ChunkPos at, const std::string& world = "overworld") {
    const auto column = read_saved_chunk(store, world_named(world), at).column;
    return column ? std::string(data::name_of(data::block_of(column->block({1, 0, 0})))) : "none";
  }
  std::map<Path, Bytes> files_in(const Path& folder) const {
    std::map<Path, Bytes> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
      files[entry.path()] = entry.is_regular_file() ? read_whole_file(entry.path()) : Bytes();
    }
    return files;
  }
  std::vector<nbt::Compound> exported(const char* folder, const char* list) const {
    auto chunk =
        anvil::read_region_chunk(read_whole_file(root / "out/dimensions/minecraft/overworld" / folder / "r.0.0.mca"), 3)
            .value();
    std::vector<nbt::Compound> found;
    anvil::for_each_compound(chunk, list, [&found](const nbt::Compound& tags) { found.push_back(tags); });
    return found;
  }
  void TearDown() override { EXPECT_EQ(audit_store(store).problems, std::vector<std::string>()); }

  testing::ScratchFolder scratch;
  Path root = scratch.path();
  testing::TestStorage store;
};

#define EXPECT_SAYS(text, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, text)

testing::PackedChunk dirt_chunk(ChunkPos at, int compression = 2) {
  return {compression, packed_tree(chunk_with("dirt", 3837, at), compression)};
}

TEST_F(Moving, GoodChunksComeBadOnesAreListedAndTheSourceIsUntouched) {
  Bytes region =
      region_of({{0, dirt_chunk({0, 0})}, {1, dirt_chunk({1, 0})}, {2, dirt_chunk({2, 0})}, {5, dirt_chunk({5, 0})}});
  region.resize(region.size() - 20);
  // Chunk 1 lies past the end, and chunk 3 where chunk 2 does.
  region[5] = 1;
  std::copy_n(&region[8], 4, &region[12]);
  put("world/region/r.0.0.mca", region);
  for (const int sectors : {0, 1, 2}) {
    put(fmt::format("world/region/r.{}.1.mca", sectors), Bytes(sectors * 4096));
  }
  put("world/entities/r.0.0.mca", region_of({{0, {2, Bytes(40, 7)}}}));
  const auto before = files_in("world");
  const std::string summary = import("world");
  EXPECT_SAYS(summary, "overworld: 2 chunks");
  EXPECT_SAYS(summary, "1 x left out: a chunk, since the chunk lies outside its region's data (overworld chunk 1 0)");
  EXPECT_SAYS(summary, "another chunk's data (overworld chunk 3 0)");
  EXPECT_SAYS(summary, "ends within the chunk (overworld chunk 5 0)");
  EXPECT_SAYS(summary, "a chunk's entities, since the compressed data is damaged or cut short (overworld chunk 0 0)");
  EXPECT_EQ(second_block_in({0, 0}) + second_block_in({1, 0}) + second_block_in({2, 0}), "dirtnonedirt");
  EXPECT_TRUE(files_in("world") == before);
  // It has no level.dat.
  EXPECT_EQ(read_world_record(store, world_named("overworld").id).environment.at({}).spawn->position,
            (Vec3{8.5, 16, 8.5}));
}

TEST_F(Moving, OneRegionMayMixCompressionsFilesOfTheirOwnAndVersions) {
  const auto with_block = [](const char* name, int version, int x) {
    return testing::PackedChunk{2, packed_tree(chunk_with(name, version, {x, 0}), 2)};
  };
  put("world/region/r.0.0.mca", region_of({{1, dirt_chunk({1, 0}, 1)},
                                           {2, dirt_chunk({2, 0}, 2)},
                                           {3, dirt_chunk({3, 0}, 3)},
                                           {4, dirt_chunk({4, 0}, 4)},
                                           {5, {128 + 4}},
                                           {6, {128 + 2}},
                                           {7, with_block("grass", 3465, 7)},
                                           {8, with_block("chain", 4440, 8)},
                                           {9, with_block("mod:ore", 4790, 9)},
                                           {10, with_block("dirt", 5000, 10)}}));
  put("world/region/c.5.0.mcc", dirt_chunk({5, 0}, 4).bytes);
  const std::string summary = import("world");
  std::string blocks;
  for (int x = 1; x <= 10; ++x) {
    blocks += second_block_in({x, 0}) + ' ';
  }
  EXPECT_EQ(blocks, "dirt dirt dirt dirt dirt none short_grass iron_chain stone none ");
  EXPECT_SAYS(summary, "c.6.0.mcc is missing (overworld chunk 6 0)");
  EXPECT_SAYS(summary, "'mod:ore' became stone (overworld chunk 9 0)");
  EXPECT_SAYS(summary, "data version 5000 is from after 26.1");
}

TEST_F(Moving, AWorldThatIsTooOldTooNewOrInUseIsRefusedWithWhatToDo) {
  put("bare/region/r.0.0.mca", region_with(snbt("{DataVersion:2230,Level:{}}"), 2));
  EXPECT_SAYS(import("bare"), "before 1.18. Upgrade a copy first");
  make_old_world();
  EXPECT_SAYS(import("world/region"), "has no region files");
  EXPECT_SAYS(import("world", {.name = "My World"}), "lower-case");
  EXPECT_SAYS(import("world", {.generator = "nether"}), "does not fit");
  put("world/session.lock", bytes_of("x"));
  {
    const Descriptor held(open((root / "world/session.lock").c_str(), O_RDWR));
    struct flock whole{.l_type = F_WRLCK};
    ASSERT_EQ(fcntl(held.get(), F_OFD_SETLK, &whole), 0);
    EXPECT_SAYS(import("world"), "stop it first");
  }
  put("world/level.dat", packed_tree(snbt("{Data:{DataVersion:4903}}"), 1));
  EXPECT_SAYS(import("world"), "after 26.1. Use a backup");
  put("world/level.dat", bytes_of("torn"));
  EXPECT_SAYS(import("world"), "level.dat is damaged");
  EXPECT_EQ(audit_store(store).worlds, 0);
}

TEST_F(Moving, TheLevelAndThePlayerComeFromOldFiles) {
  make_old_world();
  EXPECT_SAYS(import("world"), "overworld: 1 chunks, 5 block entities, 8 entities, 2 pending ticks");
  const WorldRecord record = read_world_record(store, world_named("overworld").id);
  const Environment& environment = record.environment.at({});
  EXPECT_EQ(world_named("the_end").seed, 42);
  EXPECT_TRUE(record.tick == 90'000 && environment.rain.on && environment.rain.turn_tick == 90'500 &&
              environment.difficulty == Difficulty::hard);
  EXPECT_TRUE(environment.border.to_size == 4000 && environment.border.warning_ticks == 300 &&
              record.portals.size() == 1);
  EXPECT_EQ(environment.spawn->position, (Vec3{52.5, 16, 4.5}));
  EXPECT_TRUE(record.game_rules == (std::map<GameRule, GameRuleValue>{{GameRule::advance_time, {0}},
                                                                      {GameRule::keep_inventory, {1}},
                                                                      {GameRule::raids, {0}},
                                                                      {GameRule::fire_spread_radius_around_player, {0}},
                                                                      {GameRule::random_tick_speed, {7}}}));
  EXPECT_EQ(day_time(*read_server(store).shared, "main", 500), 18'000);
  const EntityData player = read_player(store, old_player_uuid)->entity.value();
  const auto& stacks = player.inventory->stacks;
  EXPECT_TRUE(stacks[slots::first_hotbar].count == 5 && stacks[slots::first_storage].item == items::bread &&
              stacks[slots::head].item == items::iron_helmet && stacks[slots::off_hand].item == items::shield);
  EXPECT_TRUE(player.health->points == 13 && player.experience->level == 30 &&
              player.respawn_point->at == (BlockPos{49, 16, 1}));
  const auto entities = read_saved_chunk(store, world_named("overworld"), {3, 0}).contents.entities;
  ASSERT_EQ(entities.size(), 8);
  EXPECT_TRUE(entities[1].riding && entities[1].tame->owner == old_player_uuid &&
              entities[1].variant->name == "british_shorthair");
  EXPECT_TRUE(entities[2].baby && entities[2].fleeting && entities[2].gear->stacks[0].item == items::iron_chain);
  EXPECT_TRUE(entities[4].leash->holder == entities[3].identity->uuid &&
              entities[4].cargo->stacks[Cargo::tack_slots].count == 5);
  EXPECT_TRUE(entities[5].wares->trades.at(0).uses == 3 && entities[5].haunts->job_site &&
              entities[5].gossip->opinions.at(0).lasting_gratitude == 20);
  EXPECT_EQ(entities[6].hanging->facing, Face::west);
}

TEST_F(Moving, AnExportHasWhatChangedAndWhatWasOnlyKept) {
  make_old_world();
  import("world");
  auto snapshot = std::make_shared<Snapshot>(Snapshot{.world = world_named("overworld").id});
  snapshot->record = read_world_record(store, snapshot->world);
  auto& [at, contents] = snapshot->contents.emplace_back(
      ChunkPos{3, 0}, read_saved_chunk(store, world_named("overworld"), {3, 0}).contents);
  contents.entities[2].gear = nullptr;
  contents.block_entities.at({49, 0, 0}).stacks[0].count = 1;
  store.commit(changes_to_save(snapshot).encoded());
  EXPECT_SAYS(export_to("out/"), "players: 1");
  const auto entities = exported("entities", "Entities");
  ASSERT_EQ(entities.size(), 6);
  EXPECT_EQ(differences(entities[0], R"({id:"minecraft:birch_boat"})") +
                differences(entities[1], "{CanBreakDoors:1b,IsBaby:1b}") +
                differences(entities[2], "{leash:[I;54,16,9]}") +
                differences(entities[4], "{facing:1b,block_pos:[I;58,10,3]}") + differences(entities[5], "{Variant:4}"),
            "");
  EXPECT_TRUE(Fields(&entities[0]).list("Passengers").size() == 1 && entities[1].find("equipment") == nullptr);
  const auto rows = exported("region", "block_entities");
  EXPECT_EQ(differences(rows.at(0), R"({CustomName:{text:"Hoard"},Items:[{Slot:0b,id:"minecraft:diamond",count:1},
    {Slot:1b,id:"minecraft:iron_sword",count:1,components:{"minecraft:damage":3,"minecraft:custom_data":{owner:"Alex"},"minecraft:enchantments":{"minecraft:sweeping_edge":2}}},
    {Slot:2b,id:"minecraft:shulker_box",count:1,components:{"minecraft:container":[{slot:4,item:{id:"minecraft:short_grass",count:9}}]}},
    {Slot:3b,id:"minecraft:bow",count:1,components:{"minecraft:enchantments":{"pack:homing":1}}}]})"),
            "");
  EXPECT_EQ(
      differences(rows.at(1), R"({front_text:{color:"red",messages:[{text:"Hello"},"","",""]}})") +
          differences(rows.at(2), "{lit_time_remaining:100s,cooking_time_spent:150s}") +
          differences(rows.at(3),
                      R"({patterns:[{pattern:"minecraft:creeper",color:"black"}],PublicBukkitValues:{"a:b":1}})") +
          differences(exported("region", "fluid_ticks").at(0), R"({i:"minecraft:flowing_water",t:4})") +
          differences(exported("region", "block_ticks").at(0), R"({i:"minecraft:repeater",t:2,p:-1})") +
          differences(exported("region", "structures").at(0), R"({starts:{fortress:{id:"fortress"}}})") +
          differences(read_tree_file(root / "out/players/data" / (to_string(old_player_uuid) + ".dat")),
                      "{Score:41,XpLevel:30}"),
      "");
  EXPECT_EQ(text_of(read_whole_file(root / "out/data/minecraft/maps/0.dat")), "a map");
  EXPECT_SAYS(export_to("out"), "! ");
  EXPECT_SAYS(export_to("elsewhere", "nowhere"), "no world named");

  testing::TestStorage other;
  EXPECT_SAYS(import_into(other, "out"), "overworld: 1 chunks, 5 block entities, 8 entities, 2 pending ticks");
  for (const std::string& key : {keys::world_record(WorldId{1}), keys::terrain(WorldId{1}, {3, 0}),
                                 keys::player(old_player_uuid), keys::catalog(WorldId{1}), std::string(keys::shared)}) {
    EXPECT_TRUE(other.read(key) == store.read(key)) << key;
  }
}

TEST_F(Moving, APaperServerBringsItsDimensionsAndSettings) {
  make_old_world();
  create_directories(root / "paper");
  create_directory_symlink(root / "world", root / "paper/my land");
  put("paper/server.properties", bytes_of("level-name=my land\r\ndifficulty=peaceful\r\npvp=FALSE\r\n"));
  put("paper/my land_nether/DIM-1/region/r.0.0.mca", region_with(chunk_with("netherrack", 3837), 2));
  put("paper/my land/DIM1/region/r.0.0.mca", region_with(chunk_with("end_stone", 3837), 2));
  put("paper/my land/dimensions/pack/mine/region/r.0.0.mca", region_with(chunk_with("sand", 3837), 2));
  put("paper/my land/data/chunks.dat", packed_tree(snbt("{data:{Forced:[L;-4294967293L]}}"), 1));
  put("paper/hub/level.dat", {});
  EXPECT_SAYS(import("paper"), "Import its folder with --name (hub)");
  EXPECT_EQ(
      second_block_in({3, 0}, "the_nether") + second_block_in({3, 0}, "the_end") + second_block_in({3, 0}, "pack_mine"),
      "netherrackend_stonesand");
  EXPECT_EQ(read_world_record(store, WorldId{2}).environment.at({}).difficulty, Difficulty::peaceful);
  EXPECT_EQ(read_world_record(store, WorldId{3}).game_rules.at(GameRule::pvp).value, 0);
  EXPECT_TRUE(read_world_record(store, WorldId{1}).forced_chunks.contains({3, -1}) &&
              read_summary(store, WorldId{1}).restless);
  EXPECT_TRUE(exists(root / "data/orrery.toml"));
  EXPECT_SAYS(export_to("out"), "pack_mine as pack:mine: 1 chunks");
}

TEST_F(Moving, NoWorldIsOverwrittenUnaskedAndNoEntityIsThereTwice) {
  make_old_world();
  put("world/DIM1/region/r.0.0.mca", region_with(chunk_with("end_stone", 3837), 2));
  put("world/DIM1/entities/r.0.0.mca",
      region_with(snbt(R"({DataVersion:3837,Entities:[{id:"pig",UUID:[I;0,0,0,3],Pos:[50.0,9.0,1.0]}]})"), 2));
  EXPECT_SAYS(import("world"), "a second entity with the same UUID (the_end chunk 3 0)");
  const std::size_t commits = store.batch_count();
  EXPECT_SAYS(import("world"), "! there is already a world named overworld");
  EXPECT_EQ(store.batch_count(), commits);
  EXPECT_EQ(audit_store(store).total(items::diamond), 70);
  EXPECT_SAYS(import("world", {.name = "copy"}), "copy_the_end: 1 chunks");
  EXPECT_EQ(audit_store(store).total(items::diamond), 140);
  // A cloned world finds its chunks through an index.
  WorldInfo clone = world_named("copy");
  const WorldId original = std::exchange(clone.id, WorldId{9});
  clone.name = "clone";
  store.commit(changes_to_clone(original, clone).encoded_for(store));
  EXPECT_SAYS(import("world", {.name = "copy", .replace = true}), "players: 1");
  EXPECT_EQ(audit_store(store).total(items::diamond), 204);
  EXPECT_SAYS(export_to("out", "clone"), "clone as minecraft:overworld: 1 chunks, 5 block entities, 8 entities");
}

TEST_F(Moving, AServerThatHasNoWorldYetBringsItsSettingsAndLists) {
  put("fresh/ops.json", bytes_of(R"([{"name": "Ada"}])"));
  EXPECT_SAYS(import("fresh"), "has no region files");
  put("fresh/server.properties", bytes_of("level-type=FLAT"));
  EXPECT_SAYS(import("fresh"), "No world came");
  EXPECT_SAYS(std::string(text_of(read_whole_file(root / "data/orrery.toml"))), R"(generator = "flat")");
  EXPECT_EQ(read_server(store).shared->operators.size(), 1);
  put("fresh/World/level.dat", {});
  EXPECT_SAYS(import("fresh"), "has no region files");
  remove_all(root / "fresh/World");
  // A disk that is not mounted.
  create_directory_symlink(root / "gone", root / "fresh/world");
  EXPECT_SAYS(import("fresh"), "has no region files");
}

TEST_F(Moving, ReplacingAPlayersBelongingsLeavesWhatPluginsKeepWithThem) {
  make_old_world();
  import("world", {.group = "survival"});
  PlayerRecord record = read_player(store, old_player_uuid).value();
  EXPECT_EQ(record.entity->player->group + ' ' + world_named("the_end").group, "survival survival");
  const KeptValues coins{{{{"shop", "coins"}, "i7;"}}};
  record.entity->set(coins);
  store.commit({.writes = {{keys::player(old_player_uuid), encode_record(record)}}});
  EXPECT_SAYS(import("world", {.replace = true, .group = "survival"}), "players: 1");
  const auto kept = read_player(store, old_player_uuid)->entity->kept_values;
  EXPECT_TRUE(kept && *kept == coins);
}

TEST_F(Moving, EntitiesThatGetNewUuidsStillKnowEachOtherAndTheirPlayers) {
  make_old_world();
  put("world/entities/r.0.0.mca", region_with(snbt(R"({DataVersion:3837,Entities:[
    {id:"wandering_trader",UUID:[I;0,0,0,1],Pos:[50.0,16.0,1.0]},
    {id:"trader_llama",UUID:[I;0,0,0,2],Pos:[51.0,16.0,1.0],leash:{UUID:[I;0,0,0,1]}},
    {id:"pig",UUID:[I;0,0,0,3],Pos:[52.0,16.0,1.0],leash:{UUID:[I;0,0,0,99]}},
    {id:"arrow",UUID:[I;0,0,0,4],Pos:[53.0,16.0,1.0],Owner:[I;0,0,0,1]}]})"),
                                              2));
  import("world");
  import("world", {.name = "copy"});
  const auto entities = read_saved_chunk(store, world_named("copy"), {3, 0}).contents.entities;
  const Uuid trader = entities.at(0).identity->uuid;
  EXPECT_NE(trader, (Uuid{0, 1}));
  EXPECT_EQ(entities.at(1).leash->holder, trader);
  EXPECT_EQ(entities.at(2).leash->holder, old_player_uuid);
  EXPECT_EQ(entities.at(3).projectile->owner, trader);
}

TEST_F(Moving, AWorldThatIsRestoredAsACopyGoesOutWithWhatWasOnlyKept) {
  make_old_world();
  import("world");
  restore_world(*store.clone_after(store.batch_count()), store, {"overworld", "monday"});
  EXPECT_SAYS(export_to("out", "monday"), "8 entities");
  EXPECT_EQ(differences(exported("entities", "Entities").at(5), "{Variant:4}"), "");
}

TEST_F(Moving, AnExportNamesAPlayerWhoseLooseStackHasNoPlace) {
  make_old_world();
  import("world");
  PlayerRecord record = read_player(store, old_player_uuid).value();
  Inventory full = *record.entity->inventory;
  full.cursor = {items::diamond, 1};
  std::fill(full.stacks.begin() + slots::first_storage, full.stacks.end(), ItemStack{items::bread, 1});
  record.entity->set(full);
  store.commit({.writes = {{keys::player(old_player_uuid), encode_record(record)}}});
  EXPECT_SAYS(export_to("out"), "on the cursor or in a crafting grid (player " + to_string(old_player_uuid));
}

TEST_F(Moving, AnInterruptionAfterAnyCommitLeavesNoPartOfAWorld) {
  make_old_world();
  import("world");
  ASSERT_GE(store.batch_count(), 3);
  for (std::size_t commits = 1; commits < store.batch_count(); ++commits) {
    const auto served = store.clone_after(commits);
    EXPECT_TRUE(audit_store(*served).problems.empty() && read_server(*served).worlds.empty());
    ASSERT_TRUE(actors::open_catalog(*served, {}));
    // A tombstone for each world that did not come, and the three that a server starts with.
    EXPECT_EQ(audit_store(*served).records, 6);
    const auto retried = store.clone_after(commits);
    EXPECT_SAYS(import_into(*retried, "world"), "8 entities");
    EXPECT_EQ(audit_store(*retried).records, audit_store(store).records + 3);
  }
}

}  // namespace
}  // namespace orrery::app::moving
