#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/input/guards.hpp"

namespace orrery {
namespace {

PlacedBlock behind_head(const View& view, PlacedBlock head) {
  return placed_at(view, head.at.beside(opposite(data::facing(head.state))));
}

bool is_base_of(BlockState base, BlockState head) {
  const Block kind = data::word(head, Property::type) == Word::sticky ? blocks::sticky_piston : blocks::piston;
  return is(base, kind) && data::flag(base, Property::extended) && data::facing(base) == data::facing(head);
}

bool head_stands(const View& view, PlacedBlock head) {
  const BlockState base = behind_head(view, head).state;
  return is_base_of(base, head.state) ||
         (is(base, blocks::moving_piston) && data::facing(base) == data::facing(head.state));
}

void break_base(Tx& tx, PlacedBlock head, bool drops) {
  if (const PlacedBlock base = behind_head(tx, head); is_base_of(base.state, head.state)) {
    destroy_block(tx, base.at, {.drops = drops});
  }
}

void head_dug(Tx& tx, PlacedBlock head, EntityId player) {
  if (mode_of(tx, player) == GameMode::creative) {
    break_base(tx, head, false);
  }
}

void pass_update_to_base(Tx& tx, PlacedBlock head, Block source) {
  if (const PlacedBlock base = behind_head(tx, head); is_base_of(base.state, head.state)) {
    notify_block(tx, base.at, source);
  }
}

}  // namespace

void add_piston_head(Behaviours& behaviours) {
  behaviours.blocks("piston_head", {.removed = [](Tx& tx, PlacedBlock was, bool) { break_base(tx, was, true); },
                                    .dug = head_dug,
                                    .stands = head_stands,
                                    .notified = pass_update_to_base});
}

}  // namespace orrery
