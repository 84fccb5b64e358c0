#include "worlds/travel/profiles.hpp"

#include <algorithm>

#include "worlds/data/entity_names.hpp"

namespace orrery {

EntityData new_player(Uuid uuid) {
  EntityData player;
  player.set(Identity{entity_kinds::player, uuid});
  player.set(Body{});
  player.set(Player{});
  player.set(OtherProfiles{});
  return player;
}

void switch_profile(EntityData& player, const std::string& group, GameMode first_mode) {
  if (player.player->group == group) {
    return;
  }
  std::vector<Profile> profiles = player.other_profiles->profiles;
  Profile taken{.abilities = {first_mode, first_mode == GameMode::spectator}, .health = {player_max_health}};
  const auto kept = std::find_if(profiles.begin(), profiles.end(),
                                 [&group](const Profile& profile) { return profile.group == group; });
  if (kept != profiles.end()) {
    taken = std::move(*kept);
    profiles.erase(kept);
  }
  if (!player.player->group.empty()) {
    profiles.push_back({player.player->group, *player.abilities, *player.health, *player.inventory,
                        player.ender_chest ? *player.ender_chest : EnderChest{},
                        player.recipe_book ? *player.recipe_book : RecipeBook{}});
  }
  player.set(Player{player.player->name, group, player.player->epoch});
  player.set(taken.abilities);
  player.set(taken.health);
  player.set(std::move(taken.inventory));
  player.set(std::move(taken.ender_chest));
  player.set(std::move(taken.recipe_book));
  player.set(OtherProfiles{std::move(profiles)});
}

}  // namespace orrery
