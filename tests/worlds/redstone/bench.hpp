#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "tests/worlds/support/circuits.hpp"
#include "tests/worlds/support/scenario.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery::testing {

using Ticks = std::vector<int>;

/// A flat world without players. Places count from `origin`, on the grass just west of a chunk's border.
class Bench : public ::testing::Test, public Scenario {
 protected:
  static constexpr BlockPos origin{-3, -60, 2};

  Bench() { load({0, 0}, 3); }

  static BlockPos at(int x, int y = 0, int z = 0) { return origin + BlockPos{x, y, z}; }

  /// The change comes between two ticks, and one tick follows it.
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): every edit of a circuit must be noted.
  void edit(const std::function<void(Tx&)>& change) {
    edited_tick_ = view().tick();
    Scenario::edit(change);
  }
  void build(std::initializer_list<Layer> layers, Legend legend = {}) {
    edit([&](Tx& tx) { lay(tx, origin, layers, legend); });
  }
  Circuit build(Circuit (*builder)(Tx&, BlockPos)) {
    Circuit circuit;
    edit([&](Tx& tx) { circuit = builder(tx, origin); });
    return circuit;
  }
  void set(BlockPos place, std::string_view text) {
    edit([&](Tx& tx) { change_block(tx, place, *data::parse_state(text)); });
  }
  void flip(BlockPos place) {
    edit([&](Tx& tx) { operate(tx, place); });
  }

  BlockState state(BlockPos place) const { return state_at(view(), place); }
  std::string name(BlockPos place) const { return std::string(data::name_of(data::block_of(state(place)))); }
  /// The names of a row of blocks, going east.
  std::string row(BlockPos first, int count) const {
    std::string names = name(first);
    for (int x = 1; x < count; ++x) {
      names += " " + name(first.beside(Face::east, x));
    }
    return names;
  }
  int power(BlockPos place) const { return own_power(state(place)); }
  bool active(BlockPos place) const {
    return data::flag(state(place), Property::lit) || data::flag(state(place), Property::extended) || power(place) > 0;
  }

  /// Runs `count` ticks. Returns how long after the last edit the place became active or stopped being so.
  Ticks edges(BlockPos place, int count) {
    Ticks found;
    for (int index = 1; index <= count; ++index) {
      const bool before = active(place);
      tick();
      if (active(place) != before) {
        found.push_back(static_cast<int>(view().tick() - edited_tick_));
      }
    }
    return found;
  }

  int dropped(Item item) const {
    int count = 0;
    for (const EntityId entity : view().entities_with<DroppedItem>()) {
      const ItemStack& stack = view().get<DroppedItem>(entity).stack;
      count += stack.item == item ? stack.count : 0;
    }
    return count;
  }

 private:
  std::uint64_t edited_tick_ = 0;
};

}  // namespace orrery::testing
