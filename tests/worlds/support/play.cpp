#include "tests/worlds/support/play.hpp"

#include "worlds/blocks/change.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/input/game_mode.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery {

void PrintTo(const ItemStack& stack, std::ostream* out) {
  *out << stack.count << ' ' << data::name_of(stack.item);
  for (const nbt::Entry& entry : stack.components ? stack.components->entries() : std::vector<nbt::Entry>()) {
    *out << ' ' << entry.name << '=' << nbt::whole_number(entry.tag).value_or(0);
  }
}

}  // namespace orrery

namespace orrery::testing {

Play::Play() : alex(join()) {
  perform(actions::Move{.on_ground = true});
}

void Play::perform(const Action& action) {
  act(alex, action);
  tick();
}

void Play::put(EntityId player, Vec3 position, Rotation rotation) {
  edit([&](Tx& tx) { teleport_within(tx, player, {position, rotation}); });
  act(player, actions::ConfirmTeleport{view().get<ClientSync>(player).teleport_id});
  act(player, actions::Move{.on_ground = true});
  tick();
}

void Play::set_mode(GameMode mode) {
  edit([&](Tx& tx) { set_game_mode(tx, alex, mode); });
}

void Play::set_slot(int slot, const ItemStack& stack) {
  Inventory changed = inventory();
  changed.stacks[slot] = stack;
  edit([&](Tx& tx) { tx.set(alex, changed); });
}

void Play::hold(Item item, int count) {
  set_slot(inventory().slot_of(Hand::main), ItemStack{item}.with_count(count));
}

void Play::fill(BlockPos from, BlockPos to, std::string_view state) {
  const auto parsed = data::parse_state(state);
  ASSERT_TRUE(parsed) << state;
  edit([&](Tx& tx) {
    for (int x = from.x; x <= to.x; ++x) {
      for (int y = from.y; y <= to.y; ++y) {
        for (int z = from.z; z <= to.z; ++z) {
          change_block(tx, {x, y, z}, *parsed, changes::silent);
        }
      }
    }
  });
}

EntityId Play::spawn(const EntityData& entity) {
  EntityId id{};
  edit([&](Tx& tx) { id = tx.spawn(entity); });
  return id;
}

std::string Play::block(BlockPos at) const {
  return data::state_text(view().block(at).value());
}

int Play::dropped(Item item) const {
  int count = 0;
  for (const EntityId entity : view().entities_with<DroppedItem>()) {
    const ItemStack& stack = view().get<DroppedItem>(entity).stack;
    count += stack.item == item ? stack.count : 0;
  }
  return count;
}

int Play::total(Item item) const {
  int count = dropped(item);
  const auto add = [&](const std::vector<ItemStack>& stacks) {
    for (const ItemStack& stack : stacks) {
      count += stack.item == item ? stack.count : 0;
    }
  };
  for (const EntityId player : view().entities_with<Inventory>()) {
    add(view().get<Inventory>(player).stacks);
    add({view().get<Inventory>(player).cursor});
    add(view().get<Inventory>(player).bench);
  }
  for (const auto& [at, container] : view().rows<BlockEntity>()) {
    add(container.stacks);
  }
  return count;
}

}  // namespace orrery::testing
