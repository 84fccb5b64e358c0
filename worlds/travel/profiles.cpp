#include "worlds/travel/profiles.hpp"

#include <algorithm>

#include "worlds/data/entity_names.hpp"

namespace orrery {
namespace {

template <class Component>
Component or_blank(const std::shared_ptr<const Component>& component) {
  return component ? *component : Component{};
}

}  // namespace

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
    // An older save may lack them.
    player.set(or_blank(player.hunger));
    player.set(or_blank(player.experience));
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
                        or_blank(player.ender_chest), or_blank(player.recipe_book), or_blank(player.hunger),
                        or_blank(player.experience), or_blank(player.effects),
                        player.respawn_point ? std::optional(*player.respawn_point) : std::nullopt});
  }
  player.set(Player{player.player->name, group, player.player->epoch});
  player.set(taken.abilities);
  player.set(taken.health);
  player.set(std::move(taken.inventory));
  player.set(std::move(taken.ender_chest));
  player.set(std::move(taken.recipe_book));
  player.set(taken.hunger);
  player.set(taken.experience);
  player.effects = taken.effects.active.empty() ? nullptr : std::make_shared<const Effects>(std::move(taken.effects));
  player.respawn_point = taken.respawn_point ? std::make_shared<const RespawnPoint>(*taken.respawn_point) : nullptr;
  player.condition = nullptr;
  player.set(OtherProfiles{std::move(profiles)});
}

}  // namespace orrery
