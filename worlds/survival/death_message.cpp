#include "worlds/survival/death_message.hpp"

#include <string>

#include "worlds/data/damage_types.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/labels.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/equipment.hpp"

namespace orrery {
namespace {

/// From higher than this, one "fell from a high place".
constexpr double high_place_blocks = 5;

Text name_in_message(const View& view, EntityId entity) {
  if (const auto* player = view.find<Player>(entity)) {
    return player_name(player->name);
  }
  const auto* custom = view.find<CustomName>(entity);
  return custom != nullptr ? custom->name : translate(data::translation_key(view.get<Identity>(entity).kind));
}

/// Names the culprit's weapon too, if it has a name of its own.
Text blaming(const View& view, const std::string& key, const Text& victim, EntityId culprit) {
  const ItemStack& weapon = equipped(view, culprit, EquipmentSlot::main_hand);
  if (custom_name_of(weapon)) {
    return translate(key + ".item", {victim, name_in_message(view, culprit), display_name_of(weapon)});
  }
  return translate(key, {victim, name_in_message(view, culprit)});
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
  const Text victim = name_in_message(view, entity);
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
  return killer != EntityId::none ? translate(key + ".player", {victim, name_in_message(view, killer)})
                                  : translate(key, {victim});
}

}  // namespace orrery
