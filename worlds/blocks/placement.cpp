#include "worlds/blocks/placement.hpp"

#include "worlds/blocks/carried_data.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/halves.hpp"
#include "worlds/blocks/orientation.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_facts.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/decor/stand.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/falling_block.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/player.hpp"
#include "worlds/scripts/hooks.hpp"

namespace orrery {
namespace {

/// An entity that leans on a block is not in it, though rounding may say so.
constexpr Vec3 leaning_slack{-1e-5, -1e-5, -1e-5};

bool takes_up_room(const View& view, EntityId entity) {
  const auto* abilities = view.find<Abilities>(entity);
  const bool spectator = abilities != nullptr && abilities->mode == GameMode::spectator;
  return (view.find<Health>(entity) != nullptr && !spectator && !is_marker(view, entity)) ||
         view.find<FallingBlock>(entity) != nullptr;
}

bool hits_entity(const View& view, PlacedBlock block) {
  // One can stand inside scaffolding.
  if (is(block.state, blocks::scaffolding)) {
    return false;
  }
  for (const Box& shape : data::collision_boxes(block.state)) {
    const Box box = shape.moved(data::collision_origin(block.state, block.at)).grown(leaning_slack);
    for (const EntityId entity : view.entities_in(box)) {
      if (takes_up_room(view, entity) && occupied_box(view, entity).intersects(box)) {
        return true;
      }
    }
  }
  return false;
}

std::optional<BlockState> state_to_place(const View& view, const Placing& placing) {
  for (const BlockState dry : usual_states(placing)) {
    const BlockState usual = soaked(view, {placing.at, dry});
    const auto place = behaviour_of(usual).place;
    const auto state = place != nullptr ? place(view, placing, usual) : usual;
    if (state && can_stand(view, {placing.at, *state})) {
      return state;
    }
  }
  return std::nullopt;
}

/// The stack's `block_state` component. Properties and values that the block lacks are passed over.
BlockState with_stack_properties(BlockState state, const ItemStack& stack) {
  const nbt::Tag* tag = component(stack, "block_state");
  if (const auto* properties = tag != nullptr ? tag->as<nbt::Compound>() : nullptr) {
    for (const auto& [name, value] : properties->entries()) {
      const auto* text = value.as<std::string>();
      state = text != nullptr ? data::with_property(state, name, *text).value_or(state) : state;
    }
  }
  return state;
}

/// Both halves are there before either's updates, or the first would break for lack of the second.
void put_in_place(Tx& tx, std::vector<PlacedBlock> plan) {
  for (const PlacedBlock& block : plan) {
    // A tall plant that gives way takes its other half with it.
    if (other_half(placed_at(tx, block.at))) {
      destroy_block(tx, block.at, {.drops = false, .shown = false});
    }
  }
  for (PlacedBlock& block : plan) {
    const BlockState before = state_at(tx, block.at);
    change_block(tx, block.at, block.state, changes::silent);
    block.state = before;
  }
  for (const PlacedBlock& was : plan) {
    announce_change(tx, was.at, was.state);
  }
}

void play_place_sound(Tx& tx, PlacedBlock block, const Placing& placing) {
  const data::SoundGroup& sounds = data::sounds_of(data::block_of(block.state));
  const bool poured = placing.stack.item == items::powder_snow_bucket;
  play_sound(tx, poured ? "item.bucket.empty_powder_snow" : std::string_view(sounds.place_sound), block.at.center(),
             {.volume = (sounds.volume + 1) / 2, .pitch = sounds.pitch * 0.8F, .unheard_by = placing.player});
}

}  // namespace

bool yields_by_default(PlacedBlock block, const Placing& placing) {
  return data::is_replaceable(block.state) && data::block_placed_by(placing.stack.item) != data::block_of(block.state);
}

bool has_room_at(const View& view, BlockPos at, const Placing& placing) {
  if (!is_in_world(view, at) || distance_to_border(view, at.center()) < 0) {
    return false;
  }
  const PlacedBlock present = placed_at(view, at);
  const auto yields = behaviour_of(present.state).yields;
  return (yields != nullptr ? yields : yields_by_default)(present, placing);
}

Placing placing_for(const View& view, BlockPos clicked, const Touch& touch) {
  Placing placing{.player = touch.player,
                  .stack = held_by(view, touch.player, touch.hand),
                  .at = clicked,
                  .face = touch.face,
                  .hit = touch.cursor,
                  .look = view.get<Body>(touch.player).rotation,
                  .sneaking = view.get<Stance>(touch.player).sneaking,
                  .in_place = true};
  if (!has_room_at(view, clicked, placing)) {
    placing.at = clicked.beside(touch.face);
    placing.hit = touch.cursor - BlockPos{}.beside(touch.face).corner();
    placing.in_place = false;
  }
  return placing;
}

std::vector<PlacedBlock> plan_placement(const View& view, const Placing& placing) {
  const bool possible = data::block_placed_by(placing.stack.item) && has_room_at(view, placing.at, placing);
  const auto state = possible ? state_to_place(view, placing) : std::nullopt;
  if (!state || hits_entity(view, {placing.at, *state})) {
    return {};
  }
  const PlacedBlock first{placing.at, with_stack_properties(*state, placing.stack)};
  // The pitcher crop has halves, but grows its upper one later.
  const auto other = is(first.state, blocks::pitcher_crop) ? std::nullopt : other_half(first);
  if (!other) {
    return {first};
  }
  if (!has_room_at(view, other->at, placing)) {
    return {};
  }
  return {first, {other->at, soaked(view, *other)}};
}

bool place_block(Tx& tx, const Placing& placing) {
  const std::vector<PlacedBlock> plan = plan_placement(tx, placing);
  if (plan.empty()) {
    return false;
  }
  put_in_place(tx, plan);
  unpack_item(tx, placing.at, placing.stack);
  const PlacedBlock block = placed_at(tx, placing.at);
  const auto placed = behaviour_of(block.state).placed;
  if (placed != nullptr && is(block.state, data::block_of(plan.front().state))) {
    placed(tx, block, placing);
  }
  play_place_sound(tx, plan.front(), placing);
  return true;
}

bool place_from_hand(Tx& tx, const Placing& placing, Hand hand) {
  const Block block = data::block_placed_by(placing.stack.item).value_or(blocks::air);
  const auto placement = [&] { return scripts::at_block(tx, placing.player, placing.at, block); };
  if (!may_handle_block(tx, placing.player, block) ||
      (block != blocks::air && !scripts::allowed(tx, Hook::place, placement)) || !place_block(tx, placing)) {
    return false;
  }
  scripts::announce(tx, Hook::place, placement);
  use_up_held(tx, placing.player, hand);
  if (placing.stack.item == items::powder_snow_bucket && held_by(tx, placing.player, hand).empty()) {
    set_held(tx, placing.player, hand, {items::bucket, 1});
  }
  return true;
}

}  // namespace orrery
