// Compares every default component of every item with the game's.

#include <algorithm>
#include <map>
#include <set>

#include "tests/worlds/data/reference.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/tags.hpp"

namespace orrery::testing {
namespace {

namespace json = boost::json;

/// The place of a name among words that are parted by commas, as an enum's value.
template <class Enum>
Enum named(std::string_view name, std::string_view words) {
  const std::string all = "," + std::string{words} + ",";
  const auto at = all.find("," + std::string{name} + ",");
  EXPECT_NE(at, std::string::npos) << name;
  return static_cast<Enum>(std::count(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(at), ','));
}

int ticks(double seconds) {
  return static_cast<int>(seconds * 20);
}

/// `holders` is a tag, a name, a list of names, or null for none.
template <class Set>
void expect_set(const Set& ours, const json::value* holders) {
  if (holders != nullptr && holders->is_string() && holders->as_string().starts_with('#')) {
    EXPECT_EQ(ours.tag.view(), bare(*holders));
    return;
  }
  std::set<std::string_view> names;
  for (const auto member : ours) {
    names.insert(data::name_of(member));
  }
  EXPECT_EQ(names, holders != nullptr ? names_in(*holders) : std::set<std::string_view>{});
}

void expect_damage_tag(data::DamageTag tag, const json::value& name) {
  const auto members = data::find_tag("damage_type", bare(name)).value().members;
  for (std::size_t id = 0; id < data::damage_type_count; ++id) {
    EXPECT_EQ(data::has_tag(static_cast<DamageType>(id), tag), std::count(members.begin(), members.end(), id) == 1);
  }
}

void expect_effects(const data::ConsumeEffects& ours, std::span<const json::value> expected) {
  using Kind = data::ConsumeEffectFacts::Kind;
  ASSERT_EQ(ours.size(), expected.size());
  for (std::size_t index = 0; index < ours.size(); ++index) {
    const auto& effect = ours[index];
    const auto& given = expected[index];
    ASSERT_EQ(effect.kind, named<Kind>(bare(given.at("type")),
                                       "apply_effects,remove_effects,clear_all_effects,teleport_randomly,play_sound"));
    EXPECT_FLOAT_EQ(effect.probability, number_or(given, "probability", 1));
    EXPECT_EQ(effect.diameter, number_or(given, "diameter", effect.kind == Kind::teleport_randomly ? 16 : 0));
    EXPECT_EQ(effect.sound.view(), name_or(given, "sound", ""));
    if (effect.kind == Kind::remove_effects) {
      ASSERT_EQ(effect.effects.size(), 1U);
      EXPECT_EQ(data::name_of(effect.effects[0].effect), bare(given.at("effects")));
    } else {
      expect_doses(effect.effects, list(given, "effects"));
    }
  }
}

void expect_modifiers(const data::Modifiers& ours, const json::array& expected) {
  ASSERT_EQ(ours.size(), expected.size());
  for (std::size_t index = 0; index < ours.size(); ++index) {
    const auto& modifier = ours[index];
    const auto& given = expected[index];
    EXPECT_EQ(data::name_of(modifier.attribute), bare(given.at("type")));
    EXPECT_EQ(modifier.id.view(), bare(given.at("id")));
    EXPECT_DOUBLE_EQ(modifier.amount, number(given.at("amount")));
    EXPECT_EQ(modifier.operation, named<data::ModifierOperation>(bare(given.at("operation")),
                                                                 "add_value,add_multiplied_base,add_multiplied_total"));
    EXPECT_EQ(modifier.slots, named<data::SlotGroup>(bare(given.at("slot")),
                                                     "any,mainhand,offhand,hand,feet,legs,chest,head,armor,body"));
    EXPECT_EQ(modifier.hidden, field(given, "display") != nullptr);
  }
}

void expect_facts(const data::FoodFacts& ours, const json::value& given) {
  EXPECT_EQ(ours.nutrition, number(given.at("nutrition")));
  EXPECT_FLOAT_EQ(ours.saturation, number(given.at("saturation")));
  EXPECT_EQ(ours.can_always_eat, flag(given, "can_always_eat", false));
}

void expect_facts(const data::ConsumableFacts& ours, const json::value& given) {
  EXPECT_EQ(ours.ticks, ticks(number_or(given, "consume_seconds", 1.6)));
  EXPECT_EQ(ours.animation, named<data::UseAnimation>(name_or(given, "animation", "eat"), "none,eat,drink"));
  EXPECT_EQ(ours.sound.view(), name_or(given, "sound", "entity.generic.eat"));
  EXPECT_EQ(ours.has_particles, flag(given, "has_consume_particles", true));
  expect_effects(ours.effects, list(given, "on_consume_effects"));
}

void expect_facts(const data::WeaponFacts& ours, const json::value& given) {
  EXPECT_EQ(ours.wear_per_attack, number_or(given, "item_damage_per_attack", 1));
  EXPECT_EQ(ours.disable_blocking_ticks, ticks(number_or(given, "disable_blocking_for_seconds", 0)));
}

void expect_facts(const data::EquippableFacts& ours, const json::value& given) {
  EXPECT_EQ(ours.slot,
            named<data::EquipmentSlot>(bare(given.at("slot")), "mainhand,offhand,feet,legs,chest,head,body,saddle"));
  EXPECT_EQ(ours.sound.view(), name_or(given, "equip_sound", "item.armor.equip_generic"));
  EXPECT_EQ(ours.asset.view(), name_or(given, "asset_id", ""));
  EXPECT_EQ(ours.camera_overlay.view(), name_or(given, "camera_overlay", ""));
  expect_set(ours.wearers, field(given, "allowed_entities"));
  EXPECT_EQ(ours.dispensable, flag(given, "dispensable", true));
  EXPECT_EQ(ours.swappable, flag(given, "swappable", true));
  EXPECT_EQ(ours.damage_on_hurt, flag(given, "damage_on_hurt", true));
  EXPECT_EQ(ours.equip_on_interact, flag(given, "equip_on_interact", false));
  EXPECT_EQ(ours.can_be_sheared, flag(given, "can_be_sheared", false));
  EXPECT_EQ(ours.shearing_sound.view(), name_or(given, "shearing_sound", "item.shears.snip"));
}

void expect_facts(const data::BlockingFacts& ours, const json::value& given) {
  EXPECT_EQ(ours.delay_ticks, ticks(number(given.at("block_delay_seconds"))));
  EXPECT_EQ(ours.wear_threshold, number(given.at("item_damage").at("threshold")));
  EXPECT_EQ(ours.wear_base, number(given.at("item_damage").at("base")));
  EXPECT_EQ(ours.wear_factor, number(given.at("item_damage").at("factor")));
  expect_damage_tag(ours.bypassed_by, given.at("bypassed_by"));
  EXPECT_EQ(ours.block_sound.view(), bare(given.at("block_sound")));
  EXPECT_EQ(ours.disabled_sound.view(), bare(given.at("disabled_sound")));
}

/// One item's components. Each is taken out as it is compared, so that those left over are known.
class Components {
 public:
  explicit Components(const json::value& all) {
    for (const auto& entry : all.as_object()) {
      left_.emplace(entry.key().substr(entry.key().find(':') + 1), &entry.value());
    }
  }

  /// Null if the item lacks it.
  const json::value* take(std::string_view name) {
    const auto node = left_.extract(name);
    return node ? node.mapped() : nullptr;
  }
  /// The component, or its field `key`.
  const json::value* take(std::string_view name, std::string_view key) {
    const auto* found = take(name);
    return found != nullptr && !key.empty() ? &found->at(key) : found;
  }
  std::string_view take_name(std::string_view name, std::string_view key = "") {
    const auto* found = take(name, key);
    return found != nullptr ? bare(*found) : "";
  }
  double take_number(std::string_view name, std::string_view key, double usual) {
    const auto* found = take(name, key);
    return found != nullptr ? number(*found) : usual;
  }
  template <class Facts>
  void expect(std::string_view name, const Facts* ours) {
    const auto* given = take(name);
    ASSERT_EQ(ours != nullptr, given != nullptr) << name;
    if (ours != nullptr) {
      expect_facts(*ours, *given);
    }
  }
  const std::map<std::string_view, const json::value*>& left() const { return left_; }

 private:
  std::map<std::string_view, const json::value*> left_;
};

void expect_spear(const data::SpearFacts& ours, Components& components) {
  const auto& range = *components.take("attack_range");
  const auto& charge = *components.take("kinetic_weapon");
  const auto& stab = *components.take("piercing_weapon");
  const std::map<const json::value*, double> numbers{
      {&range.at("min_reach"), ours.range.min_reach},
      {&range.at("max_reach"), ours.range.max_reach},
      {&range.at("min_creative_reach"), ours.range.min_creative_reach},
      {&range.at("max_creative_reach"), ours.range.max_creative_reach},
      {&range.at("hitbox_margin"), ours.range.hitbox_margin},
      {&range.at("mob_factor"), ours.range.mob_factor},
      {&charge.at("delay_ticks"), ours.charge_delay_ticks},
      {&charge.at("dismount_conditions").at("max_duration_ticks"), ours.dismount.max_ticks},
      {&charge.at("dismount_conditions").at("min_speed"), ours.dismount.min_speed},
      {&charge.at("knockback_conditions").at("max_duration_ticks"), ours.knockback.max_ticks},
      {&charge.at("knockback_conditions").at("min_speed"), ours.knockback.min_speed},
      {&charge.at("damage_conditions").at("max_duration_ticks"), ours.damage.max_ticks},
      {&charge.at("damage_conditions").at("min_relative_speed"), ours.damage.min_speed},
      {&charge.at("forward_movement"), ours.forward_movement},
      {&charge.at("damage_multiplier"), ours.damage_multiplier},
      {components.take("swing_animation", "duration"), ours.swing_ticks},
      {components.take("minimum_attack_charge"), 1},
      {components.take("use_effects", "speed_multiplier"), 1}};
  for (const auto& [given, held] : numbers) {
    EXPECT_FLOAT_EQ(held, number(*given));
  }
  EXPECT_EQ(data::name_of(ours.damage_type), components.take_name("damage_type"));
  EXPECT_EQ(ours.use_sound.view(), bare(charge.at("sound")));
  EXPECT_EQ(ours.attack_sound.view(), bare(stab.at("sound")));
  EXPECT_EQ(ours.hit_sound.view(), bare(stab.at("hit_sound")));
}

void expect_defaults(const data::ItemDefaults& ours, Components& components) {
  EXPECT_EQ(ours.rarity, named<data::ItemRarity>(components.take_name("rarity"), "common,uncommon,rare,epic"));
  EXPECT_EQ(ours.enchantability, components.take_number("enchantable", "value", 0));
  EXPECT_EQ(ours.use_cooldown_ticks, ticks(components.take_number("use_cooldown", "seconds", 0)));
  EXPECT_EQ(ours.flight_duration, components.take_number("fireworks", "flight_duration", 0));
  EXPECT_EQ(ours.potion_duration_scale, components.take_number("potion_duration_scale", "", 1));
  EXPECT_EQ(ours.glider, components.take("glider") != nullptr);
  EXPECT_EQ(ours.glint, components.take("enchantment_glint_override") != nullptr);
  EXPECT_EQ(ours.use_remainder, data::find_item(components.take_name("use_remainder", "id")).value_or(Item::air));
  EXPECT_EQ(ours.break_sound.view(), components.take_name("break_sound"));
  EXPECT_EQ(ours.jukebox_song.view(), components.take_name("jukebox_playable"));
  EXPECT_EQ(ours.trim_material.view(), components.take_name("provides_trim_material"));
  EXPECT_EQ(ours.banner_patterns.view(), components.take_name("provides_banner_patterns"));
  EXPECT_EQ(ours.instrument.view(), components.take_name("instrument"));
  EXPECT_EQ(ours.chicken_variant.view(), components.take_name("chicken/variant"));
  expect_modifiers(ours.modifiers, components.take("attribute_modifiers")->as_array());
  expect_set(ours.repaired_by, components.take("repairable", "items"));
  const auto* protection = components.take("death_protection");
  expect_effects(ours.death_protection,
                 protection != nullptr ? list(*protection, "death_effects") : std::span<const json::value>{});
  if (ours.resists) {
    expect_damage_tag(*ours.resists, *components.take("damage_resistant", "types"));
  }
  if (ours.dye) {
    EXPECT_EQ(*ours.dye, named<int>(components.take_name("dye"),
                                    "white,orange,magenta,light_blue,yellow,lime,pink,gray,light_gray,cyan,purple,"
                                    "blue,brown,green,red,black"));
  }
}

bool is_empty_or_zero(const json::value& value) {
  return value == json::object{} || value == json::array{} || value == 0;
}

TEST_F(GameReference, EveryDefaultComponent) {
  const std::set<std::string_view> compared_elsewhere{"entity_data", "item_name", "max_damage", "max_stack_size",
                                                      "tool"};
  const std::set<std::string_view> not_held{"block_state", "map_color", "pot_decorations"};
  for (const auto& entry : load("items")) {
    SCOPED_TRACE(entry.key());
    const auto item = data::find_item(entry.key()).value();
    Components components(entry.value().at("components"));
    EXPECT_EQ(data::name_of(item), components.take_name("item_model"));
    expect_defaults(data::defaults_of(item), components);
    components.expect("food", data::food_of(item));
    components.expect("consumable", data::consumable_of(item));
    components.expect("weapon", data::weapon_of(item));
    components.expect("equippable", data::equippable_of(item));
    components.expect("blocks_attacks", data::blocking_of(item));
    if (const auto* spear = data::spear_of(item)) {
      expect_spear(*spear, components);
    }
    for (const auto& [name, value] : components.left()) {
      EXPECT_TRUE(is_empty_or_zero(*value) || compared_elsewhere.contains(name) || not_held.contains(name)) << name;
    }
  }
}

}  // namespace
}  // namespace orrery::testing
