#pragma once

#include <string_view>
#include <vector>

#include "tests/worlds/support/machines.hpp"
#include "tests/worlds/support/yard.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/entity_data.hpp"

namespace orrery::testing {

/// A yard with containers in it, and a player at the origin once one is needed.
class Workshop : public Yard {
 protected:
  static constexpr BlockPos here{2, ground + 1, 0};

  void put_stocked(BlockPos at, std::string_view state, const std::vector<ItemStack>& stacks) {
    edit([&](Tx& tx) {
      change_block(tx, at, *data::parse_state(state));
      stock(tx, at, stacks);
    });
  }
  void restock(BlockPos at, const std::vector<ItemStack>& stacks) {
    edit([&](Tx& tx) { stock(tx, at, stacks); });
  }

  const BlockEntity& row(BlockPos at) const { return *view().row<BlockEntity>(at); }
  int count(BlockPos at, Item item) const { return count_in(view(), at, item); }
  bool flag(BlockPos at, Property property) const { return data::flag(state_at(view(), at), property); }
  bool asleep() const { return view().rows<Timer>().empty(); }
  int gauge(BlockPos at, Face toward = Face::south) const {
    return behaviour_of(state_at(view(), at)).gauge(view(), placed_at(view(), at), toward);
  }
  int dropped(Item item) const {
    int sum = 0;
    for (const EntityId entity : view().entities_with<DroppedItem>()) {
      const ItemStack& stack = view().get<DroppedItem>(entity).stack;
      sum += stack.item == item ? stack.count : 0;
    }
    return sum;
  }

  EntityId player() { return player_ != EntityId::none ? player_ : player_ = join(); }
  void hold(const ItemStack& stack) {
    edit([&, holder = player()](Tx& tx) { set_held(tx, holder, Hand::main, stack); });
  }
  ItemStack held() { return held_by(view(), player(), Hand::main); }
  void use(BlockPos at, Face face = Face::up, Vec3 cursor = {0.5, 0.5, 0.5}) {
    act(player(), actions::UseOnBlock{.at = at, .face = face, .cursor = cursor});
    tick();
  }
  const Window& window() { return view().get<Window>(player()); }

 private:
  EntityId player_ = EntityId::none;
};

}  // namespace orrery::testing
