#include "worlds/leads/lead.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "runtime/base/random.hpp"
#include "worlds/data/attributes.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/model/animals.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/game_rule.hpp"
#include "worlds/model/living.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr double lead_taut_blocks = 6;
constexpr double lead_heel_blocks = 3;
constexpr double lead_pull_per_block = 0.08;
constexpr std::uint64_t lead_heed_ticks = 10;
/// After a restart, the holder may come a little later than the mob.
constexpr std::int32_t lead_patience_ticks = 100;

bool takes_lead(const View& view, EntityId mob) {
  using namespace entity_kinds;
  constexpr std::array refusing{villager, wandering_trader, bat, turtle, panda, tadpole, armor_stand, mannequin};
  constexpr std::array docile_monsters{hoglin, zoglin, zombie_horse, camel_husk, zombie_nautilus};
  const EntityKind kind = view.get<Identity>(mob).kind;
  if (data::category_of(kind) == data::MobCategory::monster) {
    return std::ranges::count(docile_monsters, kind) > 0;
  }
  return data::category_of(kind) != data::MobCategory::water_ambient && std::ranges::count(refusing, kind) == 0 &&
         (kind != wolf || view.find<Target>(mob) == nullptr);
}

EntityId holder_of(const View& view, EntityId mob) {
  const auto* leash = view.find<Leash>(mob);
  return leash != nullptr ? view.entity_with(leash->holder) : EntityId::none;
}

void await_holder(Tx& tx, EntityId mob) {
  Leash leash = tx.get<Leash>(mob);
  // With a tether, the holder was here and has left.
  if (tx.find<Tether>(mob) != nullptr || leash.slack_ticks >= lead_patience_ticks) {
    unleash(tx, mob);
  } else {
    ++leash.slack_ticks;
    tx.set(mob, leash);
  }
}

void heed_lead(Tx& tx, EntityId mob, EntityId holder, Vec3 line, double distance) {
  const auto* tame = tx.find<Tame>(mob);
  if (tx.find<Mindless>(mob) != nullptr || (tame != nullptr && tame->sitting)) {
    return;
  }
  if (distance > lead_taut_blocks) {
    push(tx, mob, line * ((distance - lead_taut_blocks) * lead_pull_per_block / distance));
    // It is let down gently.
    set_condition(tx, mob, &Condition::fallen_blocks, std::min(condition_of(tx, mob).fallen_blocks, 1.0));
  }
  const double leeway = is_player(tx, holder) ? lead_heel_blocks : lead_taut_blocks - 1;
  if (distance > leeway && has_turn(tx, mob, lead_heed_ticks)) {
    walk_to(mob_of(tx, mob), tx.get<Body>(mob).position + line * (1 - (leeway - 1) / distance), 1);
  }
}

}  // namespace

bool handle_lead(Tx& tx, EntityId mob, const Offer& offer) {
  const EntityId holder = holder_of(tx, mob);
  const bool cuts = offer.stack.item == items::shears && tx.find<Leash>(mob) != nullptr;
  if (holder == offer.player || cuts) {
    sound_for_all(tx, mob, cuts ? "item.shears.snip" : "item.lead.untied");
    unleash(tx, mob, offer.player);
    if (cuts) {
      wear_held(tx, offer.player, offer.hand);
    }
    return true;
  }
  if (offer.stack.item != items::lead || is_player(tx, holder) || !takes_lead(tx, mob)) {
    return false;
  }
  unleash(tx, mob, offer.player);
  leash_to(tx, mob, offer.player);
  use_up_held(tx, offer.player, offer.hand);
  return true;
}

void leash_to(Tx& tx, EntityId mob, EntityId holder) {
  tx.set(mob, Leash{tx.get<Identity>(holder).uuid});
  tx.set(mob, Tether{holder});
  tx.erase<Fleeting>(mob);
  sound_for_all(tx, mob, "item.lead.tied");
}

void unleash(Tx& tx, EntityId mob, EntityId untier) {
  if (tx.find<Leash>(mob) == nullptr) {
    return;
  }
  tx.erase<Leash>(mob);
  tx.erase<Tether>(mob);
  if (!is_untouchable(tx, untier) && rule_is_on(tx, GameRule::entity_drops)) {
    Random random = random_for(tx, "lead", mob);
    drop_from_entity(tx, mob, {items::lead, 1}, random);
  }
}

std::vector<EntityId> led_by(const View& view, EntityId holder) {
  constexpr double range = lead_snap_blocks + 1;
  const Vec3 at = view.get<Body>(holder).position;
  std::vector<EntityId> led = view.entities_in(Box{at, at}.grown({range, range, range}));
  std::erase_if(led, [&](EntityId mob) { return holder_of(view, mob) != holder; });
  return led;
}

void update_leash(Tx& tx, EntityId mob) {
  const EntityId holder = holder_of(tx, mob);
  if (is_dead(tx, mob) || is_dead(tx, holder) || is_spectator(tx, holder)) {
    unleash(tx, mob);
    return;
  }
  if (holder == EntityId::none) {
    // A knot may be in a chunk that has yet to load.
    if (tx.surrounded(chunk_at(tx.get<Body>(mob).position))) {
      await_holder(tx, mob);
    }
    return;
  }
  const Vec3 line = tx.get<Body>(holder).position - tx.get<Body>(mob).position;
  const double distance = std::sqrt(line.length_squared());
  if (distance > lead_snap_blocks) {
    sound_for_all(tx, mob, "item.lead.break");
    unleash(tx, mob);
    return;
  }
  tx.set(mob, Leash{tx.get<Identity>(holder).uuid});
  tx.set(mob, Tether{holder});
  heed_lead(tx, mob, holder, line, distance);
}

}  // namespace orrery
