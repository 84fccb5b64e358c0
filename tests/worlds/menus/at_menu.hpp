#pragma once

#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "tests/worlds/support/play.hpp"
#include "tests/worlds/support/scenario.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::testing {

using Mode = actions::Click::Mode;

/// As `give` takes it: `iron_sword[damage=3]`. Nothing gives the empty stack.
ItemStack stack(std::string_view written, int count = 1);

/// A flat world with Alex in survival mode, next to the place for a station.
class AtMenu : public ::testing::Test, public Scenario {
 protected:
  static constexpr BlockPos station{0, -60, 3};

  AtMenu();

  /// Acts, and ticks once.
  void perform(const Action& action);
  void place(BlockPos at, std::string_view state);
  /// Places the block, and clicks on it.
  void open(std::string_view state);
  /// Fills the window's slots from `first` on.
  void put(int first, const std::vector<ItemStack>& stacks);
  void click(int slot, Mode mode = Mode::pick_up, int button = 0);
  void press(int button) { perform(actions::PressButton{window().id, button}); }
  void set_level(int level);

  const Window& window() const { return view().get<Window>(alex); }
  const Inventory& inventory() const { return view().get<Inventory>(alex); }
  ItemStack slot(int number) const { return read_menu(view(), alex)[number]; }
  /// In containers, on the ground, and anywhere about Alex.
  std::vector<ItemStack> all_stacks() const;
  int total(Item item) const;

  EntityId alex;
};

}  // namespace orrery::testing
