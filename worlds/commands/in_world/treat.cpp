#include "worlds/commands/in_world/treat.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/data/enchantments.hpp"
#include "worlds/entities/name.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/experience.hpp"

namespace orrery {

bool change_effects(Tx& tx, EntityId entity, const tasks::ChangeEffects& task) {
  if (task.added) {
    return add_effect(tx, entity, *task.added);
  }
  return task.removed ? remove_effect(tx, entity, *task.removed) : clear_effects(tx, entity);
}

std::optional<Text> enchant_held(Tx& tx, EntityId entity, const tasks::Enchant& task) {
  if (tx.find<Health>(entity) == nullptr) {
    return translate("commands.enchant.failed.entity", {display_name(tx, entity)});
  }
  const ItemStack held = equipped(tx, entity, EquipmentSlot::main_hand);
  if (held.empty()) {
    return translate("commands.enchant.failed.itemless", {display_name(tx, entity)});
  }
  Enchantments levels = enchantments_of(held);
  const auto clashes = [&](const auto& entry) {
    const auto other = data::find_enchantment(entry.first);
    return other && !data::are_compatible(*other, task.enchantment);
  };
  if (!data::facts_of(task.enchantment).supported_items.contains(held.item) || std::ranges::any_of(levels, clashes)) {
    return translate("commands.enchant.failed.incompatible", {shown_name_of(held)});
  }
  levels[std::string(data::name_of(task.enchantment))] = task.level;
  set_equipped(tx, entity, EquipmentSlot::main_hand, with_enchantments(held, levels));
  return std::nullopt;
}

TaskResult inflict(Tx& tx, const tasks::Inflict& task) {
  const Damage damage{task.type, task.amount, tx.entity_with(task.attacker), tx.entity_with(task.direct), task.from};
  if (!hurt(tx, tx.entity_with(task.entity), damage)) {
    return {tasks::Refused{translate("commands.damage.invulnerable")}};
  }
  return {tasks::Tally{1}};
}

TaskResult change_experience(Tx& tx, EntityId player, const tasks::ChangeExperience& task) {
  using Verb = tasks::ChangeExperience::Verb;
  Experience experience = tx.get<Experience>(player);
  const std::int32_t needed = points_to_leave(experience.level);
  if (task.verb == Verb::query) {
    return {tasks::Tally{task.in_levels ? experience.level : std::llround(double{experience.progress} * needed)}};
  }
  if (task.verb == Verb::add) {
    (task.in_levels ? add_experience_levels : add_experience_points)(tx, player, task.amount);
    return {tasks::Tally{1}};
  }
  if (task.in_levels) {
    experience.level = std::clamp(task.amount, 0, max_experience_level);
  } else if (task.amount >= 0 && task.amount < needed) {
    experience.progress = static_cast<float>(task.amount) / static_cast<float>(needed);
  } else {
    return {tasks::Tally{0}};
  }
  tx.set(player, experience);
  return {tasks::Tally{1}};
}

}  // namespace orrery
