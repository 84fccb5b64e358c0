#include "worlds/model/decor.hpp"

#include <string>

#include "tests/worlds/gear/range.hpp"
#include "worlds/commands/summoning/dressing.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/inventory/cooking_menus.hpp"
#include "worlds/model/actions.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/model/game_mode.hpp"
#include "worlds/model/minds.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/model/session.hpp"
#include "worlds/store/tx.hpp"

namespace orrery::testing {
namespace {

class Decor : public Range {
 protected:
  static constexpr BlockPos wall{0, ground + 1, 3};

  EntityId hang_frame() {
    set_block(wall, "stone");
    hold(items::item_frame);
    perform(use_on(wall, Face::north));
    return only(entity_kinds::item_frame);
  }

  EntityId set_up_stand() {
    hold(items::armor_stand);
    perform(use_on({0, ground - 1, 2}));
    return only(entity_kinds::armor_stand);
  }
};

TEST_F(Decor, FramesHangOnceOnEachFaceAndFallWithTheirBlock) {
  set_block(wall, "stone");
  hold(items::glow_item_frame, 12);
  for (const Face face : all_faces) {
    perform(use_on(wall, face));
    perform(use_on(wall, face));
    const EntityId frame = all(entity_kinds::glow_item_frame).back();
    EXPECT_EQ(view().get<Hanging>(frame).facing, face);
    EXPECT_EQ(block_at(position(frame)), wall.beside(face));
  }
  tick(100);
  EXPECT_EQ(held().count, 6);
  EXPECT_EQ(all(entity_kinds::glow_item_frame).size(), 6U);
  set_block(wall, "air");
  tick(101);
  EXPECT_TRUE(all(entity_kinds::glow_item_frame).empty());
  EXPECT_EQ(total(items::glow_item_frame), 12);
}

TEST_F(Decor, AFrameIsFilledTurnedReadEmptiedAndBroken) {
  const EntityId frame = hang_frame();
  const BlockPos comparator = wall.beside(Face::south);
  set_block(comparator.below(), "stone");
  set_block(comparator, "comparator[facing=north]");
  const auto output = [&] {
    tick(3);
    return view().row<BlockEntity>(comparator)->number(0);
  };
  hold(items::diamond, 2);
  click(frame);
  EXPECT_EQ(output(), 1);
  click(frame);
  click(frame);
  EXPECT_EQ(output(), 3);
  EXPECT_EQ(held().count, 1);
  hit(frame);
  EXPECT_EQ(output(), 0);
  act(alex, actions::Attack{wire_id_of(frame)});
  hit(frame);
  EXPECT_FALSE(exists(frame));
  EXPECT_EQ(total(items::diamond), 2);
  EXPECT_EQ(total(items::item_frame), 1);
}

TEST_F(Decor, APaintingIsTheLargestThatFits) {
  fill({-1, ground + 1, 3}, {0, ground + 2, 3}, "stone");
  hold(items::painting, 3);
  perform(use_on(wall, Face::up));
  perform(use_on(wall, Face::north));
  const EntityId painting = only(entity_kinds::painting);
  const Box box = occupied_box(view(), painting);
  EXPECT_EQ(box.min, (Vec3{-1, ground + 1, 3 - 1.0 / 16}));
  EXPECT_EQ(box.max, (Vec3{1, ground + 3, 3}));
  perform(use_on({-1, ground + 2, 3}, Face::north));
  EXPECT_EQ(held().count, 2);
  hit(painting);
  EXPECT_EQ(total(items::painting), 3);
}

TEST_F(Decor, AStandIsDressedByWhereItIsClickedAndBrokenByTwoQuickBlows) {
  const EntityId stand = set_up_stand();
  for (const Item item : {items::iron_helmet, items::iron_boots, items::iron_sword}) {
    hold(item);
    click(stand);
  }
  EXPECT_EQ(held().item, items::iron_sword) << "It has no arms";
  wield({});
  click(stand, {0, 1, 0});
  EXPECT_TRUE(held().empty());
  click(stand, {0, 0.2, 0});
  EXPECT_EQ(held().item, items::iron_boots);
  hit(stand);
  tick(6);
  hit(stand);
  ASSERT_TRUE(exists(stand));
  hit(stand);
  EXPECT_FALSE(exists(stand));
  EXPECT_EQ(total(items::armor_stand), 1);
  EXPECT_EQ(total(items::iron_helmet), 1);
}

TEST_F(Decor, AdventurersAndSpectatorsLeaveThingsBe) {
  const EntityId frame = hang_frame();
  set_mode(GameMode::spectator);
  hit(frame);
  EXPECT_TRUE(exists(frame));
  set_mode(GameMode::survival);
  const EntityId stand = summon(entity_kinds::armor_stand, {2.5, ground, 0.5});
  set_mode(GameMode::adventure);
  hit(stand);
  hit(stand);
  EXPECT_TRUE(exists(stand));
  hold(items::item_frame);
  perform(use_on(wall, Face::up));
  EXPECT_EQ(held().count, 1);
}

TEST_F(Decor, AtRestNothingIsWritten) {
  const EntityId frame = hang_frame();
  const EntityId stand = summon(entity_kinds::armor_stand, {2.5, ground, 0.5});
  edit([&](Tx& tx) { tx.erase<Mindless>(stand); });
  tick(5);
  for (int ticks = 0; ticks < 100; ++ticks) {
    tick();
    ASSERT_TRUE(history().back()->log.lane<ComponentChange<Body>>().empty());
  }
  EXPECT_TRUE(exists(frame));
}

TEST_F(Decor, SummonedTagsTakeEffectAndBadOnesAreRefused) {
  Dressing dressing;
  const auto read = [&](EntityKind kind, const std::string& name, const nbt::Tag& tag) {
    return read_dressing(dressing, kind, {name, tag});
  };
  EXPECT_FALSE(read(entity_kinds::slime, "Size", {99}));
  EXPECT_FALSE(read(entity_kinds::painting, "variant", {std::string("mona_lisa")}));
  EXPECT_FALSE(read(entity_kinds::painting, "facing", {4}));
  EXPECT_FALSE(read(entity_kinds::armor_stand, "Pose", {nbt::Compound({{"Head", {1}}})}));
  EXPECT_FALSE(read(entity_kinds::zombie, "equipment", {nbt::Compound({{"tail", {1}}})}));
  EXPECT_FALSE(*read(entity_kinds::pig, "Marker", {1}));
  dressing = {};
  for (const char* name : {"NoGravity", "Invulnerable", "Silent", "IsBaby"}) {
    EXPECT_TRUE(*read(entity_kinds::zombie, name, {1}));
  }
  EntityData made = make_entity(entity_kinds::zombie, {{0.5, ground + 1, 2.5}});
  dress(made, dressing);
  const EntityId zombie = spawn(made);
  hit(zombie);
  tick(20);
  EXPECT_EQ(health_of(zombie), 20);
  EXPECT_EQ(position(zombie).y, ground + 1);
  EXPECT_TRUE(has<Baby>(zombie));
}

}  // namespace

}  // namespace orrery::testing
