#include <algorithm>
#include <cmath>
#include <utility>

#include <gtest/gtest.h>

#include "net/protocol/metadata_ids.hpp"
#include "tests/net/replication/stage.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/input/doubt.hpp"
#include "worlds/input/game_mode.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/inventory/window.hpp"

namespace orrery::testing {
namespace {

using Id = net::PlayToClient;
using Seat = Stage::Seat;

constexpr int ground = -60;
constexpr BlockPos nearby{2, ground, 0};
const BlockState stone = data::default_state(blocks::stone);

/// What has come since the last call, but for the time of day.
std::vector<Id> take_ids(Seat& seat) {
  std::vector<Id> ids;
  for (const Packet& packet : std::exchange(seat.client.received, {})) {
    if (packet.id != Id::update_time) {
      ids.push_back(packet.id);
    }
  }
  return ids;
}

void open_block(Stage& stage, Seat& seat, Block block) {
  stage.edit([&](Tx& tx) { change_block(tx, nearby, data::default_state(block), changes::silent); });
  stage.edit([&](Tx& tx) { orrery::open_window(tx, stage.id_of(seat), MenuKind::chest, {nearby}); });
}

void click(Stage& stage, Seat& seat, int slot, std::vector<actions::SlotClaim> claims) {
  for (const actions::SlotClaim& claim : claims) {
    seat.client.predict(claim);
  }
  seat.client.received.clear();
  stage.act(seat, actions::Click{seat.client.window, seat.client.state_id, slot, 0, {}, std::move(claims)});
}

TEST(Entering, FollowsTheClientsChecklist) {
  Stage stage;
  Seat& alex = stage.enter("Alex");
  stage.settle();
  EXPECT_EQ(alex.client.entrance->world, stage.world.view().info().name);
  EXPECT_TRUE(alex.client.entrance->flat);
  auto next = alex.client.received.begin();
  for (const Id id : {Id::abilities, Id::update_time, Id::spawn_position, Id::position, Id::game_state_change,
                      Id::update_view_position, Id::chunk_batch_start, Id::map_chunk, Id::chunk_batch_finished,
                      Id::window_items, Id::held_item_slot, Id::update_health, Id::entity_metadata}) {
    next = std::ranges::find(next, alex.client.received.end(), id, &Packet::id);
    ASSERT_NE(next, alex.client.received.end()) << name_of(id);
  }
  EXPECT_EQ(alex.client.self.position, stage.world.view().get<Body>(stage.id_of(alex)).position);
  stage.expect_true_picture(alex);
}

TEST(Entering, SendsOneBatchUntilItIsAnsweredAndThenTen) {
  Stage stage(8);
  Seat& alex = stage.enter("Alex");
  alex.chunks_per_tick.reset();
  stage.tick(10);
  EXPECT_EQ(alex.client.unanswered_batches, 1);
  EXPECT_LE(alex.client.chunks.size(), 9);
  EXPECT_TRUE(alex.client.chunks.contains(chunk_at(alex.client.self.position)));
  EXPECT_EQ(stage.demanded.size(), 289);

  alex.chunks_per_tick = 2;
  stage.tick();
  alex.chunks_per_tick.reset();
  const std::size_t before = alex.client.chunks.size();
  stage.tick(20);
  EXPECT_EQ(alex.client.unanswered_batches, 10);
  EXPECT_EQ(alex.client.chunks.size(), before + 20);

  alex.chunks_per_tick = 1e30F;
  stage.tick(2);
  EXPECT_EQ(alex.client.chunks.size(), before + 20 + 64);
  stage.settle();
  stage.expect_true_picture(alex);
}

TEST(Entering, TakesARateOfNaNAsTheSlowest) {
  Stage stage;
  Seat& alex = stage.enter("Alex");
  alex.chunks_per_tick = std::nanf("");
  stage.tick(10);
  const std::size_t before = alex.client.chunks.size();
  stage.tick(100);
  EXPECT_EQ(alex.client.chunks.size(), before + 1);
}

TEST(Leaving, ReleasesEveryChunkAndEmptiesTheClient) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  Seat& sam = stage.join("Sam");
  stage.world.log_out(stage.id_of(alex));
  stage.tick(2);
  EXPECT_TRUE(alex.client.chunks.empty());
  EXPECT_TRUE(alex.client.entities.empty());
  EXPECT_TRUE(sam.client.entities.empty());
  EXPECT_EQ(stage.demanded.size(), 25);
  stage.world.log_out(stage.id_of(sam));
  stage.tick(2);
  EXPECT_TRUE(stage.demanded.empty());
}

TEST(Leaving, ARespawnIsANewVisitUnderTheSameWireId) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  Seat& sam = stage.join("Sam");
  stage.edit([&](Tx& tx) { kill(tx, stage.id_of(alex)); });
  EXPECT_EQ(alex.client.health, 0);
  EXPECT_EQ(alex.client.got(Id::death_combat_event).size(), 1);
  EXPECT_EQ(sam.client.got(Id::entity_status).size(), 1);
  alex.client.entrance.reset();
  stage.act(alex, actions::Respawn{});
  stage.settle();
  EXPECT_TRUE(alex.client.entrance);
  stage.expect_true_picture(alex);
  stage.expect_true_picture(sam);
}

TEST(Leaving, APlayerWhoLeftDeadComesBackToTheDeathScreen) {
  Stage stage;
  const EntityId player = stage.id_of(stage.join("Alex"));
  stage.edit([&](Tx& tx) { kill(tx, player); });
  stage.world.log_out(player);
  stage.tick(5);
  Seat& again = stage.enter("Alex");
  stage.tick();
  EXPECT_EQ(again.client.got(Id::death_combat_event).size(), 1);
}

TEST(Idling, SendsOnlyTheTimeOnceASecond) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  int deliveries = 0;
  for (int tick = 0; tick < 40; ++tick) {
    stage.tick();
    deliveries += stage.last.delivery.recipients.empty() ? 0 : 1;
  }
  EXPECT_EQ(deliveries, 2);
  EXPECT_EQ(alex.client.received.size(), 2);
  EXPECT_EQ(alex.client.got(Id::update_time).size(), 2);
}

TEST(Blocks, ChangesTakeTheSmallestPacket) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  const auto packet_for = [&](int count, Block block) {
    alex.client.received.clear();
    stage.edit([&](Tx& tx) {
      for (int cell = 0; cell < count; ++cell) {
        tx.set_block(block_in({.x = -1, .z = 1, .y = 2}, cell), data::default_state(block));
      }
    });
    std::vector<Id> ids = take_ids(alex);
    std::erase(ids, Id::update_light);
    stage.settle();
    stage.expect_true_picture(alex);
    return ids;
  };
  EXPECT_EQ(packet_for(1, blocks::glowstone), std::vector{Id::block_change});
  EXPECT_EQ(packet_for(300, blocks::stone), std::vector{Id::multi_block_change});
  EXPECT_EQ(packet_for(4096, blocks::dirt), std::vector{Id::map_chunk});
  EXPECT_EQ(packet_for(4096, blocks::air), std::vector{Id::map_chunk});
}

TEST(Blocks, TheNewestSequenceIsAcknowledgedAfterTheTruth) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  alex.client.chunks.at({}).set_block({5, ground, 5}, stone);
  stage.edit([&](Tx& tx) {
    tx.emit(events::SequenceHandled{stage.id_of(alex), 7});
    tx.emit(events::SequenceHandled{stage.id_of(alex), 0});
    tx.emit(events::BlockInDoubt{stage.id_of(alex), {5, ground, 5}});
    tx.set_block(nearby, stone);
  });
  EXPECT_EQ(alex.client.received.back().id, Id::acknowledge_player_digging);
  EXPECT_EQ(alex.client.received.back().body, Bytes{7});
  stage.expect_true_picture(alex);
}

TEST(Blocks, TheTruthComesBeforeATeleportTakesItsChunkAway) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  stage.world.load({20, 0}, 0);
  stage.edit([&](Tx& tx) {
    tx.emit(events::BlockInDoubt{stage.id_of(alex), {5, ground, 5}});
    tx.set(stage.id_of(alex), Body{{325, ground + 1, 5}});
  });
  const auto place_of = [&](Id id) {
    return std::ranges::find_if(alex.client.received, [id](const auto& packet) { return packet.id == id; });
  };
  ASSERT_TRUE(place_of(Id::unload_chunk) != alex.client.received.end());
  EXPECT_TRUE(place_of(Id::block_change) < place_of(Id::unload_chunk));
}

TEST(Entities, APlayerIsNotToldWhatTheyDidThemselves) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  Seat& sam = stage.join("Sam");
  const EntityId player = stage.id_of(alex);
  stage.world.act(player, actions::Move{alex.client.self.position + Vec3{0.2, 0, 0}, Rotation{90, 0}, true});
  stage.world.act(player, actions::Swing{});
  stage.world.act(player, actions::Sneak{true});
  stage.world.act(player, actions::SelectSlot{3});
  stage.edit([&](Tx& tx) {
    tx.emit(events::Cracked{player, nearby, 3});
    tx.emit(events::BlockBroken{player, nearby, stone});
    tx.emit(events::Sound{.name = "block.stone.place", .at = nearby.center(), .unheard_by = player});
  });
  stage.settle();
  EXPECT_EQ(take_ids(alex), std::vector<Id>());
  for (const Id id : {Id::entity_move_look, Id::entity_head_rotation, Id::animation, Id::entity_metadata,
                      Id::block_break_animation, Id::world_event, Id::sound_effect}) {
    EXPECT_EQ(sam.client.got(id).size(), 1) << name_of(id);
  }
  stage.expect_true_picture(sam);
}

TEST(Entities, TinyStepsDoNotDriftAndLongOnesAreSynced) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  Seat& sam = stage.join("Sam");
  for (int step = 1; step <= 300; ++step) {
    stage.act(alex, actions::Move{alex.client.self.position + Vec3{-0.0031, 0, 0.00007} * step, {}, true});
  }
  stage.settle();
  stage.expect_true_picture(sam);
  EXPECT_TRUE(sam.client.got(Id::sync_entity_position).empty());
  stage.teleport(stage.id_of(alex), {20.5, ground, 0.5});
  stage.settle();
  EXPECT_EQ(sam.client.got(Id::sync_entity_position).size(), 1);
  EXPECT_EQ(alex.client.self.position, (Vec3{20.5, ground, 0.5}));
  stage.expect_true_picture(sam);
}

TEST(Entities, ItemsAreShownLessFarThanMobs) {
  Stage stage(7);
  Seat& alex = stage.join("Alex");
  const Vec3 far{7 * 16 + 8, ground, 8};
  stage.edit([&](Tx& tx) {
    tx.spawn(make_entity(entity_kinds::pig, {far}));
    tx.spawn(make_item({items::diamond, 3}, far, {}, 0));
  });
  EXPECT_EQ(alex.client.entities.size(), 1);
  for (const auto& [x, seen] : {std::pair{24.0, 2}, {8.0, 1}, {-8.0, 0}}) {
    stage.teleport(stage.id_of(alex), {x, ground, 8});
    stage.settle();
    EXPECT_EQ(alex.client.entities.size(), seen);
  }
}

TEST(Entities, APaintingFacesSideways) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  stage.edit([&](Tx& tx) { tx.spawn(make_entity(entity_kinds::painting, {nearby.center()})); });
  EXPECT_EQ(alex.client.got(Id::spawn_entity).at(0).body.back(), static_cast<int>(Face::south));
}

TEST(Entities, ACrowdSharesItsBytes) {
  Stage stage;
  std::vector<Seat*> crowd(20);
  std::ranges::generate(crowd, [&, count = 0]() mutable { return &stage.enter("P" + std::to_string(++count)); });
  stage.settle();
  for (Seat* seat : crowd) {
    stage.world.act(stage.id_of(*seat), actions::Move{seat->client.self.position + Vec3{0.1, 0, 0}, {}, true});
  }
  stage.tick(2);
  const net::Delivery& delivery = stage.last.delivery;
  ASSERT_EQ(delivery.recipients.size(), crowd.size());
  EXPECT_LT(delivery.blobs[0]->size() + delivery.blobs[1]->size(), crowd.size() * 16);
  for (const net::Recipient& recipient : delivery.recipients) {
    EXPECT_LE(recipient.slices.size(), 3);
  }
}

TEST(OwnPlayer, NewSettingsChangeTheViewAndTheSkin) {
  Stage stage(3);
  Seat& alex = stage.join("Alex");
  Seat& sam = stage.join("Sam");
  stage.change_settings(alex, {.view_distance = -5, .skin_parts = 0x7f, .left_handed = true});
  EXPECT_EQ(alex.client.chunks.size(), 25);
  for (const ModelEntity& seen : {alex.client.self, sam.client.entities.at(alex.client.wire_id)}) {
    EXPECT_EQ(seen.numbers.at(net::metadata_index::player::player_mode_customisation), 0x7f);
    EXPECT_EQ(seen.numbers.at(net::metadata_index::player::player_main_hand), 0);
  }
}

TEST(OwnPlayer, ANewGameModeBringsItsAbilitiesAndFlyingIsNotEchoed) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  stage.edit([&](Tx& tx) { set_game_mode(tx, stage.id_of(alex), GameMode::creative); });
  stage.act(alex, actions::Fly{true});
  EXPECT_EQ(alex.client.got(Id::game_state_change).at(0).body, (Bytes{3, 0x3f, 0x80, 0, 0}));
  ASSERT_EQ(alex.client.got(Id::abilities).size(), 1);
  EXPECT_EQ(alex.client.got(Id::abilities)[0].body[0], 0b1101);
}

TEST(OwnPlayer, AMessageReachesOnlyItsPlayerEvenAsTheyLeave) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  Seat& sam = stage.join("Sam");
  stage.edit([&](Tx& tx) {
    tx.emit(events::Told{stage.id_of(alex), literal("hi"), true});
    tx.set(stage.id_of(alex), Leaving{{tx.info().id}});
  });
  EXPECT_TRUE(alex.client.chunks.empty());
  ASSERT_EQ(alex.client.got(Id::system_chat).size(), 1);
  EXPECT_EQ(alex.client.got(Id::system_chat)[0].body, (Bytes{8, 0, 2, 'h', 'i', 1}));
  EXPECT_TRUE(sam.client.got(Id::system_chat).empty());
}

TEST(Time, AJumpAndAStopAreSentAtOnce) {
  Stage stage;
  stage.enter("Alex");
  net::Replicator replicator(stage.world.view().info(), {});
  for (const auto& tick : stage.world.history()) {
    replicator.consume(*tick, {});
  }
  std::uint64_t tick = 20;
  const auto sends = [&](std::int64_t day_time) {
    return !replicator.consume({.tick = ++tick, .day_time = day_time}, {}).delivery.recipients.empty();
  };
  EXPECT_EQ((std::array{sends(6000), sends(6001), sends(6001), sends(6001), sends(6002), sends(6003)}),
            (std::array{true, false, true, false, true, false}));
}

TEST(Windows, OpenWithTheContainersMenuAndTitle) {
  for (const auto& [block, key] : {std::pair{blocks::chest, "container.chest"}, {blocks::barrel, "container.barrel"}}) {
    Stage stage;
    Seat& alex = stage.join("Alex");
    open_block(stage, alex, block);
    const Bytes body = alex.client.got(Id::open_window).at(0).body;
    ByteReader in(body);
    EXPECT_NE(in.varint(), 0);
    EXPECT_EQ(in.varint(), data::registry_id("menu", "generic_9x3"));
    EXPECT_EQ(*nbt::read(in).as<nbt::Compound>()->get<std::string>("translate"), key);
    EXPECT_EQ(alex.client.slots.size(), 63);
    stage.edit([&](Tx& tx) { change_block(tx, nearby, stone, changes::silent); });
    EXPECT_EQ(alex.client.got(Id::close_window).size(), 1);
    stage.settle();
    stage.expect_true_picture(alex);
  }
}

TEST(Windows, ShowAContainersNameAndEachPropertyThatChanges) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  BlockEntity furnace{.kind = *data::block_entity_kind(blocks::furnace),
                      .stacks = std::vector<ItemStack>(3),
                      .numbers = {0, 1600},
                      .data = std::make_shared<nbt::Compound>(std::vector<nbt::Entry>{{"CustomName", {"Oven"}}})};
  stage.edit([&](Tx& tx) {
    tx.set_block(nearby, data::default_state(blocks::furnace));
    tx.put_row(nearby, furnace);
    orrery::open_window(tx, stage.id_of(alex), MenuKind::furnace, {nearby});
  });
  EXPECT_NE(text_of(alex.client.got(Id::open_window).at(0).body).find("Oven"), std::string_view::npos);
  EXPECT_EQ(alex.client.got(Id::craft_progress_bar).size(), 4);

  alex.client.received.clear();
  furnace.numbers = {0, 1600, 7, 0, 9};
  stage.edit([&](Tx& tx) { tx.put_row(nearby, furnace); });
  EXPECT_EQ(alex.client.got(Id::craft_progress_bar).at(0).body, (Bytes{1, 0, 2, 0, 7}));
  EXPECT_EQ(take_ids(alex).size(), 1);
}

TEST(Windows, OnlyWrongPredictionsAreAnswered) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  stage.edit([&](Tx& tx) { give(tx, stage.id_of(alex), {items::diamond, 5}); });
  click(stage, alex, slots::first_hotbar, {{slots::first_hotbar}, {-1, items::diamond, 5}});
  EXPECT_EQ(take_ids(alex), std::vector<Id>());
  click(stage, alex, 9, {{9, items::diamond, 64}, {-1, items::dirt, 1}});
  EXPECT_EQ(take_ids(alex), (std::vector{Id::set_slot, Id::set_cursor_item}));
  alex.client.state_id = -1;
  click(stage, alex, -999, {});
  EXPECT_EQ(take_ids(alex), std::vector{Id::window_items});
  stage.expect_true_picture(alex);
}

TEST(Windows, ASlotInDoubtIsSentEvenIfItEndsTheTickEmpty) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  stage.edit([&](Tx& tx) { give(tx, stage.id_of(alex), {items::diamond, 5}); });
  stage.edit([&](Tx& tx) {
    doubt_slot(tx, stage.id_of(alex), slots::first_hotbar);
    tx.set(stage.id_of(alex), Inventory());
  });
  stage.expect_true_picture(alex);
}

TEST(Windows, AChangeToTheCraftingGridIsAnsweredWithTheResult) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  stage.edit([&](Tx& tx) { give(tx, stage.id_of(alex), {items::diamond, 1}); });
  click(stage, alex, slots::first_hotbar, {{slots::first_hotbar}, {-1, items::diamond, 1}});
  click(stage, alex, slots::first_crafting, {{slots::first_crafting, items::diamond, 1}, {-1}});
  EXPECT_EQ(take_ids(alex), std::vector{Id::set_slot});
}

TEST(Windows, TwoPlayersShareAChestAndACloseIsNotEchoed) {
  Stage stage;
  Seat& alex = stage.join("Alex");
  Seat& sam = stage.join("Sam");
  stage.edit([&](Tx& tx) { give(tx, stage.id_of(alex), {items::diamond, 5}); });
  open_block(stage, alex, blocks::chest);
  open_block(stage, sam, blocks::chest);
  EXPECT_FALSE(sam.client.got(Id::block_action).empty());
  click(stage, alex, 54, {});
  click(stage, alex, 4, {});
  EXPECT_EQ(sam.client.slots[4], (ItemStack{items::diamond, 5}));
  stage.act(alex, actions::CloseWindow{std::exchange(alex.client.window, 0)});
  EXPECT_TRUE(alex.client.got(Id::close_window).empty());
  stage.expect_true_picture(alex);
}

}  // namespace
}  // namespace orrery::testing
