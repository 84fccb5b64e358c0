#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "tests/worlds/support/scenario.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/model/block_entity.hpp"

namespace orrery {

/// For GoogleTest's messages.
void PrintTo(const ItemStack& stack, std::ostream* out);

}  // namespace orrery

namespace orrery::testing {

/// The flat world's grass is just under this.
inline constexpr int ground = -60;

/// A flat world with Alex in it: in survival mode, on the ground in the middle of block 0, 0, looking south.
class Play : public ::testing::Test, public Scenario {
 protected:
  Play();

  /// Acts, and ticks once.
  void perform(const Action& action);
  /// Teleports the player, who confirms it and stands on the ground there.
  void put(EntityId player, Vec3 position, Rotation rotation = {});
  void set_mode(GameMode mode);
  void set_slot(int slot, const ItemStack& stack);
  void hold(Item item, int count = 1);
  /// States are written as in commands.
  void fill(BlockPos from, BlockPos to, std::string_view state);
  void set_block(BlockPos at, std::string_view state) { fill(at, at, state); }
  EntityId spawn(const EntityData& entity);

  std::string block(BlockPos at) const;
  Vec3 position(EntityId entity) const { return view().get<Body>(entity).position; }
  const Inventory& inventory() const { return view().get<Inventory>(alex); }
  const ItemStack& held() const { return inventory().held(Hand::main); }
  bool exists(EntityId entity) const { return view().find<Identity>(entity) != nullptr; }
  /// How many lie on the ground.
  int dropped(Item item) const;
  /// How many there are on the ground, in containers, in inventories and on cursors.
  int total(Item item) const;

  static actions::UseOnBlock use_on(BlockPos at, Face face = Face::up, Vec3 cursor = {0.5, 0.5, 0.5}) {
    return {.at = at, .face = face, .cursor = cursor, .sequence = 7};
  }

  EntityId alex;
};

}  // namespace orrery::testing
