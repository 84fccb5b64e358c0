#include "worlds/mobs/monsters/nether/piglins.hpp"

#include <algorithm>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/nether/bartering.hpp"
#include "worlds/mobs/monsters/ranged.hpp"
#include "worlds/mobs/monsters/ways/metamorphosis.hpp"
#include "worlds/mobs/monsters/ways/outfits.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double piglin_sight_blocks = 16;
constexpr std::uint64_t nemesis_turn_ticks = 40;

bool wears_no_gold(const View& view, EntityId player) {
  static const data::Tag gold = data::find_tag("item", "piglin_safe_armor").value();
  return std::ranges::none_of(
      armour_slots, [&](EquipmentSlot slot) { return data::contains(gold, equipped(view, player, slot).item); });
}

EntityId or_else_nemesis(const Mob& mob, EntityId prey) {
  return prey == EntityId::none && has_turn(mob.tx, mob.id, nemesis_turn_ticks)
             ? nearest_visible(mob, entity_kinds::wither_skeleton, piglin_sight_blocks)
             : prey;
}

EntityId piglin_prey(const Mob& mob) {
  if (mob.tx.find<Baby>(mob.id) != nullptr || difficulty_of(mob.tx) == Difficulty::peaceful) {
    return EntityId::none;
  }
  return or_else_nemesis(mob, nearest_visible(mob, entity_kinds::player, piglin_sight_blocks, wears_no_gold));
}

EntityId brute_prey(const Mob& mob) {
  return or_else_nemesis(mob, nearest_visible_player(mob));
}

/// It pays for its gold before it turns.
void barter_or_turn(const Mob& mob) {
  if (!admire_gold(mob)) {
    undergo_metamorphosis(mob);
  }
}

}  // namespace

void offend_piglins(Tx& tx, EntityId player, BlockState block, Trespass trespass) {
  if (!is_in<"guarded_by_piglins">(block) || !is_fair_game(tx, player)) {
    return;
  }
  for (const EntityId piglin : nearby(mob_of(tx, player), entity_kinds::piglin, piglin_sight_blocks)) {
    if (tx.find<Target>(piglin) == nullptr && tx.find<Baby>(piglin) == nullptr &&
        tx.find<Mindless>(piglin) == nullptr &&
        (trespass == Trespass::breaking || can_see(mob_of(tx, piglin), player))) {
      provoke(tx, piglin, player);
      sound_for_all(tx, piglin, "entity.piglin.angry");
    }
  }
}

void add_piglins(SpeciesTable& table) {
  Species& piglin = table[entity_kinds::piglin];
  piglin.goals = {goals::admire(),
                  goals::fetch_gold(),
                  goals::shoot_crossbow(),
                  goals::melee(),
                  goals::flee(entity_kinds::zombified_piglin, 6, 1),
                  goals::stroll(0.6),
                  goals::look_at_player(8)};
  piglin.weapon = items::golden_sword;
  piglin.outfit = outfit_piglin;
  piglin.choose_target = piglin_prey;
  piglin.each_second = barter_or_turn;
  piglin.interact = accept_gold;
  piglin.slain = drop_admired_gold;

  Species& brute = table[entity_kinds::piglin_brute];
  brute.goals = {goals::melee(), goals::stroll(0.6), goals::look_at_player(8)};
  brute.weapon = items::golden_axe;
  brute.choose_target = brute_prey;
  brute.each_second = undergo_metamorphosis;

  for (Species* species : {&piglin, &brute}) {
    species->traits.floats = false;
    species->traits.opens_doors = true;
    species->traits.calls_for_help = true;
    species->traits.faction = Faction::piglins;
  }
}

}  // namespace orrery
