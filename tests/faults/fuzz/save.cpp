// An input is one byte that names a kind of record, then the record's body, which is sealed here so that mutations get
// past the checksum. The record goes into a store, and unless it is refused, a world is played from that store.

#include <array>

#include <xxhash.h>

#include "runtime/tick/hasher.hpp"
#include "tests/faults/fuzz/harness/seed_tools.hpp"
#include "tests/faults/fuzz/harness/target.hpp"
#include "tests/faults/fuzz/harness/watched_world.hpp"
#include "worlds/commands/tasks.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/format/envelope.hpp"
#include "worlds/format/record.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/format/store_audit.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/column.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/travel/profiles.hpp"

namespace orrery::fuzz {
namespace {

constexpr WorldId home{1};
constexpr BlockPos chest{2, -60, 0};
constexpr Placement nearby{{1.5, -60, 1.5}, {90, 10}};
/// Above every id that a sound chunk can hold.
constexpr std::uint64_t last_entity_id = std::uint64_t{1} << 60U;

EntityData named(EntityData entity, std::uint64_t number, EntityId id = EntityId::none) {
  entity.id = id;
  entity.set(Identity{entity.identity->kind, {number, number}});
  return entity;
}

EntityData pig() {
  return make_entity(entity_kinds::pig, nearby);
}

EntityData item() {
  return make_item(ornate_stack(), nearby.position, {0, 0.1, 0}, 1);
}

PlayerRecord player(const std::string& name, Owner owner) {
  EntityData entity = new_player(testing::uuid_of(name));
  switch_profile(entity, "main", GameMode::survival);
  Inventory inventory{.cursor = {items::stone, 1}};
  inventory.stacks[slots::first_hotbar] = {items::dirt, 64};
  entity.set(inventory);
  entity.set(Body{nearby.position});
  return {owner, home, 1, entity};
}

PlayerRecord player_of_two_groups() {
  PlayerRecord record = player("Alex", Owner::storage);
  switch_profile(record.entity.value(), "lobby", GameMode::creative);
  return record;
}

ChunkContents contents() {
  BlockEntity filled{block_entity_kinds::chest, std::vector<ItemStack>(27)};
  filled.stacks[0] = {items::diamond, 3};
  return {{named(pig(), 1, EntityId{1}), named(item(), 2, EntityId{2})}, {{chest, filled}}};
}

Column terrain() {
  Column column = *generate(testing::world_info(1), {});
  auto section = std::make_shared<Section>(*column.sections[0]);
  section->set(chest.cell(), data::default_state(blocks::chest));
  column.sections[0] = section;
  return column;
}

WorldRecord world_record() {
  const auto parcel = std::make_shared<Parcel>(Parcel{home, 6, {WorldId{2}, nearby}, named(pig(), 3)});
  return {.tick = 100,
          .counters = {{CounterName::last_entity_id, {9}}, {CounterName::entity_cursor, {3}}},
          .stale_light = {{chest.section(), {chest, chest.beside(Face::up)}}},
          .departures = {{{WorldId{2}, 6}, {parcel}}},
          .links = {{WorldId{2}, {6, 5}}},
          .arrivals = {{{4, 4}, {named(item(), 4), nearby, WorldId{2}}}},
          .quarantine = {{{5, 5}, {named(pig(), 5), "it threw"}}},
          .residents = {testing::uuid_of("Sam")}};
}

struct Kind {
  std::string key;
  Bytes sample;
};

/// The first two are in every store, unless the input takes their place.
const std::vector<Kind>& kinds() {
  static const std::vector<Kind> all{
      {keys::catalog(home), encode_record(testing::world_info(1))},
      {keys::terrain(home, {}), encode_record(terrain())},
      {keys::contents(home, {}), encode_record(contents())},
      {keys::world_record(home), encode_record(world_record())},
      {keys::player(testing::uuid_of("Alex")), encode_record(player_of_two_groups())},
      {std::string(keys::shared),
       encode_record(
           SharedState{{{{"Alex", Uuid{1, 2}}, 3}}, {{{"Bob"}, "é", "Server"}}, {{"Cy"}}, true, {}, {{"main", -6}}})},
      {std::string(keys::server), encode_record(ServerRecord{77})},
      {keys::summary(home), encode_record(WorldSummary{100, 200, true, 1})},
      {keys::tombstone(WorldId{2}), encode_record(Tombstone{{{home, {2, 3}}}})},
      {keys::name("Alex"), encode_record(Uuid{1, 2})},
  };
  return all;
}

void fill(Storage& storage, const std::string& key, Bytes record) {
  static const Batch usual{
      .writes = {
          {kinds()[0].key, kinds()[0].sample},
          {kinds()[1].key, kinds()[1].sample},
          {keys::world_record(home),
           encode_record(WorldRecord{.counters = {{CounterName::last_entity_id, {last_entity_id}}}})},
      }};
  static const Bytes resident = encode_record(player("Sam", Owner::world));
  storage.commit(usual);
  storage.commit({.writes = {{key, std::move(record)}}});
  if (key == keys::world_record(home)) {
    storage.commit({.writes = {{keys::player(testing::uuid_of("Sam")), resident}}});
  }
}

/// None if the record is refused.
std::optional<SavedServer> read_all(Storage& storage, const std::string& key) {
  try {
    if (key == keys::summary(home)) {
      decode_record<WorldSummary>(storage.read(key).value());
    }
    SavedServer server = read_server(storage);
    read_tombstone(storage, WorldId{2});
    read_name(storage, "Alex");
    read_player(storage, testing::uuid_of("Alex"));
    read_world(storage, server.worlds.at(0).id);
    read_chunk(storage, server.worlds.at(0), {});
    return server;
  } catch (const MalformedData&) {
    return std::nullopt;
  }
}

void play(testing::TestStorage& storage, const SavedServer& server, const std::string& visitor) {
  WatchedWorld world(storage, server.worlds.at(0));
  world.host().answer(results::SharedUpdated{server.shared});
  world.host().send(Order{.task = std::make_shared<const Task>(Task{tasks::ListQuarantine{}})});
  const Uuid uuid = world.join(visitor);
  for (const Action& action : std::array<Action, 4>{
           actions::UseOnBlock{.at = chest}, actions::Click{.window = 1, .mode = actions::Click::Mode::quick_move},
           actions::DropHeld{}, actions::UseOnBlock{.at = {0, -61, 2}, .face = Face::up}}) {
    world.host().send(inputs::Acted{uuid, action});
  }
  world.tick();
  world.host().send(inputs::Logout{uuid});
  world.tick();
  world.check_digest();
  read_player(storage, uuid);
}

/// The same bytes as an envelope, with a right checksum.
void open_as_envelope(ByteSpan bytes) {
  Bytes record(bytes.begin(), bytes.end());
  ByteWriter(record).put<std::uint64_t>(XXH3_64bits(bytes.data(), bytes.size()));
  open_record(record);
}

}  // namespace

std::vector<Bytes> seeds() {
  std::vector<Bytes> inputs;
  const auto add = [&inputs](std::size_t kind, ByteSpan bytes) {
    ByteWriter(inputs.emplace_back(1, static_cast<std::uint8_t>(kind))).raw(bytes);
  };
  for (std::size_t kind = 0; kind < kinds().size(); ++kind) {
    add(kind, open_record(kinds()[kind].sample));
  }
  const ByteSpan compressed = kinds()[1].sample;
  add(kinds().size(), compressed.first(compressed.size() - sizeof(std::uint64_t)));
  return inputs;
}

bool run(ByteSpan input) {
  if (input.empty()) {
    return false;
  }
  if (input[0] >= kinds().size()) {
    return decodes([&] { open_as_envelope(input.subspan(1)); });
  }
  const std::string& key = kinds()[input[0]].key;
  testing::TestStorage storage;
  fill(storage, key, seal_record(input.subspan(1)));
  const auto server = read_all(storage, key);
  if (server) {
    audit_store(storage);
    // That two records hold one UUID is for the audit to find, so other records never learn the visitor's.
    play(storage, *server,
         key.starts_with(keys::all_players) ? "Alex" : std::to_string(Hasher::of(std::string(text_of(input)))));
  }
  return server.has_value();
}

}  // namespace orrery::fuzz
