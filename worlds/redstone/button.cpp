#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/redstone/click.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

constexpr int stone_press_ticks = 20;
constexpr int wooden_press_ticks = 30;

bool is_wooden_button(BlockState state) {
  static const data::Tag wooden = block_tag("wooden_buttons");
  return is(state, wooden);
}

/// A little more than the button's own outline, whichever way it is turned.
Box button_box(PlacedBlock button) {
  const Vec3 center = button.at.center() + BlockPos{}.beside(mounted_side(button.state)).corner() * (9.0 / 16);
  return Box{center, center}.grown({3.0 / 16, 3.0 / 16, 3.0 / 16});
}

bool is_held_by_arrow(const View& view, PlacedBlock button) {
  const auto any = [&](EntityKind kind) { return !view.entities_in(button_box(button), kind).empty(); };
  return is_wooden_button(button.state) &&
         (any(entity_kinds::arrow) || any(entity_kinds::spectral_arrow) || any(entity_kinds::trident));
}

void set_button(Tx& tx, PlacedBlock button, bool pressed, EntityId presser = EntityId::none) {
  if (change_block(tx, button.at, switched(button.state, pressed))) {
    notify_around_mount(tx, button);
    play_click(tx, button, pressed, presser);
  }
  if (pressed) {
    schedule_tick(tx, button, is_wooden_button(button.state) ? wooden_press_ticks : stone_press_ticks);
  }
}

bool press_button(Tx& tx, PlacedBlock button, const Touch& touch) {
  set_button(tx, button, true, touch.player);
  return true;
}

void press_if_shot(Tx& tx, PlacedBlock button, EntityId /*entity*/) {
  if (!is_on(button.state) && is_held_by_arrow(tx, button)) {
    set_button(tx, button, true);
  }
}

}  // namespace

void add_buttons(Behaviours& behaviours) {
  behaviours.blocks("#buttons",
                    {.removed = notify_if_it_gave_power,
                     .stands = has_sturdy_mount,
                     .tick = [](Tx& tx, PlacedBlock button) { set_button(tx, button, is_held_by_arrow(tx, button)); },
                     .use = press_button,
                     .power = power_all_round,
                     .strong_power = power_into_mount});
  behaviours.blocks("#wooden_buttons", {.entity_inside = press_if_shot});
}

}  // namespace orrery
