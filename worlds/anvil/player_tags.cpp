#include "worlds/anvil/player_tags.hpp"

#include <set>

#include "worlds/anvil/entity_parts.hpp"
#include "worlds/anvil/upgrade/versions.hpp"
#include "worlds/data/recipes.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/travel/profiles.hpp"

namespace orrery::anvil {
namespace {

void copy_inventory(const Transcript& tags, Inventory& inventory) {
  // The game numbers the hotbar first.
  const auto carried =
      std::span(inventory.stacks).subspan(slots::first_storage, slots::off_hand - slots::first_storage);
  constexpr int hotbar_slots = slots::off_hand - slots::first_hotbar;
  std::rotate(carried.begin(), carried.end() - hotbar_slots, carried.end());
  tags.slots("Inventory", carried);
  std::rotate(carried.begin(), carried.begin() + hotbar_slots, carried.end());
  tags.number<std::int32_t>("SelectedItemSlot", inventory.selected, 0, hotbar_slots - 1);
  tags.within("equipment", [&inventory](const Transcript& worn) {
    int named = 1;
    for (const int slot : {slots::off_hand, slots::feet, slots::legs, slots::chest, slots::head}) {
      worn.stack(word_at(equipment_slot_names, named++), inventory.stacks[slot]);
    }
  });
}

/// The game's file has no place for what is on the cursor or in a crafting grid.
Inventory with_loose_stacks_put_away(Inventory inventory, Remarks& remarks) {
  std::vector<ItemStack> loose = inventory.bench;
  loose.push_back(inventory.cursor);
  loose.insert(loose.end(), inventory.stacks.begin() + slots::first_crafting, inventory.stacks.begin() + slots::head);
  std::erase_if(loose, [](const ItemStack& stack) { return stack.empty(); });
  for (int slot = slots::first_storage; slot <= slots::off_hand && !loose.empty(); ++slot) {
    if (inventory.stacks[slot].empty()) {
      inventory.stacks[slot] = loose.back();
      loose.pop_back();
    }
  }
  if (!loose.empty()) {
    remarks.add("left out: what a player with a full inventory had on the cursor or in a crafting grid",
                Remarks::many_places);
  }
  return inventory;
}

void copy_abilities(const Transcript& tags, Abilities& abilities) {
  const GameMode before = static_cast<GameMode>(std::clamp(tags.fields().whole("playerGameType", 0), 0, 3));
  tags.number<std::int32_t>("playerGameType", abilities.mode, 0, static_cast<double>(GameMode::spectator));
  const bool may_fly = abilities.mode == GameMode::creative || abilities.mode == GameMode::spectator;
  tags.within("abilities", [&](const Transcript& saved) {
    saved.flag("flying", abilities.flying);
    if (abilities.mode != before) {
      saved.tags().set("mayfly", flag_tag(may_fly));
      saved.tags().set("invulnerable", flag_tag(may_fly));
      saved.tags().set("instabuild", flag_tag(abilities.mode == GameMode::creative));
      saved.tags().set("mayBuild", flag_tag(abilities.mode <= GameMode::creative));
    }
  });
  abilities.flying = abilities.flying && may_fly;
}

/// Recipes that Orrery does not know stay in the tags.
void copy_recipes(const Transcript& book, RecipeBook& recipes) {
  std::set<data::RecipeId> listed;
  auto names = take_as<List>(book.tags(), "recipes");
  for (const Tag& name : names) {
    if (const auto* recipe = name.as<std::string>() != nullptr ? data::find_recipe(*name.as<std::string>()) : nullptr) {
      listed.insert(data::id_of(*recipe));
    }
  }
  for (const data::RecipeId known : recipes.known) {
    if (listed.insert(known).second) {
      names.push_back(name_tag(std::string_view(data::recipe(known).name)));
    }
  }
  recipes.known.assign(listed.begin(), listed.end());
  set_unless_empty(book.tags(), "recipes", std::move(names));
}

void copy_respawn_point(const Transcript& tags, EntityData& player, const Passage& passage) {
  RespawnPoint point = player.respawn_point ? *player.respawn_point : RespawnPoint{};
  std::string dimension(tags.reading() ? "overworld" : passage.dimension_of(point.world));
  if (dimension.empty()) {
    tags.tags().erase("respawn");
    return;
  }
  std::optional at = point.at;
  tags.within("respawn", [&](const Transcript& respawn) {
    respawn.name("dimension", dimension);
    respawn.position("pos", at);
    respawn.number<float>("yaw", point.rotation.yaw);
    respawn.number<float>("pitch", point.rotation.pitch, -90, 90);
    respawn.flag("forced", point.forced);
  });
  if (const WorldId world = passage.world_of(dimension); at && world != WorldId::none) {
    player.set(RespawnPoint{world, *at, point.rotation, point.forced});
  }
}

void copy_player(const Transcript& tags, EntityData& player, const Passage& passage) {
  constexpr auto required = Transcript::Presence::always;
  copy_common_parts(tags, player);
  tags.component(player.inventory, [&](Inventory& inventory) { copy_inventory(tags, inventory); }, required);
  tags.component(player.abilities, [&](Abilities& abilities) { copy_abilities(tags, abilities); }, required);
  tags.component(player.ender_chest, [&](EnderChest& chest) {
    chest.stacks.resize(EnderChest::slot_count);
    tags.slots("EnderItems", chest.stacks);
  });
  const auto copy_hunger = [&](Hunger& hunger) {
    tags.number<std::int32_t>("foodLevel", hunger.food, 0, full_food);
    tags.number<float>("foodSaturationLevel", hunger.saturation, 0, full_food);
    tags.number<float>("foodExhaustionLevel", hunger.exhaustion, 0);
    tags.number<std::int32_t>("foodTickTimer", hunger.ticks, 0, INT16_MAX);
  };
  tags.component(player.hunger, copy_hunger, required);
  const auto copy_experience = [&](Experience& experience) {
    tags.number<std::int32_t>("XpLevel", experience.level, 0, max_experience_level);
    tags.number<float>("XpP", experience.progress, 0, 1);
    tags.number<std::int32_t>("XpTotal", experience.total, 0);
    tags.number<std::int32_t>("XpSeed", experience.enchanting_seed);
  };
  tags.component(player.experience, copy_experience, required);
  tags.component(player.recipe_book, [&](RecipeBook& recipes) {
    tags.within("recipeBook", [&recipes](const Transcript& book) { copy_recipes(book, recipes); });
  });
  tags.mark("seenCredits", player.seen_credits);
  copy_respawn_point(tags, player, passage);
}

}  // namespace

ImportedPlayer read_player_tags(Compound tags, Uuid uuid, const Passage& passage, Remarks& remarks) {
  const Transcript transcript(tags, Transcript::Way::in, remarks);
  ImportedPlayer imported{{.world = passage.world_of(transcript.fields().name("Dimension", "overworld"))}};
  EntityData player = new_player(uuid);
  player.set(Player{std::string(Fields(tags.find("bukkit")).name("lastKnownName")), passage.world.group});
  if (!copy_body(transcript, player) || imported.record.world == WorldId::none) {
    remarks.add("changed: a player whose place did not come will start at the spawn");
    imported.record.world = WorldId::none;
  }
  copy_player(transcript, player, passage);
  auto ride = take_as<Compound>(tags, "RootVehicle");
  if (ride.get<Compound>("Entity") != nullptr && imported.record.world != WorldId::none) {
    read_entity(take_as<Compound>(ride, "Entity"), passage, remarks, imported.vehicle);
    if (const auto seat = uuid_in(ride.find("Attach"))) {
      player.set(Riding{passage.rename(*seat)});
    }
  }
  imported.record.entity = std::move(player);
  imported.kept = std::move(tags);
  return imported;
}

PlayerRecord with_imported_profile(PlayerRecord known, const PlayerRecord& imported) {
  EntityData& player = *known.entity;
  const Player present = *player.player;
  const std::string& group = imported.entity->player->group;
  // The imported player steps aside into the other group, and so leaves a profile.
  EntityData aside = *imported.entity;
  std::vector<Profile> others = player.other_profiles->profiles;
  std::erase_if(others, [&group](const Profile& profile) { return profile.group == group; });
  if (present.group == group || present.group.empty()) {
    aside.set(Player{present.name, group, present.epoch});
    aside.set(OtherProfiles{std::move(others)});
    aside.kept_values = player.kept_values;
    return {Owner::storage, imported.world, known.epoch, aside};
  }
  switch_profile(aside, present.group, GameMode::survival);
  others.push_back(aside.other_profiles->profiles.front());
  player.set(OtherProfiles{std::move(others)});
  return known;
}

bool has_profile_in(const EntityData& player, const std::string& group) {
  return player.player->group == group ||
         std::ranges::count(player.other_profiles->profiles, group, &Profile::group) > 0;
}

Compound write_player_tags(const PlayerRecord& record, Compound kept, const Passage& passage, Placement spawn,
                           Remarks& remarks) {
  EntityData player = *record.entity;
  switch_profile(player, passage.world.group, GameMode::survival);
  player.set(with_loose_stacks_put_away(*player.inventory, remarks));
  std::string_view dimension = passage.dimension_of(record.world);
  if (dimension.empty()) {
    dimension = passage.dimension_of(passage.world.id);
    player.set(Body{.position = spawn.position, .rotation = spawn.rotation});
  }
  Remarks none;
  const Transcript transcript(kept, Transcript::Way::out, none);
  copy_body(transcript, player);
  copy_player(transcript, player, passage);
  kept.set("UUID", uuid_tag(player.identity->uuid));
  kept.set("Dimension", name_tag(dimension));
  kept.set("DataVersion", {exported_version});
  // Paper would otherwise look for the world that the player was in when they were imported.
  for (const char* key : {"WorldUUIDLeast", "WorldUUIDMost"}) {
    kept.erase(key);
  }
  return kept;
}

}  // namespace orrery::anvil
