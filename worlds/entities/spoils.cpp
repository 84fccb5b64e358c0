#include "worlds/entities/spoils.hpp"

#include "worlds/data/entity_names.hpp"
#include "worlds/data/mob_loot.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/mobs/animals/sheep.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/death_message.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t spoil_pickup_delay_ticks = 10;
constexpr double gear_chance = 0.085;
constexpr double gear_chance_per_looting = 0.01;
constexpr int max_points_per_gear = 3;
constexpr double young_monster_worth = 2.5;

data::MobDeath death_of(const View& view, EntityId mob, const Damage& cause) {
  const EntityId killer = killer_of(view, mob, cause);
  const bool struck = view.find<Identity>(cause.attacker) != nullptr;
  const ItemStack weapon = struck ? equipped(view, cause.attacker, EquipmentSlot::main_hand) : ItemStack{};
  const auto* cube = view.find<CubeSize>(mob);
  return {.by_player = is_player(view, killer) || view.find<Tame>(killer) != nullptr,
          .by_skeleton = struck && has_kind_tag(view, cause.attacker, "skeletons"),
          .by_lightning = cause.type == damage_types::lightning_bolt,
          // A blade that kills has not yet set its victim on fire.
          .burning = condition_of(view, mob).fire_ticks > 0 ||
                     (cause.direct == EntityId::none && enchantment_level(weapon, "fire_aspect") > 0),
          .large = cube != nullptr && cube->size > 1,
          .looting = enchantment_level(weapon, "looting")};
}

int worth_of(const View& view, EntityId mob, const data::MobLoot& loot, Random& random) {
  int points = random.between(loot.min_experience, loot.max_experience);
  if (const auto* cube = view.find<CubeSize>(mob)) {
    points *= cube->size;
  }
  if (view.find<Baby>(mob) != nullptr) {
    points = static_cast<int>(points * young_monster_worth);
  }
  for (const EquipmentSlot slot : equipment_slots) {
    points += points > 0 && !equipped(view, mob, slot).empty() ? random.between(1, max_points_per_gear) : 0;
  }
  return points;
}

void drop_gear(Tx& tx, EntityId mob, int looting, Random& random) {
  for (const EquipmentSlot slot : equipment_slots) {
    const ItemStack stack = equipped(tx, mob, slot);
    if (stack.empty() || random.fraction() >= gear_chance + gear_chance_per_looting * looting) {
      continue;
    }
    const int uses = max_damage_of(stack);
    drop_from_entity(tx, mob, uses > 0 ? with_damage(stack, uses - 1 - random.below(1 + random.below(uses))) : stack,
                     random);
    set_equipped(tx, mob, slot, {});
  }
}

}  // namespace

void drop_spoils(Tx& tx, EntityId mob, const Damage& cause) {
  const EntityKind kind = tx.get<Identity>(mob).kind;
  const data::MobLoot& loot = data::loot_of(kind);
  if (!rule_is_on(tx, GameRule::mob_drops) || (loot.young_leave_nothing && tx.find<Baby>(mob) != nullptr)) {
    return;
  }
  const data::MobDeath death = death_of(tx, mob, cause);
  Random random = random_for(tx, "spoils", mob);
  for (const data::Spoil& spoil : data::roll_loot(kind, death, random)) {
    const ItemStack stack = ItemStack{spoil.item, 1}.with_count(spoil.count);
    drop_from_entity(tx, mob, spoil.potion.empty() ? stack : with_potion(stack, spoil.potion), random);
  }
  if (kind == entity_kinds::sheep) {
    drop_from_entity(tx, mob, wool_of(tx, mob), random);
  }
  if (death.by_player) {
    spawn_orbs(tx, tx.get<Body>(mob).position, worth_of(tx, mob, loot, random));
    drop_gear(tx, mob, death.looting, random);
  }
}

void drop_from_entity(Tx& tx, EntityId entity, const ItemStack& stack, Random& random) {
  if (!stack.empty()) {
    const Vec3 hop{random.fraction() * 0.2 - 0.1, 0.2, random.fraction() * 0.2 - 0.1};
    tx.spawn(make_item(stack, tx.get<Body>(entity).position, hop, spoil_pickup_delay_ticks));
  }
}

}  // namespace orrery
