#include "worlds/survival/effects.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "worlds/data/effects.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/raids/omens.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/hunger.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr float absorption_per_level = 4;
constexpr float hunger_per_level = 0.005F;
constexpr float instant_healing = 4;
constexpr float instant_harm = 6;
// At level I. Each further level halves them.
constexpr int regeneration_interval_ticks = 50;
constexpr int poison_interval_ticks = 25;
constexpr int wither_interval_ticks = 40;
/// Doubling further would change nothing but overflow.
constexpr int max_doublings = 24;
/// A splash that would last no longer than this does nothing.
constexpr int min_splashed_ticks = 20;

bool outlasts(const ActiveEffect& first, const ActiveEffect& second) {
  return second.ticks != ActiveEffect::endless && (first.ticks == ActiveEffect::endless || first.ticks > second.ticks);
}

bool shrugs_off(const View& view, EntityId entity, Effect effect) {
  const EntityKind kind = view.get<Identity>(entity).kind;
  return kind == entity_kinds::ender_dragon || kind == entity_kinds::wither ||
         ((effect == effects::poison || effect == effects::regeneration) &&
          has_kind_tag(view, entity, "ignores_poison_and_regen")) ||
         (effect == effects::infested && has_kind_tag(view, entity, "immune_to_infested")) ||
         (effect == effects::oozing && has_kind_tag(view, entity, "immune_to_oozing"));
}

/// Keeps one for each kind and level, which bounds the list.
void keep_hidden(std::vector<ActiveEffect>& hidden, const ActiveEffect& kept) {
  const auto same = std::ranges::find_if(hidden, [&](const ActiveEffect& other) {
    return other.effect == kept.effect && other.amplifier == kept.amplifier;
  });
  if (same == hidden.end()) {
    hidden.push_back(kept);
  } else if (outlasts(kept, *same)) {
    *same = kept;
  }
}

void merge_effect(Effects& all, const ActiveEffect& added) {
  const auto shown = std::ranges::find(all.active, added.effect, &ActiveEffect::effect);
  if (shown == all.active.end()) {
    all.active.push_back(added);
  } else if (added.amplifier > shown->amplifier) {
    if (outlasts(*shown, added)) {
      keep_hidden(all.hidden, *shown);
    }
    *shown = added;
  } else if (outlasts(added, *shown) && added.amplifier == shown->amplifier) {
    *shown = added;
  } else {
    if (outlasts(added, *shown)) {
      keep_hidden(all.hidden, added);
    }
    shown->ambient = shown->ambient && added.ambient;
    shown->particles = added.particles;
    shown->icon = added.icon;
  }
}

void store_effects(Tx& tx, EntityId entity, Effects all) {
  if (all.active.empty()) {
    tx.erase<Effects>(entity);
  } else {
    tx.set(entity, std::move(all));
  }
}

/// Returns whether any that showed has ended.
bool count_down(Effects& all) {
  const auto has_ended = [](const ActiveEffect& effect) { return effect.ticks == 0; };
  for (auto* list : {&all.active, &all.hidden}) {
    for (ActiveEffect& effect : *list) {
      effect.ticks -= effect.ticks > 0 ? 1 : 0;
    }
  }
  std::erase_if(all.hidden, has_ended);
  if (std::erase_if(all.active, has_ended) == 0) {
    return false;
  }
  for (const ActiveEffect& hidden : std::exchange(all.hidden, {})) {
    const auto shown = std::ranges::find(all.active, hidden.effect, &ActiveEffect::effect);
    if (shown != all.active.end() && shown->amplifier > hidden.amplifier) {
      keep_hidden(all.hidden, hidden);
    } else {
      merge_effect(all, hidden);
    }
  }
  return true;
}

void act_at_once(Tx& tx, EntityId entity, const ActiveEffect& dose, double strength, Damage blame) {
  if (dose.effect == effects::saturation) {
    feed(tx, entity, dose.amplifier + 1, 2 * static_cast<float>(dose.amplifier + 1));
    return;
  }
  const bool heals = (dose.effect == effects::instant_health) != has_kind_tag(tx, entity, "inverted_healing_and_harm");
  const double full =
      (heals ? instant_healing : instant_harm) * static_cast<float>(1 << std::min(dose.amplifier, max_doublings));
  blame.amount = static_cast<float>(std::round(full * strength));
  if (heals) {
    heal(tx, entity, blame.amount);
  } else {
    hurt(tx, entity, blame);
  }
}

void act_on_tick(Tx& tx, EntityId entity, const ActiveEffect& active) {
  const auto is_due = [&](int interval_ticks) {
    const int interval = std::max(interval_ticks >> std::min(active.amplifier, max_doublings), 1);
    return active.ticks == ActiveEffect::endless ? has_turn(tx, entity, interval) : active.ticks % interval == 0;
  };
  const Effect effect = active.effect;
  if (data::facts_of(effect).instant) {
    act_at_once(tx, entity, active, 1, {damage_types::magic});
  } else if (effect == effects::regeneration && is_due(regeneration_interval_ticks)) {
    heal(tx, entity, 1);
  } else if (effect == effects::poison && is_due(poison_interval_ticks) && tx.get<Health>(entity).points > 1) {
    hurt(tx, entity, {damage_types::magic, 1});
  } else if (effect == effects::wither && is_due(wither_interval_ticks)) {
    hurt(tx, entity, {damage_types::wither, 1});
  } else if (effect == effects::bad_omen || effect == effects::raid_omen) {
    heed_omen(tx, entity, active);
  } else if (effect == effects::hunger) {
    exhaust(tx, entity, hunger_per_level * static_cast<float>(active.amplifier + 1));
  } else if (effect == effects::absorption && tx.get<Health>(entity).absorption <= 0) {
    remove_effect(tx, entity, effect);
  }
}

}  // namespace

int effect_level(const View& view, EntityId entity, Effect effect) {
  const auto* all = view.find<Effects>(entity);
  if (all == nullptr) {
    return 0;
  }
  const auto found = std::ranges::find(all->active, effect, &ActiveEffect::effect);
  return found != all->active.end() ? found->amplifier + 1 : 0;
}

bool add_effect(Tx& tx, EntityId entity, ActiveEffect added) {
  if (!is_alive(tx, entity) || (added.ticks <= 0 && added.ticks != ActiveEffect::endless) ||
      shrugs_off(tx, entity, added.effect)) {
    return false;
  }
  added.amplifier = std::clamp(added.amplifier, 0, ActiveEffect::max_amplifier);
  const auto* before = tx.find<Effects>(entity);
  Effects all = before != nullptr ? *before : Effects{};
  merge_effect(all, added);
  const bool changed = before == nullptr || before->active != all.active;
  store_effects(tx, entity, std::move(all));
  if (added.effect == effects::absorption) {
    Health health = tx.get<Health>(entity);
    health.absorption = std::max(health.absorption, absorption_per_level * static_cast<float>(added.amplifier + 1));
    tx.set(entity, health);
  }
  return changed;
}

void apply_dose(Tx& tx, EntityId entity, ActiveEffect dose, double strength, EntityId attacker, EntityId direct) {
  if (!is_alive(tx, entity)) {
    return;
  }
  strength = std::clamp(strength, 0.0, 1.0);
  dose.amplifier = std::clamp(dose.amplifier, 0, ActiveEffect::max_amplifier);
  if (data::facts_of(dose.effect).instant) {
    const DamageType type = direct != EntityId::none ? damage_types::indirect_magic : damage_types::magic;
    act_at_once(tx, entity, dose, strength, {.type = type, .attacker = attacker, .direct = direct});
    return;
  }
  if (strength < 1 && dose.ticks != ActiveEffect::endless) {
    const auto ticks = static_cast<std::int32_t>(std::lround(dose.ticks * strength));
    dose.ticks = ticks > min_splashed_ticks ? ticks : 0;
  }
  add_effect(tx, entity, dose);
}

bool remove_effect(Tx& tx, EntityId entity, Effect effect) {
  if (effect_level(tx, entity, effect) == 0) {
    return false;
  }
  Effects all = tx.get<Effects>(entity);
  for (auto* list : {&all.active, &all.hidden}) {
    std::erase_if(*list, [effect](const ActiveEffect& other) { return other.effect == effect; });
  }
  store_effects(tx, entity, std::move(all));
  limit_health(tx, entity);
  return true;
}

bool clear_effects(Tx& tx, EntityId entity) {
  if (tx.find<Effects>(entity) == nullptr) {
    return false;
  }
  tx.erase<Effects>(entity);
  limit_health(tx, entity);
  return true;
}

void update_effects(Tx& tx, EntityId entity) {
  const auto* found = tx.find<Effects>(entity);
  if (found == nullptr) {
    return;
  }
  const std::vector<ActiveEffect> acting = found->active;
  Effects all = *found;
  const bool any_ended = count_down(all);
  store_effects(tx, entity, std::move(all));
  if (any_ended) {
    limit_health(tx, entity);
  }
  for (const ActiveEffect& active : acting) {
    if (is_alive(tx, entity)) {
      act_on_tick(tx, entity, active);
    }
  }
}

}  // namespace orrery
