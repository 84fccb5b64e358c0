#pragma once

#include <vector>

#include "tests/worlds/survival/survivor.hpp"
#include "worlds/model/actions.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/session.hpp"

namespace orrery::testing {

/// Alex, with room to shoot.
class Range : public Survivor {
 protected:
  void use() { perform(actions::UseItem{Hand::main}); }
  void click(EntityId target, Vec3 at = {}) { perform(actions::UseOnEntity{wire_id_of(target), Hand::main, at}); }
  void hit(EntityId target) { perform(actions::Attack{wire_id_of(target)}); }
  void wield(const ItemStack& stack) { set_slot(slots::first_hotbar, stack); }

  void draw_for(int ticks) {
    use();
    tick(ticks);
    perform(actions::ReleaseItem{});
  }

  std::vector<EntityId> all(EntityKind kind) const {
    return view().entities_in(Box{{-999, -999, -999}, {999, 999, 999}}, kind);
  }

  EntityId only(EntityKind kind) const {
    EXPECT_EQ(all(kind).size(), 1U);
    return all(kind).at(0);
  }

  template <class Component>
  bool has(EntityId entity) const {
    return view().find<Component>(entity) != nullptr;
  }

  bool soon(const auto& holds, int most_ticks = 200) {
    for (; most_ticks > 0 && !holds(); --most_ticks) {
      tick();
    }
    return holds();
  }
};

}  // namespace orrery::testing
