#include "worlds/anvil/upgrade/parts.hpp"
#include "worlds/anvil/upgrade/upgrade.hpp"
#include "worlds/anvil/upgrade/versions.hpp"

namespace orrery::anvil {
namespace {

Tag single_item(std::string_view item) {
  return {compound({{"id", name_tag(item)}, {"count", {1}}})};
}

/// Boats and thrown potions have since been split into several kinds.
std::string present_kind(Compound& entity, int version) {
  std::string kind(Fields(&entity).name("id"));
  if (version < since::boat_kinds && is_among(kind, "boat chest_boat")) {
    const auto wood = take_as<std::string>(entity, "Type");
    return wood == "bamboo" ? (kind == "boat" ? "bamboo_raft" : "bamboo_chest_raft")
                            : (wood.empty() ? "oak" : wood) + '_' + kind;
  }
  if (version < since::plain_positions && kind == "potion") {
    return Fields(entity.find("Item")).name("id") == "lingering_potion" ? "lingering_potion" : "splash_potion";
  }
  return kind;
}

void upgrade_held_values(Compound& entity, int version) {
  for (const char* key : {"Item", "item", "Items", "Inventory", "EnderItems", "HandItems", "ArmorItems", "ArmorItem",
                          "DecorItem", "SaddleItem", "body_armor_item", "FireworksItem", "Trident", "weapon"}) {
    upgrade_stacks(entity, key, version);
  }
  for_each_compound(entity, "equipment", [version](Compound& equipment) {
    for (const char* slot : {"mainhand", "offhand", "feet", "legs", "chest", "head", "body", "saddle"}) {
      upgrade_stacks(equipment, slot, version);
    }
  });
  for_each_compound(entity, "Offers", [version](Compound& offers) {
    for_each_compound(offers, "Recipes", [version](Compound& trade) {
      for (const char* key : {"buy", "buyB", "sell"}) {
        upgrade_stacks(trade, key, version);
      }
    });
  });
  for (const char* key : {"BlockState", "block_state", "carriedBlockState", "DisplayState", "inBlockState"}) {
    for_each_compound(entity, key, [version](Compound& state) { upgrade_block_state(state, version); });
  }
  for (const char* key : {"CustomName", "LastOutput", "text"}) {
    upgrade_texts(entity, key, version);
  }
  upgrade_held_entities(entity, version);
  for_each_compound(entity, "TileEntityData", [version](Compound& data) { upgrade_block_entity(data, version); });
  for (const char* key : {"Passengers", "ShoulderEntityLeft", "ShoulderEntityRight", "ender_pearls"}) {
    for_each_compound(entity, key, [version](Compound& inner) { upgrade_entity(inner, version); });
  }
}

/// From a list with a place for each of the slots.
void move_slots(Compound& entity, std::string_view key, std::string_view slots, Compound& to) {
  int index = 0;
  for (Tag& value : take_as<List>(entity, key)) {
    const std::string_view slot = word_at(slots, index++);
    if (!slot.empty() && (value.as<Compound>() == nullptr || Fields(&value).name("id", "air") != "air")) {
      to.set(std::string(slot), std::move(value));
    }
  }
}

void gather_equipment(Compound& entity, std::string_view kind) {
  auto equipment = take_as<Compound>(entity, "equipment");
  auto chances = take_as<Compound>(entity, "drop_chances");
  move_slots(entity, "HandItems", "mainhand offhand", equipment);
  move_slots(entity, "ArmorItems", "feet legs chest head", equipment);
  move_slots(entity, "HandDropChances", "mainhand offhand", chances);
  move_slots(entity, "ArmorDropChances", "feet legs chest head", chances);
  if (entity.find("ArmorItem") != nullptr) {
    // A horse's armour was in its chest slot too.
    equipment.erase("chest");
  }
  move_entries(entity, equipment,
               {{"ArmorItem", "body"}, {"DecorItem", "body"}, {"body_armor_item", "body"}, {"SaddleItem", "saddle"}});
  move_entry(entity, "body_armor_drop_chance", chances, "body");
  if (is_among(kind, "pig strider") && Fields(&entity).flag("Saddle", false)) {
    equipment.set("saddle", single_item("saddle"));
  }
  entity.erase("Saddle");
  set_unless_empty(entity, "equipment", std::move(equipment));
  set_unless_empty(entity, "drop_chances", std::move(chances));
}

void upgrade_attributes(Compound& entity, int version) {
  rename_entries(entity, {{"Attributes", "attributes"}});
  for_each_compound(entity, "attributes", [version](Compound& attribute) {
    rename_entries(attribute, {{"Name", "id"}, {"Base", "base"}, {"Modifiers", "modifiers"}});
    attribute.set("id", present_attribute(Fields(&attribute).name("id")));
    for_each_compound(attribute, "modifiers", [version](Compound& modifier) { upgrade_modifier(modifier, version); });
  });
}

void upgrade_places(Compound& entity) {
  for (const auto& [key, new_key] : KeyPairs{{"Leash", "leash"},
                                             {"FlowerPos", "flower_pos"},
                                             {"HivePos", "hive_pos"},
                                             {"BeamTarget", "beam_target"},
                                             {"PatrolTarget", "patrol_target"},
                                             {"WanderTarget", "wander_target"}}) {
    upgrade_position(entity, key, new_key);
  }
  for (const auto& [prefix, new_key] : KeyPairs{{"Tile", "block_pos"},
                                                {"Sleeping", "sleeping_pos"},
                                                {"HomePos", "home_pos"},
                                                {"Bound", "bound_pos"},
                                                {"A", "anchor_pos"}}) {
    gather_position(entity, prefix, new_key);
  }
}

void upgrade_by_kind(Compound& entity, std::string_view kind, int version) {
  const Fields fields(&entity);
  if (kind == "painting") {
    rename_entries(entity, {{"Motive", "variant"}, {"Facing", "facing"}});
  } else if (const int coat = fields.whole("CatType", 0); kind == "cat" && take(entity, "CatType")) {
    constexpr std::string_view coats =
        "tabby black red siamese british_shorthair calico persian ragdoll white jellie all_black";
    entity.set("variant", name_tag(word_at(coats, std::clamp(coat, 0, 10))));
  } else if (is_among(kind, "tnt tnt_minecart")) {
    rename_entries(entity, {{"Fuse", "fuse"}, {"TNTFuse", "fuse"}});
  } else if (is_among(kind, "arrow spectral_arrow trident") && version < since::components) {
    rename_entries(entity, {{"Trident", "item"}});
    if (Compound potion = take_potion_contents(entity, version); !potion.entries().empty()) {
      entity.set("item", single_item("tipped_arrow"));
      inside(inside(entity, "item"), "components").set("minecraft:potion_contents", {std::move(potion)});
    } else if (entity.find("item") == nullptr) {
      entity.set("item", single_item(kind));
    }
  } else if (kind == "area_effect_cloud" && version < since::components) {
    rename_entries(
        entity,
        {{"Effects", "CustomPotionEffects"}, {"effects", "CustomPotionEffects"}, {"Color", "CustomPotionColor"}});
    set_unless_empty(entity, "potion_contents", take_potion_contents(entity, version));
  } else if (is_among(kind, "donkey mule llama trader_llama") && version < since::pack_slots_from_zero) {
    for_each_compound(entity, "Items", [](Compound& stack) {
      stack.set("Slot", {static_cast<std::int8_t>(std::max(Fields(&stack).whole("Slot", 0), 2) - 2)});
    });
  } else if (kind == "wolf" && version < since::hardy_wolves) {
    for_each_compound(entity, "attributes", [&entity](Compound& attribute) {
      if (Fields(&attribute).name("id") == "max_health" && Fields(&attribute).number("base", 0) == 20) {
        attribute.set("base", {40.0});
        for_each_tag(entity, "Health",
                     [](Tag& health) { health = {health.as<float>() != nullptr ? *health.as<float>() * 2 : 40.0F}; });
      }
    });
  }
}

}  // namespace

void upgrade_entity(Compound& entity, int version) {
  const std::string kind = present_kind(entity, version);
  if (!kind.empty()) {
    entity.set("id", name_tag(kind));
  }
  upgrade_held_values(entity, version);
  if (version < since::finalized_villagers && is_among(kind, "villager zombie_villager") &&
      entity.find("VillagerData") != nullptr) {
    entity.set("VillagerDataFinalized", flag_tag(true));
  }
  if (version >= since::plain_positions) {
    return;
  }
  rename_entries(entity, {{"ActiveEffects", "active_effects"}});
  for_each_compound(entity, "active_effects", [version](Compound& effect) { upgrade_effect(effect, version); });
  if (const double fallen = Fields(&entity).number("FallDistance", 0); take(entity, "FallDistance")) {
    entity.set("fall_distance", {fallen});
  }
  gather_equipment(entity, kind);
  upgrade_attributes(entity, version);
  upgrade_places(entity);
  upgrade_by_kind(entity, kind, version);
}

void upgrade_player(Compound& player, int version) {
  upgrade_entity(player, version);
  for_each_compound(player, "RootVehicle", [version](Compound& ride) {
    for_each_compound(ride, "Entity", [version](Compound& vehicle) { upgrade_entity(vehicle, version); });
  });
  if (version < since::plain_positions) {
    constexpr int first_armour_slot = 100;
    constexpr int off_hand_slot = -106;
    List carried;
    for (Tag& stack : take_as<List>(player, "Inventory")) {
      const std::int64_t slot = Fields(&stack).whole("Slot", 0);
      if (const auto worn =
              slot == off_hand_slot ? "offhand" : word_at("feet legs chest head", slot - first_armour_slot);
          !worn.empty()) {
        std::get<Compound>(stack.value).erase("Slot");
        inside(player, "equipment").set(std::string(worn), std::move(stack));
      } else {
        carried.push_back(std::move(stack));
      }
    }
    player.set("Inventory", {std::move(carried)});
    gather_position(player, "Spawn", "SpawnPos");
    Compound respawn;
    move_entries(
        player, respawn,
        {{"SpawnPos", "pos"}, {"SpawnDimension", "dimension"}, {"SpawnAngle", "angle"}, {"SpawnForced", "forced"}});
    if (respawn.find("pos") != nullptr) {
      player.set("respawn", {std::move(respawn)});
    }
  }
  if (version < since::spawn_pitch) {
    for_each_compound(player, "respawn", [](Compound& respawn) { rename_entries(respawn, {{"angle", "yaw"}}); });
  }
}

}  // namespace orrery::anvil
