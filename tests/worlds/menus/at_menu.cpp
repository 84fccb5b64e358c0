#include "tests/worlds/menus/at_menu.hpp"

#include <algorithm>

#include "worlds/blocks/change.hpp"
#include "worlds/commands/parsing/item_types.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/items.hpp"
#include "worlds/survival/experience.hpp"

namespace orrery::testing {

ItemStack stack(std::string_view written, int count) {
  if (written.empty()) {
    return {};
  }
  commands::Reader reader(written);
  const auto read = std::any_cast<ItemStack>(commands::item_type().read(reader));
  EXPECT_FALSE(reader.failed()) << written;
  return read.with_count(count);
}

AtMenu::AtMenu() : alex(join()) {
  // Looking straight down, Alex picks up again whatever is thrown.
  perform(actions::Move{.rotation = Rotation{0, 90}, .on_ground = true});
}

void AtMenu::perform(const Action& action) {
  act(alex, action);
  tick();
}

void AtMenu::place(BlockPos at, std::string_view state) {
  edit([&](Tx& tx) { change_block(tx, at, *data::parse_state(state)); });
}

void AtMenu::open(std::string_view state) {
  place(station, state);
  perform(actions::UseOnBlock{.at = station, .face = Face::up, .cursor = {0.5, 0.5, 0.5}});
  ASSERT_NE(window().id, 0) << state;
}

void AtMenu::put(int first, const std::vector<ItemStack>& stacks) {
  edit([&](Tx& tx) {
    Menu menu = read_menu(tx, alex);
    for (const ItemStack& stack : stacks) {
      menu[first++] = stack;
    }
    commit_menu(tx, menu);
  });
}

void AtMenu::click(int slot, Mode mode, int button) {
  perform(actions::Click{.window = window().id, .slot = slot, .button = button, .mode = mode});
}

void AtMenu::set_level(int level) {
  edit([&](Tx& tx) { add_experience_levels(tx, alex, level - experience_level(tx, alex)); });
}

std::vector<ItemStack> AtMenu::all_stacks() const {
  std::vector<ItemStack> stacks{inventory().cursor};
  const auto add = [&](const std::vector<ItemStack>& more) { stacks.insert(stacks.end(), more.begin(), more.end()); };
  add(inventory().stacks);
  add(inventory().bench);
  add(view().get<EnderChest>(alex).stacks);
  for (const EntityId entity : view().entities_with<DroppedItem>()) {
    stacks.push_back(view().get<DroppedItem>(entity).stack);
  }
  for (const auto& [at, container] : view().rows<BlockEntity>()) {
    add(container.stacks);
  }
  std::erase_if(stacks, [](const ItemStack& stack) { return stack.empty(); });
  return stacks;
}

int AtMenu::total(Item item) const {
  int count = 0;
  for (const ItemStack& stack : all_stacks()) {
    count += stack.item == item ? stack.count : 0;
  }
  return count;
}

}  // namespace orrery::testing
