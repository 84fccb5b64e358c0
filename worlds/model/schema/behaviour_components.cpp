#include "worlds/model/item_components.hpp"
#include "worlds/model/schema/builders.hpp"
#include "worlds/model/schema/component_shapes.hpp"

namespace orrery::schema {
namespace {

/// The weaker effects that wait under a stronger one. The game sets no limit, and itself puts none on an item.
constexpr int most_hidden_effects = 3;
constexpr double above_zero = std::numeric_limits<float>::min();

nbt::Tag icon_follows_particles(const nbt::Tag& value) {
  const auto* given = value.as<nbt::Compound>();
  if (given == nullptr || given->find("show_icon") != nullptr) {
    return value;
  }
  nbt::Compound fields = *given;
  const nbt::Tag* particles = given->find("show_particles");
  fields.set("show_icon", particles != nullptr ? *particles : nbt::Tag{1});
  return {std::move(fields)};
}

nbt::Tag list_of_one(const nbt::Tag& value) {
  return value.as<nbt::Compound>() != nullptr ? nbt::Tag{nbt::List{value}} : value;
}

bool is_not_empty(const nbt::Tag& value) {
  return !value.as<nbt::List>()->empty();
}

Shape consume_effect() {
  return variant("type",
                 {required("minecraft:apply_effects", record({required("effects", list(effect_instance())),
                                                              defaulted("probability", real(0, 1), {1})})),
                  required("minecraft:remove_effects", record({required("effects", entry_set("mob_effect"))})),
                  required("minecraft:clear_all_effects", record()),
                  required("minecraft:teleport_randomly", record({defaulted("diameter", real(above_zero), {16})})),
                  required("minecraft:play_sound", record({required("sound", sound())}))});
}

Shape consumable() {
  return record({
      defaulted("consume_seconds", real(0), {1.6F}),
      defaulted("animation", choice("none eat drink block bow trident crossbow spyglass toot_horn brush bundle spear"),
                {"eat"}),
      defaulted("sound", sound(), {"entity.generic.eat"}),
      flag_field("has_consume_particles", true),
      list_field("on_consume_effects", consume_effect()),
  });
}

Shape block_predicates() {
  const Shape property = pair_of(Kind::either, string(), record({maybe("min", string()), maybe("max", string())}));
  const Shape predicate = record({
      maybe("blocks", entry_set("block")),
      maybe("state", map(string(), property)),
      maybe("nbt", plain(Kind::data)),
      list_field("components", {}, 0),
      list_field("predicates", {}, 0),
  });
  return tested(respelt(list(predicate), list_of_one), is_not_empty, "at least one predicate");
}

Shape attribute_modifiers() {
  const Shape display = variant("type", {required("default", record()), required("hidden", record()),
                                         required("override", record({required("value", plain(Kind::text))}))});
  return list(record({
      required("type", entry("attribute")),
      required("id", plain(Kind::identifier)),
      required("amount", plain(Kind::wide_real)),
      required("operation", choice("add_value add_multiplied_base add_multiplied_total")),
      defaulted("slot", choice("any mainhand offhand hand feet legs chest head armor body saddle"), {"any"}),
      defaulted("display", display, {nbt::Compound({{"type", {std::string("default")}}})}),
  }));
}

Shape tool() {
  const Shape rule = record({required("blocks", entry_set("block")), maybe("speed", real(above_zero)),
                             maybe("correct_for_drops", plain(Kind::flag))});
  return record({required("rules", list(rule)), defaulted("default_mining_speed", real(), {1}),
                 defaulted("damage_per_block", whole(0), {1}), flag_field("can_destroy_blocks_in_creative", true)});
}

Shape attack_range() {
  return record({defaulted("min_reach", real(0, 64), {0}), defaulted("max_reach", real(0, 64), {3}),
                 defaulted("min_creative_reach", real(0, 64), {0}), defaulted("max_creative_reach", real(0, 64), {5}),
                 defaulted("hitbox_margin", real(0, 1), {0.3F}), defaulted("mob_factor", real(0, 2), {1})});
}

Shape equippable() {
  return record({
      required("slot", choice("mainhand feet legs chest head offhand body saddle")),
      defaulted("equip_sound", sound(), {"item.armor.equip_generic"}),
      maybe("asset_id", plain(Kind::identifier)),
      maybe("camera_overlay", plain(Kind::identifier)),
      maybe("allowed_entities", entry_set("entity_type")),
      flag_field("dispensable", true),
      flag_field("swappable", true),
      flag_field("damage_on_hurt", true),
      flag_field("equip_on_interact", false),
      flag_field("can_be_sheared", false),
      defaulted("shearing_sound", sound(), {"item.shears.snip"}),
  });
}

Shape blocks_attacks() {
  const Shape reduction =
      record({defaulted("horizontal_blocking_angle", real(above_zero), {90}), maybe("type", entry_set("damage_type")),
              required("base", real()), required("factor", real())});
  const Shape wear = record({required("threshold", real(0)), required("base", real()), required("factor", real())});
  const nbt::Tag in_full{nbt::Compound({{"threshold", {1}}, {"base", {0}}, {"factor", {1}}})};
  return record({
      defaulted("block_delay_seconds", real(0), {0}),
      defaulted("disable_cooldown_scale", real(0), {1}),
      defaulted("damage_reductions", list(reduction), list_of_one(in_full)),
      defaulted("item_damage", wear, in_full),
      maybe("bypassed_by", entry_set("damage_type")),
      maybe("block_sound", sound()),
      maybe("disabled_sound", sound()),
  });
}

Shape kinetic_weapon() {
  const Shape condition = record({required("max_duration_ticks", whole(0)), defaulted("min_speed", real(), {0}),
                                  defaulted("min_relative_speed", real(), {0})});
  return record({
      defaulted("contact_cooldown_ticks", whole(0), {10}),
      defaulted("delay_ticks", whole(0), {0}),
      maybe("dismount_conditions", condition),
      maybe("knockback_conditions", condition),
      maybe("damage_conditions", condition),
      defaulted("forward_movement", real(), {0}),
      defaulted("damage_multiplier", real(), {1}),
      maybe("sound", sound()),
      maybe("hit_sound", sound()),
  });
}

}  // namespace

Shape effect_instance() {
  Shape details;
  for (int depth = 0; depth <= most_hidden_effects; ++depth) {
    details = respelt(record({defaulted("amplifier", {Kind::byte, 0, 255}, {0}), defaulted("duration", whole(), {0}),
                              flag_field("ambient", false), flag_field("show_particles", true),
                              required("show_icon", plain(Kind::flag)), maybe("hidden_effect", details)}),
                      icon_follows_particles);
  }
  details.fields.insert(details.fields.begin(), required("id", entry("mob_effect")));
  return details;
}

std::vector<Field> behaviour_components() {
  const Shape enchantments = map(entry("enchantment"), whole(1, max_enchantment_level));
  return {
      {"max_stack_size", whole(1, largest_stack_size)},
      {"max_damage", whole(1)},
      {"damage", whole(0)},
      {"unbreakable", record()},
      {"repair_cost", whole(0)},
      {"repairable", record({required("items", entry_set("item"))})},
      {"break_sound", sound()},
      {"damage_resistant", record({required("types", entry_set("damage_type"))})},
      {"enchantable", record({required("value", whole(1))})},
      {"enchantments", enchantments},
      {"stored_enchantments", enchantments},
      {"attribute_modifiers", attribute_modifiers()},
      {"can_place_on", block_predicates()},
      {"can_break", block_predicates()},
      {"tool", tool()},
      {"food",
       record({required("nutrition", whole(0)), required("saturation", real()), flag_field("can_always_eat", false)})},
      {"consumable", consumable()},
      {"use_effects", record({flag_field("can_sprint", false), flag_field("interact_vibrations", true),
                              defaulted("speed_multiplier", real(0, 1), {0.2F})})},
      {"use_remainder", plain(Kind::stack)},
      {"use_cooldown",
       record({required("seconds", real(above_zero)), maybe("cooldown_group", plain(Kind::identifier))})},
      {"death_protection", record({list_field("death_effects", consume_effect())})},
      {"equippable", equippable()},
      {"glider", record()},
      {"weapon", record({defaulted("item_damage_per_attack", whole(0), {1}),
                         defaulted("disable_blocking_for_seconds", real(0), {0})})},
      {"damage_type", entry("damage_type")},
      {"minimum_attack_charge", real(0, 1)},
      {"attack_range", attack_range()},
      {"blocks_attacks", blocks_attacks()},
      {"piercing_weapon", record({flag_field("deals_knockback", true), flag_field("dismounts", false),
                                  maybe("sound", sound()), maybe("hit_sound", sound())})},
      {"kinetic_weapon", kinetic_weapon()},
      {"swing_animation",
       record({defaulted("type", choice("none whack stab"), {"whack"}), defaulted("duration", whole(1), {6})})},
      {"intangible_projectile", opaque(record())},
      // The game saves none of these, so no stack may have them.
      {"creative_slot_lock", {}},
      {"additional_trade_cost", {}},
      {"map_post_processing", {}},
  };
}

}  // namespace orrery::schema
