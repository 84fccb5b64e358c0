#pragma once

#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "tests/worlds/support/scenario.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/items.hpp"
#include "worlds/input/use.hpp"
#include "worlds/items/held.hpp"

namespace orrery::testing {

/// The first air over the flat world's grass, three blocks in front of the player.
inline constexpr BlockPos spot{0, -60, 3};

/// A flat world with a player in survival mode. States are written as in commands.
class Site : public ::testing::Test, public Scenario {
 protected:
  static BlockState parsed(std::string_view state) { return *data::parse_state(state); }

  void set(BlockPos at, std::string_view state) {
    edit([&](Tx& tx) { change_block(tx, at, parsed(state)); });
  }

  void click(Tx& tx, Item item, BlockPos at, Face face = Face::up, Rotation look = {}) const {
    Body body = tx.get<Body>(alex);
    body.rotation = look;
    tx.set(alex, body);
    set_held(tx, alex, Hand::main, ItemStack{item}.with_count(1));
    use_on_block(tx, alex, {.at = at, .face = face, .cursor = {0.5, 0.5, 0.5}});
  }
  void click(std::string_view item, BlockPos at, Face face = Face::up, Rotation look = {}) {
    edit([&](Tx& tx) { click(tx, data::find_item(item).value(), at, face, look); });
  }
  void place(std::string_view item, BlockPos at, Rotation look = {}) { click(item, at.below(), Face::up, look); }

  std::string name(BlockPos at) const { return std::string(data::name_of(data::block_of(state_at(view(), at)))); }
  std::string value(BlockPos at, std::string_view property) const {
    return std::string(data::property(state_at(view(), at), property).value_or("missing"));
  }

  int dropped(Item item) const {
    int count = 0;
    for (const EntityId entity : view().entities_with<DroppedItem>()) {
      const ItemStack& stack = view().get<DroppedItem>(entity).stack;
      count += stack.item == item ? stack.count : 0;
    }
    return count;
  }

  EntityId alex = join();
};

}  // namespace orrery::testing
