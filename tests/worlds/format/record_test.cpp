#include "worlds/format/record.hpp"

#include <cmath>
#include <fstream>

#include <gtest/gtest.h>
#include <xxhash.h>

#include "tests/runtime/support/test_storage.hpp"
#include "tests/worlds/format/byte_tools.hpp"
#include "worlds/data/biome_names.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/format/envelope.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/format/saved_form.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/records.hpp"
#include "worlds/model/uniform.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery {
namespace {

using testing::refusal_of;

EntityData sample_entity(EntityId id = EntityId::none) {
  auto damage = std::make_shared<nbt::Compound>();
  damage->set("minecraft:damage", {std::int32_t{3}});
  EntityData entity;
  entity.id = id;
  entity.set(Identity{entity_kinds::item, {1, 2}});
  entity.set(Body{{0.5, -60, 1.5}, {0, -0.08, 0}, {90, 10}, true});
  entity.set(DroppedItem{{items::iron_axe, 1, damage}});
  entity.set(ItemAge{20, 10});
  return entity;
}

EntityData sample_pig(EntityId id = EntityId::none) {
  EntityData entity;
  entity.id = id;
  entity.set(Identity{entity_kinds::pig, {3, 4}});
  entity.set(Body{});
  entity.set(Health{7.5F, 1});
  entity.set(Mindless{});
  return entity;
}

PlayerRecord sample_player() {
  Inventory inventory{.cursor = {items::stone, 1}, .selected = 1};
  inventory.stacks[1] = {items::diamond, 64};
  EntityData entity;
  entity.set(Identity{entity_kinds::player, {7, 8}});
  entity.set(Body{});
  entity.set(Health{20});
  entity.set(Player{"Alex", "main", 4});
  entity.set(Abilities{GameMode::creative, true});
  entity.set(inventory);
  entity.set(OtherProfiles{{{"lobby", {GameMode::adventure}, {20}, inventory}}});
  return {Owner::world, WorldId{2}, 4, entity};
}

ChunkContents sample_contents() {
  BlockEntity chest{block_entity_kinds::chest, std::vector<ItemStack>(27)};
  chest.stacks[0] = {items::diamond, 3};
  return {{sample_entity(EntityId{8}), sample_pig(EntityId{9})}, {{{1, -60, 2}, chest}}};
}

WorldRecord sample_world() {
  const Placement placement{{1, 2, 3}, {4, 5}};
  const auto parcel = std::make_shared<Parcel>(Parcel{WorldId{1}, 6, {WorldId{2}, placement}, sample_entity()});
  return {.tick = 100,
          .counters = {{CounterName::last_entity_id, {9}}, {CounterName::entity_cursor, {3}}},
          .stale_light = {{{1, 2, -4}, {{16, -64, 32}, {17, -60, 33}}}},
          .departures = {{{WorldId{2}, 6}, {parcel}}},
          .links = {{WorldId{2}, {6, 5}}},
          .arrivals = {{{1, 2}, {sample_entity(), placement, WorldId{3}}}},
          .quarantine = {{{3, 4}, {sample_pig(), "it threw"}}},
          .residents = {{7, 8}}};
}

WorldInfo sample_info() {
  return {WorldId{2}, "lobby", "void", "minecraft:overworld", -5, "main"};
}

SharedState sample_shared_state() {
  return {{{{"Alex", Uuid{1, 2}}, 3}}, {{{"Bob"}, "é", "Server"}}, {{"Cy"}}, true, {}, {{"main", -6000}}};
}

Column sample_column() {
  auto section = std::make_shared<Section>();
  section->set(1, *data::parse_state("oak_slab[type=top]"));
  auto mixed = std::make_shared<Biomes>(*uniform_biomes(biomes::plains));
  mixed->back() = biomes::desert;
  const auto dim = Light::of({0x21});
  return {.min_section = -4,
          .sections = {section, empty_section()},
          .biomes = {mixed, uniform_biomes(biomes::plains)},
          .light = {std::vector{Light::dark(), dim, Light::bright(), Light::bright()}, std::vector(4, Light::dark())}};
}

/// The files are never rewritten: they stand for saves that exist. A field that is added later reads as its default.
template <class T>
void expect_golden(const std::string& name, const T& value) {
  std::ifstream file("tests/worlds/format/golden/" + name + ".hex");
  ASSERT_TRUE(file) << name;
  const Bytes golden = testing::from_hex(std::string(std::istreambuf_iterator<char>(file), {}));
  const Bytes body = open_record(encode_record(value));
  EXPECT_EQ(open_record(encode_record(decode_record<T>(golden))), body) << name;
  ByteReader as_plain_nbt(body);
  nbt::read(as_plain_nbt);
  EXPECT_EQ(as_plain_nbt.remaining(), 0U) << name;
}

void for_each_sample(auto&& visit) {
  visit("uuid", Uuid{~0ULL, 2});
  visit("world_info", sample_info());
  visit("summary", WorldSummary{100, 200, true, 1});
  visit("server", ServerRecord{77});
  visit("tombstone", Tombstone{{{WorldId{1}, {2, 3}}}});
  visit("shared_state", sample_shared_state());
  visit("player", sample_player());
  visit("contents", sample_contents());
  visit("world", sample_world());
  visit("column", sample_column());
}

TEST(Record, MatchesTheRecordsOfVersionOne) {
  for_each_sample([](const std::string& name, const auto& value) { expect_golden(name, value); });
}

TEST(Record, ComesBackEqual) {
  const auto again = []<class T>(const T& value) { return decode_record<T>(encode_record(value)); };
  EXPECT_TRUE(again(sample_player()).entity == sample_player().entity);
  EXPECT_TRUE(again(sample_contents()).entities == sample_contents().entities);
  EXPECT_TRUE(again(sample_contents()).block_entities == sample_contents().block_entities);
  EXPECT_TRUE(again(sample_world()).departures == sample_world().departures);
  EXPECT_FALSE(again(PlayerRecord{Owner::transfer}).entity.has_value());

  SharedState wordy = sample_shared_state();
  wordy.bans[0].reason.assign(100'000, 'x');
  EXPECT_TRUE(again(wordy) == wordy);
}

TEST(Record, ADamagedBodyIsRefusedOrGivesAValueThatCanBeSaved) {
  Random random(1);
  for_each_sample([&]<class T>(const std::string& name, const T& value) {
    const Bytes body = open_record(encode_record(value));
    int refused = 0;
    for (int round = 0; round < 200; ++round) {
      const Bytes record = seal_record(testing::mutated(body, random));
      Bytes saved;
      if (refusal_of([&] { saved = encode_record(decode_record<T>(record)); }) == "accepted") {
        ASSERT_EQ(encode_record(decode_record<T>(saved)), saved) << name << " " << round;
      } else {
        ++refused;
      }
    }
    EXPECT_GT(refused, 0) << name;
  });
}

TEST(Record, NoticesEveryCutAndEveryFlippedBit) {
  for (const Bytes& record : {encode_record(Uuid{1, 2}), encode_record(sample_world())}) {
    for (std::size_t index = 0; index < record.size(); ++index) {
      ASSERT_TRUE(
          refusal_of([&] { open_record(ByteSpan(record).first(index)); }).starts_with("the record is cut short"));
      for (unsigned bit = 0; bit < 8; ++bit) {
        Bytes flipped = record;
        flipped[index] ^= 1U << bit;
        ASSERT_THROW(open_record(flipped), MalformedData) << index;
      }
    }
  }
}

TEST(Record, NamesAFaultInTheEnvelope) {
  const auto refusal = [](std::string_view hex, std::uint64_t checksum_error = 0) {
    Bytes record = testing::from_hex(hex);
    ByteWriter(record).put<std::uint64_t>(XXH3_64bits(record.data(), record.size()) + checksum_error);
    return refusal_of([&] { open_record(record); });
  };
  EXPECT_EQ(refusal("0001 00 00000001 00000001 aa"), "accepted");
  EXPECT_EQ(refusal("0001 00 00000001 00000001 aa", 1), "the record's checksum does not match");
  EXPECT_EQ(refusal("0002 00 00000001 00000001 aa"),
            "the record has format version 2, and this Orrery reads only version 1");
  EXPECT_EQ(refusal("0001 02 00000001 00000001 aa"), "the record's compression is unknown");
  EXPECT_EQ(refusal("0001 01 00000009 00000001 aa"), "the record does not inflate to its stated size");
  EXPECT_EQ(refusal("0001 01 ffffffff 00000001 aa"),
            "the record would inflate to 4294967295 bytes, over the limit of 268435456");
}

template <class T>
std::string refusal_after_replacing(const T& value, std::string_view old_text, std::string_view new_text) {
  std::string body(text_of(open_record(encode_record(value))));
  body.replace(body.find(old_text), old_text.size(), new_text);
  return refusal_of([&] { decode_record<T>(seal_record(bytes_of(body))); });
}

TEST(Record, NamesWhatItDoesNotKnow) {
  EXPECT_EQ(refusal_after_replacing(sample_contents(), "pig", "p\ng"), "unknown entity kind 'p\\ng'");
  EXPECT_EQ(refusal_after_replacing(sample_contents(), "diamond", "diamant"), "unknown item 'diamant'");
  EXPECT_EQ(refusal_after_replacing(sample_contents(), "chest", "trunk"), "unknown block entity kind 'trunk'");
  EXPECT_EQ(refusal_after_replacing(sample_contents(), "velocity", "momentum"), "unknown field 'momentum'");
  EXPECT_EQ(refusal_after_replacing(sample_player(), "creative", "hardcore"), "unknown value 'hardcore'");
  EXPECT_EQ(refusal_after_replacing(sample_column(), "desert", "tundra"), "unknown biome 'tundra'");
  EXPECT_EQ(refusal_after_replacing(sample_column(), "oak", "elm"),
            "unknown block 'elm_slab[type=top,waterlogged=false]'");
  EXPECT_EQ(refusal_after_replacing(ServerRecord{}, "\x04", "\x06"), "field 'cycle' has tag type 6 instead of 4");
}

/// Whether the record, once spoilt, is refused with these words.
template <class T>
bool refused(std::string_view words, T value, const std::type_identity_t<std::function<void(T&)>>& spoil = [](T&) {}) {
  spoil(value);
  return refusal_of([&] { decode_record<T>(encode_record(value)); }).find(words) != std::string::npos;
}

template <class Component>
bool player_refused(std::string_view words, const Component& component) {
  return refused(words, sample_player(), [&](PlayerRecord& record) { record.entity->set(component); });
}

TEST(Record, RefusesAPlayerThatIsUnsafeToUse) {
  EXPECT_TRUE(player_refused("number of slots", Inventory{.stacks = {{}}}));
  EXPECT_TRUE(player_refused("number of slots", OtherProfiles{{{.inventory = {.stacks = {}}}}}));
  EXPECT_TRUE(player_refused("hotbar", Inventory{.selected = 9}));
  EXPECT_TRUE(player_refused("hotbar", Inventory{.selected = -1}));
  for (const ItemStack& stack : {ItemStack{items::stone, 0}, {items::stone, -1}, {items::stone, 100}, {Item::air, 1}}) {
    EXPECT_TRUE(player_refused("impossible count", Inventory{.cursor = stack})) << stack.count;
  }
  EXPECT_TRUE(player_refused("empty set", Inventory{.cursor = {items::stone, 1, std::make_shared<nbt::Compound>()}}));
  EXPECT_TRUE(player_refused("limits", Body{.position = {0, NAN, 0}}));
  EXPECT_TRUE(player_refused("limits", Body{.position = {world_radius_blocks, 0, 0}}));
  EXPECT_TRUE(player_refused("velocity", Body{.velocity = {0, 0, INFINITY}}));
  EXPECT_TRUE(player_refused("rotation", Body{.rotation = {NAN}}));
  EXPECT_TRUE(player_refused("health", Health{NAN}));
  EXPECT_TRUE(player_refused("never saved", Window{}));
  EXPECT_TRUE(player_refused("another kind", Expired{}));
  EXPECT_TRUE(player_refused("another kind", Identity{entity_kinds::pig, {7, 8}}));
  EXPECT_TRUE(refused("no inventory", sample_player(), [](auto& record) { record.entity->inventory.reset(); }));
  EXPECT_TRUE(refused("no profiles", sample_player(), [](auto& record) { record.entity->other_profiles.reset(); }));
  EXPECT_TRUE(refused("runtime id", sample_player(), [](auto& record) { record.entity->id = EntityId{1}; }));
  EXPECT_TRUE(refused("no player", PlayerRecord{.entity = sample_pig()}));
  EXPECT_TRUE(refused("transfer", PlayerRecord{}));
}

TEST(Record, RefusesContentsThatAreUnsafeToUse) {
  const ChunkContents sound = sample_contents();
  EXPECT_TRUE(refused("no body", sound, [](auto& contents) { contents.entities[0].body.reset(); }));
  EXPECT_TRUE(refused("no age", sound, [](auto& contents) { contents.entities[0].item_age.reset(); }));
  EXPECT_TRUE(refused("twice", sound, [](auto& contents) { contents.entities[1].id = EntityId{8}; }));
  EXPECT_TRUE(refused("twice", sound, [](auto& contents) { contents.entities[1] = sample_entity(EntityId{9}); }));
  EXPECT_TRUE(refused("a player", sound, [](auto& contents) { contents.entities[1] = *sample_player().entity; }));
  EXPECT_TRUE(
      refused("number of slots", ChunkContents{.block_entities = {{{}, {block_entity_kinds::chest, {{}, {}}}}}}));
}

TEST(Record, RefusesAWorldOrAServerThatIsUnsafeToUse) {
  EXPECT_TRUE(refused("no parcel", WorldRecord{.departures = {{{}, {}}}}));
  EXPECT_TRUE(refused("no identity", WorldRecord{.arrivals = {{{}, {}}}}));
  EXPECT_TRUE(refused("that it names", WorldRecord{.arrivals = {{{9, 9}, {sample_pig()}}}}));
  EXPECT_TRUE(refused("limits", WorldRecord{.arrivals = {{{3, 4}, {sample_pig(), Placement{{NAN}}}}}}));
  EXPECT_TRUE(refused("no identity", WorldRecord{.quarantine = {{{}, {}}}}));
  EXPECT_TRUE(refused("holds a player", WorldRecord{.quarantine = {{{7, 8}, {*sample_player().entity}}}}));
  EXPECT_TRUE(refused("stale light", WorldRecord{.stale_light = {{{}, {{}, {16, 0, 0}}}}}));
  EXPECT_TRUE(refused("stale light", WorldRecord{.stale_light = {{{}, {{1, 0, 0}, {}}}}}));
  EXPECT_TRUE(refused("impossibly high", WorldRecord{.tick = ~0ULL}));
  EXPECT_TRUE(refused("impossibly high", ServerRecord{~0ULL}));
  EXPECT_TRUE(refused("permission level", SharedState{.operators = {{.level = 5}}}));
  EXPECT_TRUE(refused("time of day", SharedState{.time_offsets = {{"main", INT64_MAX}}}));
  EXPECT_TRUE(refused("generator", sample_info(), [](auto& world) { world.generator = "nether"; }));
  EXPECT_TRUE(refused("no group", sample_info(), [](auto& world) { world.group.clear(); }));
}

TEST(Record, KeepsAQuarantinedEntityThatLacksAPartAndAComponentThatIsNotKnown) {
  auto unknown = std::make_shared<nbt::Compound>();
  unknown->set("minecraft:tool", {nbt::Compound{}});
  EntityData item = sample_entity();
  item.item_age.reset();
  item.set(DroppedItem{{items::stone, 1, unknown}});
  const WorldRecord record{.quarantine = {{{1, 2}, {item}}}};
  EXPECT_TRUE(decode_record<WorldRecord>(encode_record(record)).quarantine == record.quarantine);
}

TEST(Record, IsRefusedUnderAKeyThatItDoesNotFit) {
  const WorldInfo world = sample_info();
  const Uuid stranger{9, 9};
  testing::TestStorage storage;
  storage.commit(
      {.writes = {
           {keys::contents(world.id, {0, 0}), encode_record(sample_contents())},
           {keys::contents(world.id, {1, 0}), encode_record(ChunkContents{sample_contents().entities})},
           {keys::contents(world.id, {2, 0}), encode_record(ChunkContents{{}, sample_contents().block_entities})},
           {keys::terrain(world.id, {3, 0}), encode_record(sample_column())},
           {keys::player(stranger), encode_record(sample_player())}}});
  const auto refusal = [&](int x) { return refusal_of([&] { read_chunk(storage, world, {x, 0}); }); };
  EXPECT_EQ(refusal(0), "accepted");
  EXPECT_TRUE(refusal(1).ends_with(": an entity is not in this chunk"));
  EXPECT_TRUE(refusal(2).ends_with(": a block entity is not in this chunk"));
  EXPECT_TRUE(refusal(3).ends_with(": the chunk has another height than its world"));
  EXPECT_TRUE(refusal_of([&] { read_player(storage, stranger); }).ends_with(": it holds another player"));
}

TEST(Record, AKeyNamesAWorldOnlyAfterASlash) {
  EXPECT_EQ(keys::world_in(keys::terrain(WorldId{12}, {3, 4})), WorldId{12});
  EXPECT_EQ(keys::world_in(keys::server), WorldId::none);
  EXPECT_EQ(keys::world_in("12"), WorldId::none);
}

TEST(Record, AMissingFieldTakesItsDefault) {
  const auto found = saved::from_body<Operator>(testing::from_hex("0a 00"));
  EXPECT_EQ(found.level, highest_permission_level);
}

TEST(Record, AVariantIsSavedByTheNameOfItsAlternative) {
  using Before = std::vector<std::optional<std::variant<Uuid, Vec3>>>;
  using After = std::vector<std::shared_ptr<const std::variant<Rotation, Vec3, Uuid>>>;
  const Bytes body = saved::to_body(Before{Uuid{1, 2}, std::nullopt});
  EXPECT_NE(text_of(body).find("\x04Uuid"), std::string_view::npos);
  const auto found = saved::from_body<After>(body);
  EXPECT_EQ(std::get<Uuid>(*found.at(0)), (Uuid{1, 2}));
  EXPECT_EQ(found.at(1), nullptr);
}

TEST(Record, LimitsTheDepthOfATypeThatHoldsItself) {
  Text text;
  for (int depth = 0; depth < nbt::max_depth; ++depth) {
    Text outer;
    outer.children.push_back(std::move(text));
    text = std::move(outer);
  }
  EXPECT_EQ(refusal_of([&] { saved::from_body<Text>(saved::to_body(text)); }), "the record is nested too deeply");
}

TEST(ColumnRecord, KeepsEveryCellAtEveryPaletteSize) {
  Random random(1);
  for (const int kinds : {1, 2, 16, 17, 256, 257, 4096}) {
    const int first = random.below(static_cast<int>(data::block_state_count) - kinds);
    std::array<BlockState, cells_per_section> states;
    for (int cell = 0; cell < cells_per_section; ++cell) {
      states[cell] = static_cast<BlockState>(first + (cell < kinds ? cell : random.below(kinds)));
    }
    Biomes mixed;
    std::generate(mixed.begin(), mixed.end(), [&] { return static_cast<Biome>(random.below(std::min(kinds, 60))); });
    Light::Nibbles nibbles;
    std::generate(nibbles.begin(), nibbles.end(), [&] { return random.below(kinds); });
    Column column = sample_column();
    column.sections[1] = std::make_shared<Section>(states);
    column.biomes[1] = std::make_shared<Biomes>(mixed);
    column.light[1][2] = Light::of(nibbles);

    const auto found = decode_record<Column>(encode_record(column));
    std::array<BlockState, cells_per_section> found_states;
    found.sections.at(1)->copy_to(found_states);
    EXPECT_TRUE(found_states == states) << kinds;
    EXPECT_TRUE(*found.biomes.at(1) == mixed) << kinds;
    EXPECT_TRUE(found.light[1].at(2)->nibbles() == nibbles) << kinds;
  }
}

TEST(ColumnRecord, AFlatChunkIsTinyAndSharesItsUniformParts) {
  const Bytes record = encode_record(*generate({.generator = "flat"}, {0, 0}));
  EXPECT_LT(record.size(), 400U);
  const auto found = decode_record<Column>(record);
  EXPECT_EQ(found.sections.at(1), empty_section());
  EXPECT_EQ(found.biomes.at(0), uniform_biomes(biomes::plains));
  EXPECT_EQ(found.light_of(LightLayer::sky, 0), Light::bright());
  EXPECT_EQ(found.light_of(LightLayer::block, -4), Light::dark());
}

}  // namespace
}  // namespace orrery
