#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/containers/hatch.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

void wobble(Tx& tx, BlockPos pot, bool refuses) {
  constexpr int wobble_action = 1;
  show_block_action(tx, pot, wobble_action, refuses ? 1 : 0);
}

bool put_in_pot(Tx& tx, PlacedBlock pot, const Touch& touch, const ItemStack& held) {
  const auto room = Hatch(tx, pot, Face::up).room_for(held);
  if (!room) {
    return false;
  }
  use_up_held(tx, touch.player, touch.hand);
  put_into(tx, *room, held.with_count(1));
  const float fullness = static_cast<float>(tx.row<BlockEntity>(pot.at)->stacks.front().count) /
                         static_cast<float>(max_stack_size_of(held));
  wobble(tx, pot.at, false);
  play_sound(tx, "block.decorated_pot.insert", pot.at.center(), {.pitch = 0.7F + 0.5F * fullness});
  show_particles(tx, "dust_plume", pot.at.center() + Vec3{0, 0.7, 0}, 7);
  return true;
}

bool knock_on_pot(Tx& tx, PlacedBlock pot, const Touch& /*touch*/) {
  wobble(tx, pot.at, true);
  play_sound(tx, "block.decorated_pot.insert_fail", pot.at.center());
  return true;
}

/// A cracked pot drops its four sides.
void crack(Tx& tx, PlacedBlock pot) {
  change_block(tx, pot.at, data::with_flag(pot.state, Property::cracked, true), changes::silent);
}

void crack_by_tool(Tx& tx, PlacedBlock pot, EntityId player) {
  static const data::Tag breakers = data::find_tag("item", "breaks_decorated_pots").value();
  const ItemStack tool = held_by(tx, player, Hand::main);
  if (data::contains(breakers, tool.item) && enchantment_level(tool, "silk_touch") == 0) {
    crack(tx, pot);
  }
}

}  // namespace

void add_decorated_pot(Behaviours& behaviours) {
  behaviours.blocks("decorated_pot",
                    {.dug = crack_by_tool, .use_with_item = put_in_pot, .use = knock_on_pot, .gauge = fullness_gauge});
}

}  // namespace orrery
