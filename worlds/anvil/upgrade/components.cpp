#include "worlds/anvil/upgrade/parts.hpp"
#include "worlds/anvil/upgrade/upgrade.hpp"
#include "worlds/anvil/upgrade/versions.hpp"
#include "worlds/model/item_components.hpp"

namespace orrery::anvil {
namespace {

void upgrade_inner_values(Compound& components, int version) {
  for (const char* name : {"minecraft:custom_name", "minecraft:item_name", "minecraft:lore"}) {
    upgrade_texts(components, name, version);
  }
  for (const char* name : {"minecraft:bundle_contents", "minecraft:charged_projectiles", "minecraft:use_remainder"}) {
    upgrade_stacks(components, name, version);
  }
  for_each_compound(components, "minecraft:written_book_content", [version](Compound& book) {
    for_each_compound(book, "pages", [version](Compound& page) {
      upgrade_texts(page, "raw", version);
      upgrade_texts(page, "filtered", version);
    });
  });
  for_each_compound(components, "minecraft:container",
                    [version](Compound& slot) { upgrade_stacks(slot, "item", version); });
  const auto upgrade_creature = [version](Compound& entity) { upgrade_entity(entity, version); };
  for_each_compound(components, "minecraft:entity_data", upgrade_creature);
  for_each_compound(components, "minecraft:bees",
                    [&](Compound& bee) { for_each_compound(bee, "entity_data", upgrade_creature); });
  for_each_compound(components, "minecraft:block_entity_data",
                    [version](Compound& data) { upgrade_block_entity(data, version); });
}

/// What hid a component's tooltip was a field of the component, whose value was then another.
void gather_tooltips(Compound& components) {
  List hidden;
  for (const auto& [name, value_key] : KeyPairs{{"enchantments", "levels"},
                                                {"stored_enchantments", "levels"},
                                                {"attribute_modifiers", "modifiers"},
                                                {"dyed_color", "rgb"},
                                                {"can_break", "predicates"},
                                                {"can_place_on", "predicates"},
                                                {"jukebox_playable", "song"},
                                                {"unbreakable", ""},
                                                {"trim", ""}}) {
    auto* fields = edit_as<Compound>(components, with_namespace(name));
    if (fields == nullptr) {
      continue;
    }
    if (!Fields(fields).flag("show_in_tooltip", true)) {
      hidden.push_back(name_tag(name));
    }
    fields->erase("show_in_tooltip");
    move_entry(*fields, value_key, components, with_namespace(name));
  }
  if (take(components, "minecraft:hide_additional_tooltip")) {
    for (const char* name :
         {"banner_patterns", "bees", "block_entity_data", "bundle_contents", "charged_projectiles", "container",
          "fireworks", "instrument", "map_id", "potion_contents", "written_book_content"}) {
      if (find_named(components, name) != nullptr) {
        hidden.push_back(name_tag(name));
      }
    }
  }
  Compound display;
  set_unless_empty(display, "hidden_components", std::move(hidden));
  if (take(components, "minecraft:hide_tooltip")) {
    display.set("hide_tooltip", flag_tag(true));
  }
  set_unless_empty(components, "minecraft:tooltip_display", std::move(display));
}

void split_food(Compound& components, int version) {
  auto* food = edit_as<Compound>(components, "minecraft:food");
  if (food == nullptr) {
    return;
  }
  for_each_compound(*food, "effects", [](Compound& chance) {
    chance.set("effects", {List{take(chance, "effect").value_or(Tag{})}});
    chance.set("type", name_tag("apply_effects"));
  });
  Compound consumable;
  move_entries(*food, consumable, {{"eat_seconds", "consume_seconds"}, {"effects", "on_consume_effects"}});
  upgrade_stacks(*food, "using_converts_to", version);
  move_entry(*food, "using_converts_to", components, "minecraft:use_remainder");
  components.set("minecraft:consumable", {std::move(consumable)});
}

void reshape_components(Compound& components, int version) {
  if (version < since::tooltip_display) {
    gather_tooltips(components);
  }
  if (version < since::consumables) {
    split_food(components, version);
  }
  for_each_compound(components, "minecraft:attribute_modifiers", [version](Compound& modifier) {
    upgrade_modifier(modifier, version);
    modifier.set("type", present_attribute(Fields(&modifier).name("type")));
  });
  if (take(components, "minecraft:fire_resistant")) {
    components.set("minecraft:damage_resistant", {compound({{"types", {"#minecraft:is_fire"}}})});
  }
  if (const auto* model = components.get<std::int32_t>("minecraft:custom_model_data")) {
    const Tag number{static_cast<float>(*model)};
    components.set("minecraft:custom_model_data", {compound({{"floats", {List{number}}}})});
  }
  for_each_compound(components, "minecraft:lock", [version](Compound& lock) {
    for_each_compound(lock, "components", [version](Compound& asked) { upgrade_components(asked, version); });
  });
  if (const auto* name = components.get<std::string>("minecraft:lock")) {
    set_unless_empty(components, "minecraft:lock", lock_from_name(*name));
  }
  for_each_compound(components, "minecraft:equippable",
                    [](Compound& worn) { rename_entries(worn, {{"model", "asset_id"}}); });
}

/// The game's name for a number of a component that is a choice.
void set_numbered_choice(Compound& components, std::string_view name, std::uint32_t number) {
  std::int32_t place = 0;
  for (const schema::Field& choice : find_component_shape(name)->fields) {
    if (std::cmp_equal(choice.number.value_or(place++), number)) {
      components.set(with_namespace(name), {std::string(choice.name)});
    }
  }
}

/// The looks of a caught animal or of a painting were part of its data.
void lift_variants(Compound& components, std::string_view item) {
  if (item == "painting" && Fields(components.find("minecraft:entity_data")).find("variant") != nullptr) {
    auto painting = take_as<Compound>(components, "minecraft:entity_data");
    move_entry(painting, "variant", components, "minecraft:painting/variant");
  }
  auto caught = take_as<Compound>(components, "minecraft:bucket_entity_data");
  if (const int variant = Fields(&caught).whole("Variant", 0); item == "axolotl_bucket" && take(caught, "Variant")) {
    set_numbered_choice(components, "axolotl/variant", variant);
  }
  if (const std::uint32_t looks = Fields(&caught).whole("BucketVariantTag", 0); take(caught, "BucketVariantTag")) {
    set_numbered_choice(components, "tropical_fish/pattern", looks & 0xffffU);
    set_numbered_choice(components, "tropical_fish/base_color", looks >> 16U & 0xffU);
    set_numbered_choice(components, "tropical_fish/pattern_color", looks >> 24U);
  }
  move_entry(caught, "type", components, "minecraft:salmon/size");
  set_unless_empty(components, "minecraft:bucket_entity_data", std::move(caught));
}

}  // namespace

void upgrade_components(Compound& components, int version) {
  upgrade_inner_values(components, version);
  if (version < since::plain_positions) {
    reshape_components(components, version);
  }
}

void upgrade_stack(Compound& stack, int version) {
  const std::string item(present_name(Fields(&stack).name("id"), version));
  if (item.empty()) {
    return;
  }
  stack.set("id", name_tag(item));
  auto components = take_as<Compound>(stack, "components");
  if (version < since::components) {
    stack.set("count", {Fields(&stack).whole("Count", 1)});
    stack.erase("Count");
    components = components_from_tag(item, take_as<Compound>(stack, "tag"), version);
  } else {
    upgrade_components(components, version);
  }
  if (version < since::plain_positions) {
    lift_variants(components, item);
  }
  set_unless_empty(stack, "components", std::move(components));
}

void upgrade_stacks(Compound& owner, std::string_view key, int version) {
  for_each_compound(owner, key, [version](Compound& stack) { upgrade_stack(stack, version); });
  // An empty place was once written as air, or as an empty compound.
  if (const Fields single(owner.find(key)); single && single.name("id", "air") == "air") {
    owner.erase(key);
  }
}

}  // namespace orrery::anvil
