#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/fluids/passage.hpp"
#include "worlds/input/doubt.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/items/dispensing.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"

namespace orrery {
namespace {

/// Takes a source, a block's water or powder snow out of the world. None if there is nothing of the kind.
std::optional<Item> scoop(Tx& tx, PlacedBlock block, EntityId scooper) {
  const auto sound = [&](std::string_view name) { play_sound(tx, name, block.at.center(), {.unheard_by = scooper}); };
  if (data::flag(block.state, Property::waterlogged)) {
    const BlockState dry = data::with_flag(block.state, Property::waterlogged, false);
    change_block(tx, block.at, dry);
    if (const auto stands = behaviour_of(dry).stands; stands != nullptr && !stands(tx, placed_at(tx, block.at))) {
      destroy_block(tx, block.at);
    }
    sound("item.bucket.fill");
    return items::water_bucket;
  }
  const bool is_snow = is(block.state, blocks::powder_snow);
  const bool is_plain_fluid =
      is(block.state, blocks::water) || is(block.state, blocks::lava) || is(block.state, blocks::bubble_column);
  if (!is_snow && !(is_plain_fluid && fluid_of(block.state).is_source())) {
    return std::nullopt;
  }
  change_block(tx, block.at, BlockState::air);
  const bool is_lava = data::is_lava(block.state);
  sound(is_snow ? "item.bucket.fill_powder_snow" : is_lava ? "item.bucket.fill_lava" : "item.bucket.fill");
  return is_snow ? items::powder_snow_bucket : is_lava ? items::lava_bucket : items::water_bucket;
}

Block fluid_in(Item bucket) {
  return bucket == items::lava_bucket ? blocks::lava : blocks::water;
}

bool has_room_for(BlockState state, Block fluid) {
  const bool holds_water = can_soak(state) || data::flag(state, Property::waterlogged);
  return (fluid == blocks::water && holds_water) || data::is_replaceable(state) || gives_way_to_fluid(state);
}

void free_passenger(Tx& tx, const ItemStack& bucket, BlockPos at) {
  constexpr std::string_view suffix = "_bucket";
  const std::string_view name = data::name_of(bucket.item);
  if (const auto kind = data::find_entity_kind(name.substr(0, name.size() - suffix.size()))) {
    EntityData passenger = make_entity(*kind, {at.corner() + Vec3{0.5, 0, 0.5}});
    if (const auto given = custom_name_of(bucket); given && !refusal_to_keep(*given)) {
      passenger.set(CustomName{*given});
    }
    tx.spawn(passenger);
  }
}

bool empty_into(Tx& tx, const ItemStack& bucket, PlacedBlock block, EntityId pourer) {
  const Block fluid = fluid_in(bucket.item);
  if (!is_in_world(tx, block.at) || !has_room_for(block.state, fluid)) {
    return false;
  }
  if (fluid == blocks::water && is_nether(tx)) {
    play_sound(tx, "block.fire.extinguish", block.at.center(), {.volume = 0.5F, .pitch = 2.6F, .unheard_by = pourer});
  } else {
    if (fluid == blocks::water && can_soak(block.state)) {
      pour_into(tx, block, {fluid, Fluid::full});
    } else if (fluid != blocks::water || !data::flag(block.state, Property::waterlogged)) {
      if (!is(block.state, blocks::water) && !is(block.state, blocks::lava)) {
        destroy_block(tx, block.at);
      }
      change_block(tx, block.at, data::default_state(fluid));
    }
    play_sound(tx, fluid == blocks::lava ? "item.bucket.empty_lava" : "item.bucket.empty", block.at.center(),
               {.unheard_by = pourer});
  }
  free_passenger(tx, bucket, block.at);
  return true;
}

/// The client aims at outlines, which are not all shapes that collide, so its guess may be another block.
std::optional<RayHit> aim_bucket(Tx& tx, EntityId player, RayStops stops) {
  const auto hit = looked_at(tx, player, stops);
  if (hit) {
    doubt_block(tx, player, hit->block.at);
    doubt_block(tx, player, hit->block.at.beside(hit->face));
  }
  return hit && may_build(tx, player, hit->block.at) ? hit : std::nullopt;
}

bool fill_bucket(Tx& tx, EntityId player, Hand hand) {
  const auto hit = aim_bucket(tx, player, RayStops::sources_too);
  const auto filled = hit ? scoop(tx, hit->block, player) : std::nullopt;
  if (filled) {
    exchange_held(tx, player, hand, {*filled, 1});
  }
  return filled.has_value();
}

/// Powder snow has no shape for a ray to hit, but the client says that it clicked it.
bool scoop_snow(Tx& tx, PlacedBlock block, const Touch& touch) {
  if (!is(block.state, blocks::powder_snow)) {
    return false;
  }
  exchange_held(tx, touch.player, touch.hand, {scoop(tx, block, touch.player).value(), 1});
  return true;
}

bool empty_bucket(Tx& tx, EntityId player, Hand hand) {
  const Item bucket = held_by(tx, player, hand).item;
  const auto hit = aim_bucket(tx, player, RayStops::solids);
  if (!hit) {
    return false;
  }
  const bool soaks = fluid_in(bucket) == blocks::water && !tx.get<Stance>(player).sneaking &&
                     (can_soak(hit->block.state) || data::flag(hit->block.state, Property::waterlogged));
  if (!empty_into(tx, held_by(tx, player, hand), soaks ? hit->block : placed_at(tx, hit->block.at.beside(hit->face)),
                  player)) {
    return false;
  }
  if (mode_of(tx, player) != GameMode::creative) {
    exchange_held(tx, player, hand, {items::bucket, 1});
  }
  return true;
}

bool dispense_empty_bucket(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& extra) {
  const auto filled = scoop(tx, in_front_of(tx, dispenser), EntityId::none);
  if (filled) {
    exchange_dispensed(stack, extra, {*filled, 1});
  }
  return filled.has_value();
}

bool dispense_full_bucket(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& extra) {
  const PlacedBlock front = in_front_of(tx, dispenser);
  const bool emptied =
      stack.item == items::powder_snow_bucket
          ? data::is_air(front.state) && change_block(tx, front.at, data::default_state(blocks::powder_snow))
          : empty_into(tx, stack, front, EntityId::none);
  if (emptied) {
    exchange_dispensed(stack, extra, {items::bucket, 1});
  }
  return emptied;
}

}  // namespace

void add_buckets(Behaviours& behaviours) {
  behaviours.items("bucket", {.use_on_block = scoop_snow, .use = fill_bucket, .dispense = dispense_empty_bucket});
  behaviours.items("*_bucket -milk_bucket -powder_snow_bucket", {.use = empty_bucket});
  behaviours.items("*_bucket -milk_bucket", {.dispense = dispense_full_bucket});
}

}  // namespace orrery
