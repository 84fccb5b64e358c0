#include "worlds/survival/hands/consume.hpp"

#include <algorithm>

#include "worlds/cues/cues.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/hands/readiness.hpp"
#include "worlds/survival/hands/using_item.hpp"
#include "worlds/survival/hunger.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr int chewing_interval_ticks = 4;
/// The share of the time that passes before the first bite is heard.
constexpr double silent_share = 0.21875;

bool is_known_sound(std::string_view name) {
  return data::registry_id("sound_event", name).has_value();
}

void leave_remainder(Tx& tx, EntityId player, Hand hand, const ItemStack& stack) {
  const ItemStack remainder = use_remainder_of(stack);
  set_equipped(tx, player, equipment_slot_of(hand), stack.count > 1 ? stack.with_count(stack.count - 1) : remainder);
  if (stack.count > 1 && !remainder.empty()) {
    give(tx, player, remainder);
  }
}

void finish_consuming(Tx& tx, EntityId player, Hand hand) {
  const ItemStack stack = tx.get<Inventory>(player).held(hand);
  show_status(tx, player, EntityStatus::finished_using_item);
  // First, because what it does may kill the player and scatter what they carry.
  if (!is_untouchable(tx, player)) {
    leave_remainder(tx, player, hand, stack);
  }
  start_cooldown(tx, player, stack.item, use_cooldown_ticks_of(stack));
  if (const auto food = food_of(stack)) {
    feed(tx, player, food->nutrition, food->saturation);
    sound_for_all(tx, player, "entity.player.burp", 0.5F, 0.95F);
  }
  for (const ActiveEffect& dose : doses_in(stack)) {
    apply_dose(tx, player, dose);
  }
  apply_consume_effects(tx, player, consume_effects_of(stack));
}

}  // namespace

bool start_consuming(Tx& tx, EntityId player, Hand hand) {
  const ItemStack& stack = tx.get<Inventory>(player).held(hand);
  const auto food = food_of(stack);
  const bool too_full =
      food && !food->can_always_eat && tx.get<Hunger>(player).food >= full_food && !is_untouchable(tx, player);
  return consuming_of(stack) && !too_full && start_using(tx, player, hand);
}

bool keep_consuming(Tx& tx, EntityId player, Hand hand, int ticks) {
  const ItemStack stack = tx.get<Inventory>(player).held(hand);
  const auto consumable = consuming_of(stack);
  if (!consumable) {
    return true;
  }
  const int left = consumable->ticks - ticks;
  if (ticks > consumable->ticks * silent_share && left % chewing_interval_ticks == 0 &&
      is_known_sound(consumable->sound)) {
    sound_for_others(tx, player, consumable->sound, 0.5F);
  }
  if (left <= 0) {
    finish_consuming(tx, player, hand);
  }
  return left > 0;
}

void apply_consume_effects(Tx& tx, EntityId entity, const std::vector<ConsumeEffect>& listed) {
  using Kind = data::ConsumeEffectFacts::Kind;
  Random random = random_for(tx, "consume", entity);
  for (const ConsumeEffect& facts : listed) {
    if (facts.kind == Kind::apply_effects && random.fraction() < facts.probability) {
      for (const ActiveEffect& dose : facts.doses) {
        add_effect(tx, entity, dose);
      }
    } else if (facts.kind == Kind::remove_effects) {
      for (const ActiveEffect& dose : facts.doses) {
        remove_effect(tx, entity, dose.effect);
      }
    } else if (facts.kind == Kind::clear_all_effects) {
      clear_effects(tx, entity);
    } else if (facts.kind == Kind::teleport_randomly) {
      if (teleport_randomly(tx, entity, tx.get<Body>(entity).position, facts.diameter_blocks, random)) {
        sound_for_all(tx, entity, "item.chorus_fruit.teleport");
      }
    } else if (is_known_sound(facts.sound)) {
      sound_for_all(tx, entity, facts.sound);
    }
  }
}

}  // namespace orrery
