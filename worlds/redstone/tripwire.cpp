#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/placing.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

/// From hook to hook, with 40 pieces of string between them.
constexpr int longest_tripwire_blocks = 41;
constexpr int tripwire_check_ticks = 10;

/// What a hook finds in front of it.
struct TripwireLine {
  /// To the hook that faces it; 0 if there is none.
  int length = 0;
  bool attached = false;
  bool tripped = false;
};

/// `changed` counts in place of what is there, so that a piece which was just cut trips the line.
TripwireLine follow_line(const View& view, PlacedBlock hook, std::optional<PlacedBlock> changed) {
  const Face along = data::facing(hook.state);
  bool whole = true;
  bool tripped = false;
  for (int distance = 1; distance <= longest_tripwire_blocks; ++distance) {
    const BlockPos at = hook.at.beside(along, distance);
    const bool is_changed = changed && changed->at == at;
    const BlockState state = is_changed ? changed->state : state_at(view, at);
    if (is(state, blocks::tripwire_hook)) {
      const bool attached = whole && distance > 1;
      return data::facing(state) == opposite(along) ? TripwireLine{distance, attached, attached && tripped}
                                                    : TripwireLine{};
    }
    const bool armed = !data::flag(state, Property::disarmed);
    whole = whole && is(state, blocks::tripwire) && (armed || !is_changed);
    tripped = tripped || (armed && is_on(state));
  }
  return {};
}

void set_hook(Tx& tx, BlockPos at, const TripwireLine& line) {
  const PlacedBlock hook = placed_at(tx, at);
  const BlockState state = data::with_flag(switched(hook.state, line.tripped), Property::attached, line.attached);
  if (!is(hook.state, blocks::tripwire_hook) || !change_block(tx, at, state)) {
    return;
  }
  notify_around_mount(tx, hook);
  if (line.tripped != is_on(hook.state)) {
    play_sound(tx, line.tripped ? "block.tripwire.click_on" : "block.tripwire.click_off", at.center(),
               {.volume = 0.4F, .pitch = line.tripped ? 0.6F : 0.5F});
  } else {
    play_sound(tx, line.attached ? "block.tripwire.attach" : "block.tripwire.detach", at.center(),
               {.volume = 0.4F, .pitch = line.attached ? 0.7F : 1.2F});
  }
}

void set_line(Tx& tx, PlacedBlock hook, const TripwireLine& line) {
  const Face along = data::facing(hook.state);
  set_hook(tx, hook.at.beside(along, line.length), line);
  set_hook(tx, hook.at, line);
  for (int distance = 1; distance < line.length; ++distance) {
    if (const PlacedBlock piece = placed_at(tx, hook.at.beside(along, distance)); is(piece.state, blocks::tripwire)) {
      change_block(tx, piece.at, data::with_flag(piece.state, Property::attached, line.attached));
    }
  }
}

void check_hook(Tx& tx, PlacedBlock hook) {
  set_line(tx, hook, follow_line(tx, hook, std::nullopt));
}

void hook_removed(Tx& tx, PlacedBlock was, bool by_piston) {
  if (const int length = follow_line(tx, was, std::nullopt).length; length > 0) {
    set_line(tx, was, {.length = length});
  }
  notify_if_it_gave_power(tx, was, by_piston);
}

/// One hook of each line is enough, since it sets the other.
void tell_hooks(Tx& tx, PlacedBlock piece) {
  for (const Face along : {Face::south, Face::west}) {
    int distance = 1;
    while (distance < longest_tripwire_blocks && is(state_at(tx, piece.at.beside(along, distance)), blocks::tripwire)) {
      ++distance;
    }
    const PlacedBlock hook = placed_at(tx, piece.at.beside(along, distance));
    if (is(hook.state, blocks::tripwire_hook) && data::facing(hook.state) == opposite(along)) {
      schedule_tick(tx, hook, tripwire_check_ticks);
      set_line(tx, hook, follow_line(tx, hook, piece));
    }
  }
}

void feel_for_entities(Tx& tx, PlacedBlock piece) {
  constexpr Box taut{{0, 1.0 / 16, 0}, {1, 2.5 / 16, 1}};
  constexpr Box slack{{0, 0, 0}, {1, 0.5, 1}};
  const Box& box = data::flag(piece.state, Property::attached) ? taut : slack;
  const bool pressed = count_pressing(tx, box.moved(piece.at.corner())) > 0;
  piece.state = switched(piece.state, pressed);
  if (change_block(tx, piece.at, piece.state)) {
    tell_hooks(tx, piece);
  }
  if (pressed) {
    schedule_tick(tx, piece, tripwire_check_ticks);
  }
}

BlockState string_joined(BlockState piece, Face side, BlockState neighbour) {
  const bool joins = is(neighbour, blocks::tripwire) ||
                     (is(neighbour, blocks::tripwire_hook) && data::facing(neighbour) == opposite(side));
  return data::with_flag(piece, data::side_property(side), joins);
}

std::optional<BlockState> place_string(const View& view, const Placing& placing, BlockState piece) {
  for (const Face side : horizontal_faces) {
    piece = string_joined(piece, side, state_at(view, placing.at.beside(side)));
  }
  return piece;
}

void string_appeared(Tx& tx, PlacedBlock piece, BlockState before, bool /*by_piston*/) {
  if (!is(before, blocks::tripwire)) {
    tell_hooks(tx, piece);
  }
}

void string_cut(Tx& tx, PlacedBlock was, bool /*by_piston*/) {
  tell_hooks(tx, {was.at, switched(was.state, true)});
}

void disarm_with_shears(Tx& tx, PlacedBlock piece, EntityId player) {
  if (held_by(tx, player, Hand::main).item == items::shears) {
    change_block(tx, piece.at, data::with_flag(piece.state, Property::disarmed, true), changes::silent);
  }
}

void string_touched(Tx& tx, PlacedBlock piece, EntityId /*entity*/) {
  if (!is_on(piece.state)) {
    feel_for_entities(tx, piece);
  }
}

}  // namespace

void add_tripwire(Behaviours& behaviours) {
  behaviours.blocks("tripwire",
                    {.place = place_string,
                     .appeared = string_appeared,
                     .removed = string_cut,
                     .dug = disarm_with_shears,
                     .reshape = [](Tx&, PlacedBlock piece, Face side,
                                   BlockState neighbour) { return string_joined(piece.state, side, neighbour); },
                     .tick = feel_for_entities,
                     .entity_inside = string_touched});
  behaviours.blocks("tripwire_hook", {.placed = [](Tx& tx, PlacedBlock hook, const Placing&) { check_hook(tx, hook); },
                                      .removed = hook_removed,
                                      .stands = has_sturdy_mount,
                                      .tick = check_hook,
                                      .power = power_all_round,
                                      .strong_power = power_into_mount});
}

}  // namespace orrery
