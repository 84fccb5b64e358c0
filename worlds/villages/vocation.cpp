#include "worlds/villages/vocation.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "worlds/cues/cues.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/villages/trading/stall.hpp"
#include "worlds/villages/trading/wares.hpp"

namespace orrery {
namespace {

constexpr std::array experience_to_leave_level{10, 70, 150, 250};
constexpr std::int32_t promotion_glow_ticks = 200;

/// The first whose word is in a biome's name gives its type; in any other biome it is `plains`.
constexpr std::array<std::pair<std::string_view, VillagerType>, 13> types_by_biome{{{"desert", VillagerType::desert},
                                                                                    {"badlands", VillagerType::desert},
                                                                                    {"jungle", VillagerType::jungle},
                                                                                    {"savanna", VillagerType::savanna},
                                                                                    {"snowy", VillagerType::snow},
                                                                                    {"frozen", VillagerType::snow},
                                                                                    {"ice_spikes", VillagerType::snow},
                                                                                    {"grove", VillagerType::snow},
                                                                                    {"jagged", VillagerType::snow},
                                                                                    {"swamp", VillagerType::swamp},
                                                                                    {"taiga", VillagerType::taiga},
                                                                                    {"windswept", VillagerType::taiga},
                                                                                    {"", VillagerType::plains}}};

}  // namespace

std::string_view name_of(Profession profession) {
  return names_of(profession).at(static_cast<std::size_t>(profession));
}

VillagerType local_type(const Mob& mob) {
  const std::string_view biome = data::name_of(biome_at(mob.tx, block_at(mob.position())));
  // These two have the word of a type that is not theirs.
  if (biome == "cherry_grove") {
    return VillagerType::plains;
  }
  if (biome == "mangrove_swamp") {
    return VillagerType::swamp;
  }
  return std::ranges::find_if(types_by_biome,
                              [biome](const auto& entry) { return biome.find(entry.first) != std::string_view::npos; })
      ->second;
}

Vocation vocation_of(const Mob& mob) {
  const auto* own = mob.tx.find<Vocation>(mob.id);
  return own != nullptr ? *own : Vocation{.type = local_type(mob)};
}

void take_up(const Mob& mob, Profession profession) {
  Vocation vocation = vocation_of(mob);
  vocation.profession = profession;
  mob.tx.set(mob.id, vocation);
  mob.tx.erase<Wares>(mob.id);
}

void resign_if_untried(const Mob& mob) {
  const Vocation vocation = vocation_of(mob);
  const auto* wares = mob.tx.find<Wares>(mob.id);
  if (vocation.profession != Profession::nitwit && vocation.level == 1 &&
      (wares == nullptr || wares->experience == 0) && customer_of(mob.tx, mob.id) == EntityId::none) {
    take_up(mob, Profession::none);
  }
}

bool is_promotion_due(std::int32_t level, std::int32_t experience) {
  return level >= 1 && level < Vocation::master_level && experience >= experience_to_leave_level.at(level - 1);
}

void promote_if_due(const Mob& mob) {
  Vocation vocation = vocation_of(mob);
  const auto* wares = mob.tx.find<Wares>(mob.id);
  if (wares == nullptr || !is_promotion_due(vocation.level, wares->experience) ||
      customer_of(mob.tx, mob.id) != EntityId::none) {
    return;
  }
  ++vocation.level;
  mob.tx.set(mob.id, vocation);
  add_trades(mob);
  add_effect(mob.tx, mob.id, {effects::regeneration, promotion_glow_ticks});
  show_status(mob.tx, mob.id, EntityStatus::pleased);
}

}  // namespace orrery
