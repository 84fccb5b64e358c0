#include <cstdint>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/placed_block.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/decor/hanging.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/leads/lead.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/living.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr std::uint64_t knot_check_ticks = 100;
constexpr Vec3 knot_on_post{0.5, 0.375, 0.5};

EntityId knot_at(Tx& tx, BlockPos fence) {
  for (const EntityId knot :
       tx.entities_in(Box{{0, 0, 0}, {1, 1, 1}}.moved(fence.corner()), entity_kinds::leash_knot)) {
    if (is_staying(tx, knot)) {
      return knot;
    }
  }
  return tx.spawn(make_entity(entity_kinds::leash_knot, {fence.corner() + knot_on_post}));
}

bool tie_to_post(Tx& tx, BlockPos fence, EntityId player) {
  std::vector<EntityId> led = led_by(tx, player);
  std::erase_if(led, [&](EntityId mob) {
    return (tx.get<Body>(mob).position - fence.center()).length_squared() > lead_snap_blocks * lead_snap_blocks;
  });
  for (const EntityId mob : led) {
    leash_to(tx, mob, knot_at(tx, fence));
  }
  return !led.empty();
}

void undo_knot(Tx& tx, EntityId knot, EntityId untier) {
  for (const EntityId mob : led_by(tx, knot)) {
    unleash(tx, mob, untier);
  }
  sound_for_all(tx, knot, "item.lead.untied");
  tx.set(knot, Expired{});
}

/// One who leads mobs adds them to it. Anyone else takes its mobs over, or cuts them loose.
bool handle_knot(Tx& tx, EntityId knot, const Offer& offer) {
  if (offer.stack.item == items::shears) {
    undo_knot(tx, knot, offer.player);
    wear_held(tx, offer.player, offer.hand);
  } else if (!tie_to_post(tx, block_at(tx.get<Body>(knot).position), offer.player)) {
    for (const EntityId mob : led_by(tx, knot)) {
      leash_to(tx, mob, offer.player);
    }
    tx.set(knot, Expired{});
  }
  return true;
}

bool knock_knot(Tx& tx, EntityId knot, const Damage& damage) {
  if (!shakes_hanging(tx, knot, damage)) {
    return false;
  }
  undo_knot(tx, knot, damage.attacker);
  return true;
}

void update_knot(Tx& tx, EntityId knot) {
  if (!has_turn(tx, knot, knot_check_ticks)) {
    return;
  }
  tx.erase<Condition>(knot);
  const BlockPos at = block_at(tx.get<Body>(knot).position);
  if (tx.surrounded(at.chunk()) && (!is_in<"fences">(state_at(tx, at)) || led_by(tx, knot).empty())) {
    undo_knot(tx, knot, EntityId::none);
  }
}

}  // namespace

void add_knots(ThingTable& table) {
  table[entity_kinds::leash_knot] = {.update = update_knot, .suffer = knock_knot, .interact = handle_knot};
}

void add_hitching_posts(Behaviours& behaviours) {
  behaviours.blocks("#fences", {.use = [](Tx& tx, PlacedBlock fence, const Touch& touch) {
                      return tie_to_post(tx, fence.at, touch.player);
                    }});
}

}  // namespace orrery
