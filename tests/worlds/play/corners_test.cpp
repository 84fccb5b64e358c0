#include "tests/worlds/support/play.hpp"
#include "worlds/blocks/block_entity_nbt.hpp"
#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/store/bulk.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery::testing {
namespace {

constexpr BlockPos nearby{2, ground, 0};

class Corners : public Play {
 protected:
  void set_block_with(std::string_view state, std::string_view snbt) {
    set_block(nearby, state);
    commands::Reader reader(snbt);
    const nbt::Tag saved = commands::read_snbt(reader);
    edit([&](Tx& tx) {
      tx.put_row(nearby, *block_entity_from_nbt(tx.row<BlockEntity>(nearby)->kind, *saved.as<nbt::Compound>()));
    });
  }
  bool has_window() const { return view().get<Window>(alex).id != 0; }
};

TEST_F(Corners, TheSpeedCheckStillHoldsOnceTheGamesTimeHasStoodStill) {
  edit([](Tx& tx) { tx.put_row(OnlyRow::key, Pause{3}); });
  const int teleports = view().get<ClientSync>(alex).teleport_id;
  for (int step = 0; step < 40; ++step) {
    act(alex, actions::Move{Vec3{step % 2 * 9.0, ground, 0.5}});
  }
  tick();
  EXPECT_NE(view().get<ClientSync>(alex).teleport_id, teleports);
}

TEST_F(Corners, ABoxThatIsDestroyedLeavesItsContentsOnce) {
  const ItemStack box = with_contents({items::shulker_box, 1}, std::array{ItemStack{}, ItemStack{items::diamond, 9}});
  const EntityId item = spawn(make_item(box, {9, ground, 9}, {}, 0));
  edit([&](Tx& tx) {
    hurt(tx, item, {damage_types::cactus, 9});
    hurt(tx, item, {damage_types::cactus, 9});
  });
  EXPECT_EQ(total(items::shulker_box), 0);
  EXPECT_EQ(total(items::diamond), 9);
}

TEST_F(Corners, OneWhoRespawnsAndLogsOutAtOnceIsStillDead) {
  edit([&](Tx& tx) { kill(tx, alex); });
  act(alex, actions::Respawn{});
  log_out(alex);
  tick(2);
  EXPECT_TRUE(is_dead(view(), join()));
}

TEST_F(Corners, AClientThatDigsFasterThanTheServerTicksStillBreaksTheBlock) {
  set_block(nearby, "dirt");
  for (int round = 0; round < 4; ++round) {
    perform(actions::Dig{actions::Dig::Stage::start, nearby});
    tick(3);
    perform(actions::Dig{actions::Dig::Stage::finish, nearby});
  }
  EXPECT_EQ(block(nearby), "air");
}

TEST_F(Corners, OnlyTheKeyOpensALockedChest) {
  set_block_with("chest", "{lock:{items:'minecraft:stick',components:{custom_name:'key'}}}");
  hold(items::stick);
  perform(use_on(nearby));
  EXPECT_FALSE(has_window());
  set_slot(slots::first_hotbar, with_custom_name({items::stick, 1}, literal("key")));
  perform(use_on(nearby));
  EXPECT_TRUE(has_window());
}

TEST_F(Corners, ABarrelWhoseWindowIsLostShutsByItself) {
  set_block(nearby, "barrel");
  perform(use_on(nearby));
  tick(30);
  EXPECT_EQ(block(nearby), "barrel[facing=north,open=true]");
  edit([&](Tx& tx) { tx.set(alex, Window{}); });
  tick(20);
  EXPECT_EQ(block(nearby), "barrel[facing=north,open=false]");
}

TEST_F(Corners, ASignThatSaysItIsNotWaxedCanBeEdited) {
  set_block_with("oak_sign", "{is_waxed:0b}");
  perform(use_on(nearby));
  EXPECT_EQ(last<events::SignOpened>().size(), 1);
}

TEST_F(Corners, AClickThatWouldOverfillAChunkIsRefused) {
  nbt::Compound bulk;
  bulk.set("bytes", {nbt::ByteArray(200'000)});
  const ItemStack heavy = with_component({items::stone, 1}, "custom_data", {bulk});
  set_block(nearby, "chest");
  edit([&](Tx& tx) {
    tx.put_row({9, ground, 9}, BlockEntity{{}, std::vector(max_stored_bulk_bytes / bulk_of(heavy), heavy)});
  });
  set_slot(slots::first_hotbar, heavy);
  perform(use_on(nearby));
  perform(actions::Click{.window = 1, .slot = 54, .mode = actions::Click::Mode::quick_move});
  EXPECT_EQ(held(), heavy);
  EXPECT_EQ(last<events::PlayerInDoubt>().size(), 1);
}

}  // namespace
}  // namespace orrery::testing
