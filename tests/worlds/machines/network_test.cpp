#include <array>
#include <map>

#include "tests/worlds/machines/workshop.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::testing {
namespace {

/// A small heap of machines that is rebuilt, stocked and powered at random while it works.
class Network : public Workshop, public ::testing::WithParamInterface<int> {
 protected:
  using Census = std::map<Item, int>;

  template <class T>
  const T& any_of(const std::vector<T>& choices) {
    return choices[random_.below(static_cast<int>(choices.size()))];
  }
  BlockPos any_place() { return {random_.between(15, 17), ground + random_.below(4), random_.below(2)}; }

  void rebuild(Tx& tx, const std::vector<Block>& parts) {
    const BlockPos at = any_place();
    const BlockState part = data::with_facing(data::default_state(any_of(parts)), all_faces[random_.below(6)]);
    const BlockPos beside = at.beside(clockwise(data::facing(part)));
    if (is(part, blocks::trapped_chest)) {
      change_block(tx, at, data::with_word(part, Property::type, Word::left), changes::silent);
      const BlockState before = state_at(tx, beside);
      change_block(tx, beside, data::with_word(part, Property::type, Word::right), changes::silent);
      announce_change(tx, at, BlockState::air);
      announce_change(tx, beside, before);
    } else {
      change_block(tx, at, part);
    }
  }

  /// Into a free slot, or else into the air.
  void supply(Tx& tx, ItemStack stack) {
    stack = stack.with_count(random_.below(2) == 0 ? max_stack_size_of(stack) : 1);
    supplied_[stack.item] += stack.count;
    const BlockPos at = any_place();
    const auto* container = tx.row<BlockEntity>(at);
    std::vector<ItemStack> stacks = container != nullptr ? container->stacks : std::vector<ItemStack>{};
    if (!stacks.empty()) {
      pour(stack, stacks[random_.below(static_cast<int>(stacks.size()))]);
      stock(tx, at, stacks);
    }
    drop_from_block(tx, at.above(), stack, random_);
  }

  void run(const std::vector<Block>& parts, const std::vector<ItemStack>& supplies, const auto& check) {
    for (int round = 0; round < 400 && !HasFailure(); ++round) {
      edit([&](Tx& tx) {
        check(tx);
        for (int change = round == 0 ? 60 : random_.below(4) / 3; change > 0; --change) {
          rebuild(tx, parts);
        }
        if (random_.below(6) == 0) {
          supply(tx, any_of(supplies));
        }
      });
    }
  }

  static Census census(const View& view) {
    Census found;
    for (const auto& [at, container] : view.rows<BlockEntity>()) {
      for (const ItemStack& stack : container.stacks) {
        found[stack.item] += stack.count;
      }
    }
    for (const EntityId item : view.entities_with<DroppedItem>()) {
      found[view.get<DroppedItem>(item).stack.item] += view.get<DroppedItem>(item).stack.count;
    }
    found.erase(Item::air);
    return found;
  }

  Random random_{static_cast<std::uint64_t>(GetParam())};
  Census supplied_;
};

TEST_P(Network, ConservesEveryItem) {
  run({blocks::hopper, blocks::hopper, blocks::hopper, blocks::dropper, blocks::dispenser, blocks::barrel,
       blocks::trapped_chest, blocks::redstone_block, blocks::air},
      {{items::dirt, 1}, {items::iron_sword, 1}, {items::oak_sign, 1}},
      [&](const View& view) { EXPECT_EQ(census(view), supplied_) << "on tick " << view.tick(); });
}

/// The game steps every block entity on every tick. Here a sleeper's step must be one that does nothing.
TEST_P(Network, NoSleeperHasWork) {
  int sleepers = 0;
  const auto step_sleepers = [&](Tx& tx) {
    for (const auto& [at, before] : std::map(tx.rows<BlockEntity>())) {
      const PlacedBlock block = placed_at(tx, at);
      const TimerKey step{at, TimerKind::service};
      if (behaviour_of(block.state).serve != nullptr && tx.row<Timer>(step) == nullptr) {
        behaviour_of(block.state).serve(tx, block);
        EXPECT_TRUE(tx.row<Timer>(step) == nullptr && *tx.row<BlockEntity>(at) == before && tx.block(at) == block.state)
            << data::state_text(block.state) << " overslept on tick " << tx.tick();
        ++sleepers;
      }
    }
  };
  run({blocks::hopper, blocks::hopper, blocks::hopper, blocks::hopper, blocks::smoker, blocks::brewing_stand,
       blocks::campfire, blocks::dropper, blocks::trapped_chest, blocks::decorated_pot, blocks::redstone_block,
       blocks::stone, blocks::air},
      {{items::beef, 1}, {items::stick, 1}, {items::blaze_powder, 1}, with_potion({items::potion, 1}, "awkward")},
      step_sleepers);
  EXPECT_GT(sleepers, 400);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Network, ::testing::Range(0, 6));

}  // namespace
}  // namespace orrery::testing
