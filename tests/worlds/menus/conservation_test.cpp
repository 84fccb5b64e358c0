#include <algorithm>
#include <map>

#include "tests/worlds/menus/at_menu.hpp"
#include "worlds/crafting/colors.hpp"
#include "worlds/crafting/place_recipe.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/input/apply_action.hpp"
#include "worlds/inventory/click.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/travel/profiles.hpp"

namespace orrery::testing {
namespace {

class AnyMenu : public AtMenu {
 protected:
  /// Opens a container without the help of its block.
  void open_kind(Tx& tx, MenuKind kind, std::string_view state) const {
    const MenuRules& rules = rules_of(kind);
    std::vector positions{station};
    if (kind == MenuKind::large_chest) {
      positions.push_back(station.beside(Face::east));
    }
    for (const BlockPos at : positions) {
      tx.set_block(at, *data::parse_state(state));
      if (rules.home == SlotHome::blocks && tx.row<BlockEntity>(at) == nullptr) {
        tx.put_row(at, BlockEntity{*data::block_entity_kind(data::block_of(*tx.block(at))),
                                   std::vector<ItemStack>(rules.slot_count / positions.size())});
      }
    }
    if (kind != MenuKind::inventory) {
      open_window(tx, alex, kind, positions);
    }
  }

  void shift_in(MenuKind kind, std::string_view state, const std::vector<ItemStack>& stacks) {
    edit([&](Tx& tx) { open_kind(tx, kind, state); });
    const int first = rules_of(kind).slot_count;
    put(first, stacks);
    for (int index = 0; index < std::ssize(stacks); ++index) {
      click(first + index, Mode::quick_move);
    }
  }
};

TEST_F(AnyMenu, AFurnaceSortsWhatIsShiftedInAndTakesNothingInItsOutput) {
  shift_in(MenuKind::smoker, "smoker", {stack("raw_iron"), stack("coal", 2), stack("beef", 2)});
  // One coal burns at once.
  EXPECT_EQ(view().row<BlockEntity>(station)->stacks, (std::vector<ItemStack>{stack("beef", 2), stack("coal"), {}}));
  put(2, {stack("cooked_beef", 5)});
  click(2, Mode::pick_up, 1);
  click(2);
  EXPECT_EQ(inventory().cursor.count, 5);
  click(2);
  click(1);
  EXPECT_EQ(inventory().cursor, stack("cooked_beef", 5));

  put(3, {stack("potato", 9)});
  Menu menu = read_menu(view(), alex);
  EXPECT_EQ(lay_out_recipe(menu, *data::find_recipe("baked_potato"), true), RecipePlacing::refused);
  EXPECT_EQ(lay_out_recipe(menu, *data::find_recipe("baked_potato_from_smoking"), true), RecipePlacing::placed);
  EXPECT_EQ(menu[0], stack("potato", 9));
}

TEST_F(AnyMenu, ABrewingStandSortsWhatIsShiftedIn) {
  shift_in(MenuKind::brewing_stand, "brewing_stand",
           {stack("blaze_powder", 3), stack("dirt"), stack("nether_wart"), stack("potion")});
  // One powder becomes fuel at once.
  EXPECT_EQ(view().row<BlockEntity>(station)->stacks,
            (std::vector<ItemStack>{stack("potion"), {}, {}, stack("nether_wart"), stack("blaze_powder", 2)}));
}

TEST_F(AnyMenu, AShulkerBoxRefusesAnother) {
  shift_in(MenuKind::shulker_box, "shulker_box", {stack("red_shulker_box"), stack("chest")});
  EXPECT_EQ(slot(0), stack("chest"));
}

TEST_F(AnyMenu, EachGroupHasItsOwnEnderChest) {
  shift_in(MenuKind::ender_chest, "ender_chest", {stack("diamond")});
  EntityData player = view().data_of(alex);
  const std::string group = player.player->group;
  switch_profile(player, "other", GameMode::survival);
  EXPECT_TRUE(player.ender_chest->stacks.empty());
  switch_profile(player, group, GameMode::survival);
  EXPECT_EQ(player.ender_chest->stacks.at(0), stack("diamond"));
}

TEST_F(AnyMenu, CursedArmourStaysOn) {
  put(slots::head, {stack("iron_helmet[enchantments={binding_curse:1}]")});
  put(slots::first_hotbar, {stack("golden_helmet")});
  const Inventory before = inventory();
  for (const Mode mode : {Mode::pick_up, Mode::quick_move, Mode::swap, Mode::drop}) {
    click(slots::head, mode);
  }
  perform(actions::UseItem{});
  EXPECT_EQ(inventory(), before);
}

TEST_F(AnyMenu, ABenchIsSavedAndIsEmptiedWhenItsWindowEnds) {
  const std::vector<std::function<void(Tx&)>> endings{
      [&](Tx& tx) { apply_action(tx, alex, actions::CloseWindow{window().id}); },
      [&](Tx& tx) { tx.set_block(station, BlockState::air); },
      [&](Tx& tx) { open_window(tx, alex, MenuKind::crafting_table, {station}); },
      // What a login does with a record that was saved while the window was open.
      [&](Tx& tx) {
        tx.set(alex, Window{});
        close_window(tx, alex);
      },
      [&](Tx& tx) { kill(tx, alex); },
  };
  int logs = 0;
  for (const auto& end : endings) {
    open("crafting_table");
    put(5, {stack("oak_log", 3)});
    logs += 3;
    EntityData saved = view().data_of(alex);
    saved.drop_transient_components();
    EXPECT_EQ(saved.inventory->bench.at(5).count, 3);
    EXPECT_TRUE(saved.inventory->bench.at(0).empty());
    edit(end);
    EXPECT_TRUE(std::all_of(inventory().bench.begin(), inventory().bench.end(),
                            [](const ItemStack& left) { return left.empty(); }));
    EXPECT_EQ(total(items::oak_log), logs);
    EXPECT_EQ(total(items::oak_planks), 0);
  }
}

struct Trial {
  MenuKind kind{};
  std::string_view block;
  /// Besides the common kit.
  std::vector<std::pair<std::string_view, int>> kit;
};

const std::vector<Trial> trials{
    {MenuKind::inventory, "stone"},
    {MenuKind::chest, "chest"},
    {MenuKind::large_chest, "trapped_chest"},
    {MenuKind::dispenser, "dispenser"},
    {MenuKind::hopper, "hopper[enabled=false]"},
    {MenuKind::shulker_box, "shulker_box"},
    {MenuKind::ender_chest, "ender_chest"},
    {MenuKind::furnace, "furnace", {{"cod", 70}}},
    {MenuKind::smoker, "smoker", {{"bucket", 20}}},
    {MenuKind::blast_furnace, "blast_furnace", {{"bucket", 20}}},
    {MenuKind::brewing_stand, "brewing_stand", {{"glass_bottle", 9}, {"ghast_tear", 70}}},
    {MenuKind::crafting_table, "crafting_table"},
    {MenuKind::enchanting_table, "enchanting_table", {{"book", 600}, {"lapis_lazuli", 300}}},
    {MenuKind::anvil, "anvil"},
    {MenuKind::smithing_table,
     "smithing_table",
     {{"netherite_upgrade_smithing_template", 200}, {"netherite_ingot", 200}, {"diamond_horse_armor", 9}}},
    {MenuKind::stonecutter, "stonecutter", {{"purpur_block", 500}}},
    {MenuKind::grindstone, "grindstone", {{"enchanted_book[stored_enchantments={mending:1}]", 12}}},
    {MenuKind::loom, "loom", {{"white_banner", 1}, {"red_dye", 500}}},
    {MenuKind::crafter, "crafter"},
};

/// Every recipe that the kits allow keeps the sum of these.
int weight_of(const ItemStack& stack) {
  static const std::map<Item, int> weights{
      {items::raw_gold_block, 18}, {items::purpur_slab, 1}, {items::netherite_horse_armor, 6}};
  const auto found = weights.find(stack.item);
  return stack.count *
         ((found != weights.end() ? found->second : 2) + 2 * static_cast<int>(banner_layers(stack).size()));
}

class RandomClicks : public AnyMenu, public ::testing::WithParamInterface<std::size_t> {
 protected:
  int weight() const {
    // A level and a piece of lapis are spent together.
    int sum = trial.kind == MenuKind::enchanting_table ? -2 * experience_level(view(), alex) : 0;
    for (const ItemStack& stack : all_stacks()) {
      EXPECT_LE(stack.count, max_stack_size_of(stack));
      sum += weight_of(stack);
    }
    return sum;
  }

  int any_slot() {
    const int own = rules_of(trial.kind).slot_count;
    return random.below(100) == 0 ? outside_window : random.between(-1, random.below(2) == 0 ? own : own + 37);
  }

  Action any_action() {
    const int id = window().id;
    const int choice = random.below(200);
    if (choice == 0) {
      return actions::CloseWindow{id};
    }
    if (choice < 16) {
      return actions::PressButton{id, random.between(-1, 3)};
    }
    if (choice < 20) {
      return actions::NameItem{std::string(random.below(3), 'x')};
    }
    if (choice < 24) {
      const auto* recipe = data::find_recipe(choice < 22 ? "raw_gold" : "raw_gold_block");
      return actions::PlaceRecipe{id, static_cast<int>(data::id_of(*recipe)), choice % 2 == 0};
    }
    const Mode mode = choice < 100 ? Mode::quick_move : choice < 150 ? Mode::pick_up : Mode(random.below(7));
    const int button = random.below(8) == 0 ? random.between(-1, 41) : random.below(2);
    return actions::Click{.window = id, .slot = any_slot(), .button = button, .mode = mode};
  }

  void drag(Tx& tx) {
    const int button = random.below(3) * 4;
    for (const int stage : {0, 1, 1, 1, 2}) {
      apply_action(
          tx, alex,
          actions::Click{.window = window().id, .slot = any_slot(), .button = button + stage, .mode = Mode::drag});
    }
  }

  const Trial& trial = trials[GetParam()];
  Random random{GetParam()};
};

TEST_P(RandomClicks, ConserveItemsCountingCrafts) {
  set_level(1000);
  edit([&](Tx& tx) {
    for (const auto& [written, count] : trial.kit) {
      give(tx, alex, stack(written, count));
    }
    for (const ItemStack& common :
         {stack("raw_gold", 100), stack("raw_gold_block", 20), stack("ender_pearl", 20), stack("iron_helmet")}) {
      give(tx, alex, common);
    }
  });
  const int before = weight();
  const MenuRules& rules = rules_of(trial.kind);
  int filled_rounds = 0;
  for (int round = 0; round < 120; ++round) {
    edit([&](Tx& tx) {
      if (window().id == 0) {
        open_kind(tx, trial.kind, trial.block);
      }
      ASSERT_EQ(window().kind, trial.kind);
      drag(tx);
      bool filled = false;
      for (int count = 0; count < 10; ++count) {
        apply_action(tx, alex, any_action());
        filled |= window().kind == trial.kind && !(rules.take != nullptr ? window().result : slot(0)).empty();
      }
      filled_rounds += filled ? 1 : 0;
    });
    ASSERT_EQ(weight(), before) << trial.block << ' ' << round;
  }
  EXPECT_GT(filled_rounds, 0) << trial.block;
}

INSTANTIATE_TEST_SUITE_P(EveryKind, RandomClicks, ::testing::Range(std::size_t{0}, trials.size()));

}  // namespace
}  // namespace orrery::testing
