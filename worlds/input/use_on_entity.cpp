#include "worlds/input/use_on_entity.hpp"

#include "worlds/data/item_names.hpp"
#include "worlds/entities/aim.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/input/doubt.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/items/held.hpp"
#include "worlds/leads/lead.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/model/animals.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/labels.hpp"
#include "worlds/scripts/hooks.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

bool put_on_name_tag(const Mob& mob, const Offer& offer) {
  const auto name = offer.stack.item == items::name_tag ? custom_name_of(offer.stack) : std::nullopt;
  if (!name || refusal_to_keep(*name)) {
    return false;
  }
  mob.tx.set(mob.id, CustomName{*name});
  mob.tx.erase<Fleeting>(mob.id);
  use_up_held(mob.tx, offer.player, offer.hand);
  return true;
}

bool offer_to(Tx& tx, EntityId target, const Offer& offer) {
  if (!can_be_hit(tx, target) || is_player(tx, target)) {
    return false;
  }
  if (const auto interact = thing_of(tx.get<Identity>(target).kind).interact;
      interact != nullptr && interact(tx, target, offer)) {
    return true;
  }
  if (!is_alive(tx, target)) {
    return false;
  }
  const Mob mob = mob_of(tx, target);
  return put_on_name_tag(mob, offer) || handle_lead(tx, target, offer) ||
         (mob.species.interact != nullptr && mob.species.interact(mob, offer));
}

}  // namespace

void use_on_entity(Tx& tx, EntityId player, const actions::UseOnEntity& use) {
  const Offer offer{player, use.hand, held_by(tx, player, use.hand), use.at};
  const EntityId target = may_handle_items(tx, player) ? aimed_entity(tx, player, use.target) : EntityId::none;
  const auto click = [&] {
    return scripts::with_held(tx, player, use.hand, {.other = scripts::uuid_or_zero(tx, target)});
  };
  const bool vetoed = target != EntityId::none && !scripts::propose(tx, Hook::use, click);
  if ((!vetoed && offer_to(tx, target, offer)) || offer.stack.empty()) {
    return;
  }
  if (offer.stack.item == items::bucket || offer.stack.item == items::bowl) {
    // The client may have put the filled one in any slot.
    tx.emit(events::PlayerInDoubt{player});
  } else {
    doubt_slot(tx, player, tx.get<Inventory>(player).slot_of(use.hand));
  }
}

}  // namespace orrery
