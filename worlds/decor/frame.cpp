#include "worlds/decor/frame.hpp"

#include <optional>
#include <utility>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/placed_block.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/decor/decor.hpp"
#include "worlds/decor/hanging.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery {
namespace {

bool hang_frame(Tx& tx, PlacedBlock wall, const Touch& touch) {
  const bool glows = held_by(tx, touch.player, touch.hand).item == items::glow_item_frame;
  return hang_held(tx, wall, touch, glows ? entity_kinds::glow_item_frame : entity_kinds::item_frame,
                   {.facing = touch.face});
}

bool fill_or_turn(Tx& tx, EntityId frame, const Offer& offer) {
  Hanging hanging = hanging_of(tx, frame);
  if (hanging.fixed || (hanging.stack.empty() && offer.stack.empty())) {
    return false;
  }
  if (hanging.stack.empty()) {
    hanging.stack = offer.stack.with_count(1);
    use_up_held(tx, offer.player, offer.hand);
    sound_decor(tx, frame, "add_item");
  } else {
    hanging.turns = (hanging.turns + 1) % Hanging::turn_count;
    sound_decor(tx, frame, "rotate_item");
  }
  rehang(tx, frame, std::move(hanging));
  return true;
}

bool knock_frame(Tx& tx, EntityId frame, const Damage& damage) {
  if (!shakes_hanging(tx, frame, damage)) {
    return false;
  }
  Hanging hanging = hanging_of(tx, frame);
  if (hanging.stack.empty() || hanging.fixed || data::has_tag(damage.type, data::DamageTag::is_explosion)) {
    take_down(tx, frame, damage.attacker);
    return true;
  }
  drop_decor(tx, frame, std::exchange(hanging.stack, {}), damage.attacker);
  sound_decor(tx, frame, "remove_item");
  rehang(tx, frame, std::move(hanging));
  return true;
}

}  // namespace

std::optional<int> frame_gauge(const View& view, BlockPos at, Face facing) {
  for (const EntityKind kind : {entity_kinds::item_frame, entity_kinds::glow_item_frame}) {
    for (const EntityId frame : view.entities_in(Box{{0, 0, 0}, {1, 1, 1}}.moved(at.corner()), kind)) {
      if (const Hanging hanging = hanging_of(view, frame); hanging.facing == facing) {
        return hanging.stack.empty() ? 0 : hanging.turns + 1;
      }
    }
  }
  return std::nullopt;
}

void add_frames(ThingTable& table) {
  for (const EntityKind kind : {entity_kinds::item_frame, entity_kinds::glow_item_frame}) {
    table[kind] = {update_hanging, [](EntityData& frame) { frame.set(Hanging{}); }, knock_frame, fill_or_turn};
  }
}

void add_frames(Behaviours& behaviours) {
  behaviours.items("item_frame glow_item_frame", {.use_on_block = hang_frame});
}

}  // namespace orrery
