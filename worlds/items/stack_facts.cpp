#include "worlds/items/stack_facts.hpp"

#include <algorithm>
#include <array>

#include "worlds/data/blocks.hpp"
#include "worlds/data/digging.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

/// In the order of the enum.
constexpr std::array<std::string_view, 8> equipment_slot_names{"mainhand", "offhand", "feet", "legs",
                                                               "chest",    "head",    "body", "saddle"};
/// It bounds the rolls of an enchanting table, and is far past what gives the best offers.
constexpr int max_enchantability = 1 << 16;

Fields own(const ItemStack& stack, std::string_view name) {
  return Fields(component(stack, name));
}

/// The item whose default holds. Air has none.
Item giver_of(const ItemStack& stack, std::string_view name) {
  return is_removed(stack, name) ? Item::air : stack.item;
}

const data::ItemDefaults& defaults_for(const ItemStack& stack, std::string_view name) {
  return data::defaults_of(giver_of(stack, name));
}

bool names_block(const Fields& fields, BlockState state) {
  return fields.includes("blocks", "block", data::name_of(data::block_of(state)));
}

/// The first of a tool's rules that says something about `key` for this block.
Fields rule_on(const Fields& tool, std::string_view key, BlockState state) {
  const auto rules = tool.list("rules");
  const auto found = std::ranges::find_if(rules, [&](const nbt::Tag& rule) {
    return Fields(&rule).find(key) != nullptr && names_block(Fields(&rule), state);
  });
  return Fields(found != rules.end() ? &*found : nullptr);
}

/// `wanted` is a value, or has a least and a greatest one.
bool has_property(BlockState state, const nbt::Entry& wanted) {
  if (const auto* exact = wanted.tag.as<std::string>()) {
    return data::property(state, wanted.name) == *exact;
  }
  // A block's states rise with each of its properties' values.
  const auto bound = [&](std::string_view key) {
    const std::string_view own_value = data::property(state, wanted.name).value_or("");
    return data::with_property(state, wanted.name, Fields(&wanted.tag).name(key, own_value));
  };
  const auto least = bound("min");
  const auto greatest = bound("max");
  return least && greatest && *least <= state && state <= *greatest;
}

}  // namespace

std::optional<data::FoodFacts> food_of(const ItemStack& stack) {
  if (const Fields food = own(stack, "food")) {
    return data::FoodFacts{food.whole("nutrition", 0), static_cast<float>(food.number("saturation", 0)),
                           food.flag("can_always_eat", false)};
  }
  const data::FoodFacts* usual = data::food_of(giver_of(stack, "food"));
  return usual != nullptr ? std::optional(*usual) : std::nullopt;
}

std::optional<Consuming> consuming_of(const ItemStack& stack) {
  if (const Fields consumable = own(stack, "consumable")) {
    constexpr double usual_seconds = 1.6;
    const std::string_view sound =
        consumable.find("sound") != nullptr ? consumable.name("sound") : "entity.generic.eat";
    return Consuming{consumable.ticks("consume_seconds", usual_seconds), sound};
  }
  const data::ConsumableFacts* usual = data::consumable_of(giver_of(stack, "consumable"));
  return usual != nullptr ? std::optional(Consuming{usual->ticks, usual->sound}) : std::nullopt;
}

ItemStack use_remainder_of(const ItemStack& stack) {
  if (const nbt::Tag* saved = component(stack, "use_remainder")) {
    const auto remainder = stack_from_nbt(*saved);
    return remainder ? *remainder : ItemStack{};
  }
  return ItemStack{defaults_for(stack, "use_remainder").use_remainder}.with_count(1);
}

int use_cooldown_ticks_of(const ItemStack& stack) {
  const Fields cooldown = own(stack, "use_cooldown");
  return cooldown ? cooldown.ticks("seconds", 0) : defaults_for(stack, "use_cooldown").use_cooldown_ticks;
}

ToolUse tool_use_of(const ItemStack& stack, BlockState state) {
  if (const Fields tool = own(stack, "tool")) {
    return {
        static_cast<float>(rule_on(tool, "speed", state).number("speed", tool.number("default_mining_speed", 1))),
        data::harvests(Item::air, state) || rule_on(tool, "correct_for_drops", state).flag("correct_for_drops", false),
        data::hardness(state) != 0 ? std::clamp<int>(tool.whole("damage_per_block", 1), 0, INT16_MAX) : 0,
        tool.flag("can_destroy_blocks_in_creative", true)};
  }
  const Item item = giver_of(stack, "tool");
  return {data::tool_speed(item, state), data::harvests(item, state), data::wear_from_digging(item, state),
          data::breaks_blocks_in_creative(item)};
}

int wear_per_attack_of(const ItemStack& stack) {
  if (const Fields weapon = own(stack, "weapon")) {
    return std::clamp<int>(weapon.whole("item_damage_per_attack", 1), 0, INT16_MAX);
  }
  const data::WeaponFacts* usual = data::weapon_of(giver_of(stack, "weapon"));
  return usual != nullptr ? usual->wear_per_attack : 0;
}

std::optional<Wearing> wearing_of(const ItemStack& stack, EntityKind wearer) {
  if (const Fields worn = own(stack, "equippable")) {
    const auto* slot = std::ranges::find(equipment_slot_names, worn.name("slot"));
    if (slot == equipment_slot_names.end() ||
        (worn.find("allowed_entities") != nullptr &&
         !worn.includes("allowed_entities", "entity_type", data::name_of(wearer)))) {
      return std::nullopt;
    }
    return Wearing{static_cast<data::EquipmentSlot>(slot - equipment_slot_names.begin()),
                   worn.flag("dispensable", true), worn.flag("swappable", true), worn.flag("damage_on_hurt", true)};
  }
  const data::EquippableFacts* usual = data::equippable_of(giver_of(stack, "equippable"));
  if (usual == nullptr || (!usual->wearers.empty() && !usual->wearers.contains(wearer))) {
    return std::nullopt;
  }
  return Wearing{usual->slot, usual->dispensable, usual->swappable, usual->damage_on_hurt};
}

bool is_glider(const ItemStack& stack) {
  return component(stack, "glider") != nullptr || defaults_for(stack, "glider").glider;
}

int enchantability_of(const ItemStack& stack) {
  const int value = own(stack, "enchantable").whole("value", defaults_for(stack, "enchantable").enchantability);
  return std::clamp(value, 0, max_enchantability);
}

bool is_repaired_by(const ItemStack& stack, Item material) {
  const Fields repairable = own(stack, "repairable");
  return repairable ? repairable.includes("items", "item", data::name_of(material))
                    : defaults_for(stack, "repairable").repaired_by.contains(material);
}

bool resists(const ItemStack& stack, DamageType type) {
  if (const Fields resistant = own(stack, "damage_resistant")) {
    return resistant.includes("types", "damage_type", data::name_of(type));
  }
  const auto tag = defaults_for(stack, "damage_resistant").resists;
  return tag && data::has_tag(type, *tag);
}

bool permits(const ItemStack& stack, std::string_view component_name, BlockState state) {
  return std::ranges::any_of(elements_of(component(stack, component_name)), [&](const nbt::Tag& tag) {
    const Fields predicate(&tag);
    return predicate && predicate.find("nbt") == nullptr &&
           (predicate.find("blocks") == nullptr || names_block(predicate, state)) &&
           std::ranges::all_of(Fields(predicate.find("state")).entries(),
                               [&](const nbt::Entry& wanted) { return has_property(state, wanted); });
  });
}

}  // namespace orrery
