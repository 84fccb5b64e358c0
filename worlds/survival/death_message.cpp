#include "worlds/survival/death_message.hpp"

#include <string>

#include "worlds/data/damage_types.hpp"
#include "worlds/entities/name.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/equipment.hpp"

namespace orrery {
namespace {

/// From higher than this, one "fell from a high place".
constexpr double high_place_blocks = 5;

/// Names the culprit's weapon too, if it has a name of its own.
Text blaming(const View& view, const std::string& key, const Text& victim, EntityId culprit) {
  const ItemStack& weapon = equipped(view, culprit, EquipmentSlot::main_hand);
  if (custom_name_of(weapon)) {
    return translate(key + ".item", {victim, display_name(view, culprit), display_name_of(weapon)});
  }
  return translate(key, {victim, display_name(view, culprit)});
}

}  // namespace

EntityId killer_of(const View& view, EntityId entity, const Damage& damage) {
  if (view.find<Identity>(damage.attacker) != nullptr) {
    return damage.attacker;
  }
  const Condition condition = condition_of(view, entity);
  return condition.credit_ticks > 0 ? view.entity_with(condition.attacker) : EntityId::none;
}

Text death_message(const View& view, EntityId entity, const Damage& damage) {
  const data::DamageTypeFacts& facts = data::facts_of(damage.type);
  const std::string key = std::string("death.attack.").append(facts.message_id.view());
  const Text victim = display_name(view, entity);
  const EntityId killer = killer_of(view, entity, damage);
  if (facts.death_message == data::DeathMessageKind::intentional_game_design) {
    return translate(key + ".message", {victim, translate("chat.square_brackets", {translate(key + ".link")})});
  }
  if (facts.death_message == data::DeathMessageKind::fall_variants &&
      condition_of(view, entity).fallen_blocks > high_place_blocks) {
    return killer != EntityId::none ? blaming(view, "death.fell.assist", victim, killer)
                                    : translate("death.fell.accident.generic", {victim});
  }
  for (const EntityId culprit : {damage.attacker, damage.direct}) {
    if (view.find<Identity>(culprit) != nullptr) {
      return blaming(view, key, victim, culprit);
    }
  }
  return killer != EntityId::none ? translate(key + ".player", {victim, display_name(view, killer)})
                                  : translate(key, {victim});
}

}  // namespace orrery
