#include <set>

#include "tests/worlds/villages/hamlet.hpp"
#include "worlds/format/entity_soundness.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/villages/gossip.hpp"
#include "worlds/villages/trading/wares.hpp"

namespace orrery::testing {
namespace {

using ClickMode = actions::Click::Mode;

class Trading : public Hamlet {
 protected:
  static constexpr int result_slot = 2;

  Trading() {
    fence_in(0, 0, 1, 2);
    const Trade sticks{{items::stick, 32}, {}, {items::emerald, 1}, 0, 4, 3, 0.05F};
    const Trade flint{{items::gravel, 10}, {items::emerald, 1}, {items::flint, 10}, 0, 12, 1, 0.05F};
    fletcher = settle(0, 2, Vocation{.profession = Profession::fletcher}, Wares{{sticks, flint}, 1});
  }

  const Window& window() const { return view().get<Window>(alex); }
  ItemStack slot(int number) const { return read_menu(view(), alex)[number]; }
  void click(int number, ClickMode mode) {
    perform(actions::Click{.window = window().id, .slot = number, .mode = mode});
  }
  int price() const { return price_of(window().stall.value().wares.trades.front()).count; }
  void leave() { perform(actions::CloseWindow{window().id}); }

  EntityId fletcher{};
};

TEST_F(Trading, SellsOutTeachesTheVillagerAndIsRestockedAtAHigherPrice) {
  for (const int number : {9, 10, 11}) {
    set_slot(number, {items::stick, 64});
  }
  touch(fletcher);
  ASSERT_EQ(window().kind, MenuKind::merchant);
  for (int round = 0; round < 3; ++round) {
    perform(actions::ChooseTrade{0});
    EXPECT_EQ(slot(0), (ItemStack{items::stick, 64}));
    click(result_slot, ClickMode::quick_move);
  }
  EXPECT_EQ(total(items::emerald), 4);
  tick(25);
  EXPECT_EQ(its<Vocation>(fletcher).level, 1);
  leave();
  EXPECT_EQ(total(items::stick), 64);
  ASSERT_TRUE(soon([&] { return its<Vocation>(fletcher).level == 2; }, 21));
  EXPECT_EQ(its<Wares>(fletcher).trades.size(), 4);
  EXPECT_TRUE(soon([&] { return view().get<Experience>(alex).total >= 4 * 3 + 5; }));

  set_block({1, ground, 2}, "fletching_table");
  ASSERT_TRUE(soon([&] { return its<Wares>(fletcher).trades.front().uses == 0; }, 1500));
  touch(fletcher);
  EXPECT_EQ(price(), 32 + 6);
}

TEST_F(Trading, TakesBothCostsInEitherOrderAndNothingLess) {
  touch(fletcher);
  const auto lay = [&](const ItemStack& first, const ItemStack& second) {
    edit([&](Tx& tx) {
      Menu menu = read_menu(tx, alex);
      menu[0] = first;
      menu[1] = second;
      commit_menu(tx, std::move(menu));
    });
    return slot(result_slot).item;
  };
  EXPECT_EQ(lay({items::gravel, 10}, {}), Item::air);
  EXPECT_EQ(lay({items::gravel, 9}, {items::emerald, 1}), Item::air);
  EXPECT_EQ(lay({items::stick, 32}, {items::dirt, 1}), Item::air);
  EXPECT_EQ(lay({}, {items::stick, 32}), items::emerald);
  EXPECT_EQ(lay({items::emerald, 2}, {items::gravel, 11}), items::flint);
  click(result_slot, ClickMode::pick_up);
  EXPECT_EQ(inventory().cursor, (ItemStack{items::flint, 10}));
  EXPECT_EQ(slot(0), (ItemStack{items::emerald, 1}));
  EXPECT_EQ(slot(1), (ItemStack{items::gravel, 1}));
}

TEST_F(Trading, NoClickOrChoiceMakesOrLosesAnItem) {
  set_slot(9, {items::stick, 64});
  set_slot(10, {items::stick, 50});
  set_slot(11, {items::gravel, 64});
  Random random(7);
  for (int round = 0; round < 40; ++round) {
    touch(fletcher);
    for (int step = 0; step < 30; ++step) {
      if (random.below(4) == 0) {
        act(alex, actions::ChooseTrade{random.between(-1, 2)});
      }
      const int number = random.below(2) == 0 ? random.between(0, 2) : random.between(-1, 40);
      act(alex, actions::Click{.window = window().id,
                               .slot = number,
                               .button = random.below(2),
                               .mode = static_cast<ClickMode>(random.below(7))});
    }
    leave();
  }
  const std::vector<Trade> trades = its<Wares>(fletcher).trades;
  ASSERT_GT(trades[0].uses, 0);
  EXPECT_EQ(total(items::stick), 114 - 32 * trades[0].uses);
  EXPECT_EQ(total(items::gravel), 64 - 10 * trades[1].uses);
  EXPECT_EQ(total(items::flint), 10 * trades[1].uses);
  EXPECT_EQ(total(items::emerald), trades[0].uses - trades[1].uses);
}

TEST_F(Trading, ServesOneCustomerAndGivesThePaymentBackWhenItEnds) {
  const EntityId steve = join("Steve");
  put(steve, {1.5, ground, 1.5});
  hold(items::stick, 40);
  perform(actions::ChooseTrade{0});
  touch(fletcher);
  act(steve, actions::UseOnEntity{wire_id_of(fletcher), Hand::main});
  perform(actions::ChooseTrade{0});
  EXPECT_EQ(view().get<Window>(steve).id, 0);
  put(alex, {0.5, ground, -12.5});
  EXPECT_EQ(window().id, 0);
  EXPECT_EQ(total(items::stick), 40);

  act(steve, actions::UseOnEntity{wire_id_of(fletcher), Hand::main});
  tick();
  EXPECT_NE(view().get<Window>(steve).id, 0);
  edit([&](Tx& tx) { tx.remove(fletcher); });
  EXPECT_EQ(view().get<Window>(steve).id, 0);
}

TEST_F(Trading, PricesFollowHeroismCuresAndBlows) {
  const auto price_after = [&](const auto& change) {
    edit(change);
    touch(fletcher);
    const int asked = price();
    leave();
    return asked;
  };
  const Uuid uuid = view().get<Identity>(alex).uuid;
  EXPECT_EQ(price_after([&](Tx& tx) { hurt(tx, fletcher, {damage_types::player_attack, 1, alex}); }), 34);
  EXPECT_EQ(price_after([&](Tx& tx) { remember(mob_of(tx, fletcher), uuid, Deed::cured); }), 27);
  EXPECT_EQ(price_after([&](Tx& tx) { add_effect(tx, alex, {effects::hero_of_the_village, 100}); }), 18);
}

TEST_F(Trading, TheJoblessShakeTheirHeadsAndTheWanderingTraderHasNineTrades) {
  const EntityId idler = settle(1, 1, Mindless{});
  touch(idler);
  EXPECT_EQ(window().id, 0);
  EXPECT_TRUE(has<Displeasure>(idler));
  touch(summon(entity_kinds::wandering_trader, 1, 0));
  EXPECT_EQ(window().stall.value().wares.trades.size(), 9);
}

TEST_F(Trading, EveryProfessionDrawsSoundTradesAtEveryLevel) {
  std::set<Item> special;
  for (int round = 0; round < 14; ++round) {
    for (int id = 1; id < std::ssize(names_of(Profession{})); ++id) {
      edit([&](Tx& tx) {
        tx.erase<Wares>(fletcher);
        for (int level = 1; level <= Vocation::master_level; ++level) {
          const std::size_t before = its<Wares>(fletcher).trades.size();
          tx.set(fletcher, Vocation{static_cast<VillagerType>(round % 7), static_cast<Profession>(id), level});
          add_trades(mob_of(tx, fletcher));
          EXPECT_EQ(its<Wares>(fletcher).trades.size() == before, static_cast<Profession>(id) == Profession::nitwit);
        }
      });
      EntityData saved = view().data_of(fletcher);
      saved.drop_transient_components();
      soundness::check_whole(saved);
      for (const Trade& trade : saved.wares->trades) {
        special.insert(trade.result.components ? trade.result.item : Item::air);
        EXPECT_TRUE(trade.result.item != items::enchanted_book ||
                    (trade.cost.count >= 5 && enchantments_of(trade.result).size() == 1));
      }
    }
  }
  for (const Item item : {items::enchanted_book, items::diamond_sword, items::leather_helmet, items::suspicious_stew,
                          items::tipped_arrow}) {
    EXPECT_TRUE(special.contains(item));
  }
}

}  // namespace
}  // namespace orrery::testing
