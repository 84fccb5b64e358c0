#include "worlds/anvil/upgrade/parts.hpp"
#include "worlds/anvil/upgrade/upgrade.hpp"
#include "worlds/anvil/upgrade/versions.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/items.hpp"

namespace orrery::anvil {
namespace {

/// Each step moves what it knows from the tag to the components, whose names have no namespace until the end.
struct OldItem {
  std::string_view name;
  Compound tag;
  int version;
  Compound components;
};

void convert_enchantments(OldItem& item, std::string_view key, std::string_view component) {
  constexpr int highest_level = 255;
  Compound levels;
  const auto listed = take_as<List>(item.tag, key);
  for (const Tag& entry : listed) {
    const std::string_view name = Fields(&entry).name("id");
    if (const int level = Fields(&entry).whole("lvl", 0); level > 0 && !name.empty()) {
      levels.set(with_namespace(name == "sweeping" ? "sweeping_edge" : name), {std::min(level, highest_level)});
    }
  }
  if (!listed.empty() && levels.entries().empty()) {
    item.components.set("enchantment_glint_override", flag_tag(true));
  }
  set_unless_empty(item.components, component, std::move(levels));
}

void convert_looks(OldItem& item) {
  auto display = take_as<Compound>(item.tag, "display");
  upgrade_texts(display, "Name", item.version);
  upgrade_texts(display, "Lore", item.version);
  const bool is_given_name = Fields(display.find("Name")).name("translate") == "block.minecraft.ominous_banner" ||
                             Fields(display.find("Name")).name("translate").starts_with("filled_map.");
  move_entries(display, item.components,
               {{"Name", is_given_name ? "item_name" : "custom_name"},
                {"Lore", "lore"},
                {"color", "dyed_color"},
                {"MapColor", "map_color"}});
  set_unless_empty(item.tag, "display", std::move(display));
  if (const auto model = take(item.tag, "CustomModelData")) {
    const Tag number{static_cast<float>(nbt::whole_number(*model).value_or(0))};
    item.components.set("custom_model_data", {compound({{"floats", {List{number}}}})});
  }
  constexpr std::string_view hidden_by_bit =
      "enchantments attribute_modifiers unbreakable can_break can_place_on stored_enchantments dyed_color trim";
  const auto flags = static_cast<unsigned>(Fields(&item.tag).whole("HideFlags", 0));
  item.tag.erase("HideFlags");
  List hidden;
  for (unsigned bit = 0; !word_at(hidden_by_bit, bit).empty(); ++bit) {
    if ((flags >> bit & 1U) != 0) {
      hidden.push_back(name_tag(word_at(hidden_by_bit, bit)));
    }
  }
  if (!hidden.empty()) {
    item.components.set("tooltip_display", {compound({{"hidden_components", {std::move(hidden)}}})});
  }
}

void convert_powers(OldItem& item) {
  if (const auto unbreakable = take(item.tag, "Unbreakable");
      unbreakable && nbt::number(*unbreakable).value_or(0) != 0) {
    item.components.set("unbreakable", {Compound()});
  }
  for (const auto& [key, component] : KeyPairs{{"Damage", "damage"}, {"RepairCost", "repair_cost"}}) {
    if (const int number = Fields(&item.tag).whole(key, 0); take(item.tag, key) && number > 0) {
      item.components.set(std::string(component), {number});
    }
  }
  convert_enchantments(item, "Enchantments", "enchantments");
  convert_enchantments(item, "StoredEnchantments", "stored_enchantments");
  for_each_compound(item.tag, "AttributeModifiers", [&item](Compound& modifier) {
    upgrade_modifier(modifier, item.version);
    modifier.set("type", present_attribute(take_as<std::string>(modifier, "AttributeName")));
    rename_entries(modifier, {{"Slot", "slot"}});
  });
  set_unless_empty(item.components, "attribute_modifiers", take_as<List>(item.tag, "AttributeModifiers"));
  for (const auto& [key, component] : KeyPairs{{"CanDestroy", "can_break"}, {"CanPlaceOn", "can_place_on"}}) {
    for_each_tag(item.tag, key, [&item](Tag& block) {
      const std::string written = block.as<std::string>() != nullptr ? *block.as<std::string>() : "";
      const std::string_view name = std::string_view(written).substr(0, written.find_first_of("[{"));
      block = {compound({{"blocks", {std::string(present_name(without_namespace(name), item.version))}}})};
    });
    set_unless_empty(item.components, component, take_as<List>(item.tag, key));
  }
}

void convert_book(OldItem& item) {
  if (item.name == "written_book") {
    upgrade_texts(item.tag, "pages", item.version);
  }
  for_each_tag(item.tag, "pages", [](Tag& page) { page = {compound({{"raw", page}})}; });
  Compound content;
  move_entry(item.tag, "pages", content, "pages");
  if (item.name == "written_book") {
    content.set("title", {compound({{"raw", {take_as<std::string>(item.tag, "title")}}})});
    content.set("author", {take_as<std::string>(item.tag, "author")});
    move_entries(item.tag, content, {{"generation", "generation"}, {"resolved", "resolved"}});
  }
  for (const char* filtered : {"filtered_pages", "filtered_title"}) {
    item.tag.erase(filtered);
  }
  set_unless_empty(item.components, std::string(item.name) + "_content", std::move(content));
}

void convert_explosion(Compound& explosion) {
  const int shape = Fields(&explosion).whole("Type", 0);
  explosion.erase("Type");
  explosion.set("shape", {std::string(word_at("small_ball large_ball star creeper burst", std::clamp(shape, 0, 4)))});
  rename_entries(
      explosion,
      {{"Colors", "colors"}, {"FadeColors", "fade_colors"}, {"Trail", "has_trail"}, {"Flicker", "has_twinkle"}});
}

void convert_fireworks(OldItem& item) {
  for_each_compound(item.tag, "Explosion", convert_explosion);
  for_each_compound(item.tag, "Fireworks", [](Compound& fireworks) {
    for_each_compound(fireworks, "Explosions", convert_explosion);
    rename_entries(fireworks, {{"Explosions", "explosions"}, {"Flight", "flight_duration"}});
  });
  move_entries(item.tag, item.components, {{"Explosion", "firework_explosion"}, {"Fireworks", "fireworks"}});
}

void convert_guides(OldItem& item) {
  constexpr std::string_view marks =
      "player frame red_marker blue_marker target_x target_point player_off_map player_off_limits mansion monument "
      "banner_white banner_orange banner_magenta banner_light_blue banner_yellow banner_lime banner_pink banner_gray "
      "banner_light_gray banner_cyan banner_purple banner_blue banner_brown banner_green banner_red banner_black red_x "
      "village_desert village_plains village_savanna village_snowy village_taiga jungle_temple swamp_hut";
  Compound decorations;
  for_each_compound(item.tag, "Decorations", [&](Compound& mark) {
    mark.set("type", name_tag(word_at(marks, Fields(&mark).whole("type", 0))));
    rename_entries(mark, {{"rot", "rotation"}});
    const auto id = take_as<std::string>(mark, "id");
    decorations.set(id, {std::move(mark)});
  });
  item.tag.erase("Decorations");
  set_unless_empty(item.components, "map_decorations", std::move(decorations));
  move_entry(item.tag, "map", item.components, "map_id");
  Compound tracker;
  if (item.tag.find("LodestonePos") != nullptr) {
    upgrade_position(item.tag, "LodestonePos", "LodestonePos");
    move_entries(item.tag, inside(tracker, "target"), {{"LodestonePos", "pos"}, {"LodestoneDimension", "dimension"}});
  }
  move_entry(item.tag, "LodestoneTracked", tracker, "tracked");
  set_unless_empty(item.components, "lodestone_tracker", std::move(tracker));
}

void convert_creature(OldItem& item) {
  if (item.name.ends_with("_bucket")) {
    Compound caught;
    for (const char* key : {"NoAI", "Silent", "NoGravity", "Glowing", "Invulnerable", "Health", "Age", "Variant",
                            "HuntingCooldown", "BucketVariantTag"}) {
      move_entry(item.tag, key, caught, key);
    }
    set_unless_empty(item.components, "bucket_entity_data", std::move(caught));
  }
  for_each_compound(item.tag, "EntityTag", [&item](Compound& entity) {
    if (entity.find("id") == nullptr) {
      entity.set("id", name_tag(item.name.substr(0, item.name.find("_spawn_egg"))));
    }
    upgrade_entity(entity, item.version);
  });
  move_entry(item.tag, "EntityTag", item.components, "entity_data");
}

void convert_block_entity(OldItem& item) {
  auto data = take_as<Compound>(item.tag, "BlockEntityTag");
  if (data.entries().empty()) {
    return;
  }
  const auto block = data::block_placed_by(data::find_item(item.name).value_or(Item::air));
  const auto kind = block ? data::block_entity_kind(*block) : std::nullopt;
  data.set("id", name_tag(kind ? data::name_of(*kind) : "banner"));
  upgrade_block_entity(data, item.version);
  List slots;
  for_each_compound(data, "Items", [&slots](Compound& stack) {
    const std::int32_t slot = Fields(&stack).whole("Slot", 0);
    stack.erase("Slot");
    slots.push_back({compound({{"slot", {slot}}})});
    std::get<Compound>(slots.back().value).set("item", {std::move(stack)});
  });
  data.erase("Items");
  set_unless_empty(item.components, "container", std::move(slots));
  if (const auto color = take(data, "Base")) {
    item.components.set("base_color", dye_numbered(static_cast<int>(nbt::whole_number(*color).value_or(0))));
  }
  if (data.find("LootTable") != nullptr) {
    move_entries(data, inside(item.components, "container_loot"),
                 {{"LootTable", "loot_table"}, {"LootTableSeed", "seed"}});
  }
  // The item's own name comes later, and takes the place of this one.
  move_entries(data, item.components,
               {{"CustomName", "custom_name"},
                {"lock", "lock"},
                {"patterns", "banner_patterns"},
                {"sherds", "pot_decorations"},
                {"bees", "bees"},
                {"profile", "profile"},
                {"note_block_sound", "note_block_sound"}});
  if (kind && data.entries().size() > 1) {
    item.components.set("block_entity_data", {std::move(data)});
  }
}

void convert_by_kind(OldItem& item) {
  if (is_among(item.name, "written_book writable_book")) {
    convert_book(item);
  } else if (is_among(item.name, "filled_map compass")) {
    convert_guides(item);
  } else if (item.name.starts_with("firework_")) {
    convert_fireworks(item);
  } else if (is_among(item.name, "potion splash_potion lingering_potion tipped_arrow")) {
    set_unless_empty(item.components, "potion_contents", take_potion_contents(item.tag, item.version));
  } else if (is_among(item.name, "crossbow bundle")) {
    const bool is_bundle = item.name == "bundle";
    const char* key = is_bundle ? "Items" : "ChargedProjectiles";
    upgrade_stacks(item.tag, key, item.version);
    item.tag.erase("Charged");
    set_unless_empty(item.components, is_bundle ? "bundle_contents" : "charged_projectiles",
                     take_as<List>(item.tag, key));
  } else if (item.name == "suspicious_stew") {
    for_each_compound(item.tag, "Effects", [&item](Compound& effect) {
      rename_entries(effect, {{"EffectId", "Id"}, {"EffectDuration", "Duration"}});
      upgrade_effect(effect, item.version);
    });
    move_entries(item.tag, item.components,
                 {{"Effects", "suspicious_stew_effects"}, {"effects", "suspicious_stew_effects"}});
  } else if (auto owner = item.name == "player_head" ? take(item.tag, "SkullOwner") : std::nullopt) {
    item.components.set("profile", profile_from_owner(std::move(*owner)));
  }
}

}  // namespace

Compound components_from_tag(std::string_view item, Compound tag, int version) {
  OldItem old{item, std::move(tag), version};
  for (const auto step : {convert_block_entity, convert_looks, convert_powers, convert_creature, convert_by_kind}) {
    step(old);
  }
  move_entries(old.tag, old.components,
               {{"Trim", "trim"},
                {"instrument", "instrument"},
                {"Recipes", "recipes"},
                {"DebugProperty", "debug_stick_state"},
                {"BlockStateTag", "block_state"}});
  set_unless_empty(old.components, "custom_data", std::move(old.tag));
  Compound named;
  while (!old.components.entries().empty()) {
    const std::string name = old.components.entries().front().name;
    move_entry(old.components, name, named, with_namespace(name));
  }
  return named;
}

}  // namespace orrery::anvil
