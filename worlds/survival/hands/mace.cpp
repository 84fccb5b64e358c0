#include "worlds/survival/hands/mace.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "worlds/cues/cues.hpp"
#include "worlds/data/attribute_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/model/animals.hpp"
#include "worlds/model/cue_kinds.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/living.hpp"
#include "worlds/model/player.hpp"
#include "worlds/projectiles/gust.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double least_smash_blocks = 1.5;
constexpr double heavy_smash_blocks = 5;
constexpr double density_per_block = 0.5;
constexpr double shock_radius_blocks = 3.5;
constexpr double shock_power = 0.7;
constexpr std::int32_t shock_particles = 750;
constexpr std::array wind_burst_strengths{1.2, 1.75, 2.2};

void send_shock(Tx& tx, EntityId player, EntityId target, bool heavy) {
  const Vec3 middle = tx.get<Body>(target).position;
  const Vec3 reach{shock_radius_blocks, shock_radius_blocks, shock_radius_blocks};
  for (const EntityId other : tx.entities_in(Box{middle, middle}.grown(reach))) {
    const Vec3 away = tx.get<Body>(other).position - middle;
    const double distance = std::sqrt(away.length_squared());
    const auto* tame = tx.find<Tame>(other);
    if (other == player || distance == 0 || distance >= shock_radius_blocks || !is_alive(tx, other) ||
        is_untouchable(tx, other) || (tame != nullptr && tame->owner == tx.get<Identity>(player).uuid)) {
      continue;
    }
    const double power = (shock_radius_blocks - distance) * shock_power * (heavy ? 2 : 1) *
                         (1 - attribute_of(tx, other, attributes::knockback_resistance));
    if (power > 0) {
      push(tx, other, {away.x * power / distance, shock_power, away.z * power / distance});
    }
  }
  show_spectacle(tx, Spectacle::mace_smashed, block_at(middle).below(), shock_particles);
}

}  // namespace

float smash_damage(const View& view, EntityId player, const ItemStack& weapon) {
  const double fallen = condition_of(view, player).fallen_blocks;
  if (weapon.item != items::mace || fallen <= least_smash_blocks || view.get<Stance>(player).gliding) {
    return 0;
  }
  // 4 for each of the first three blocks, 2 for each of the next five, and 1 for the rest.
  const double plain = fallen + std::min(fallen, 8.0) + 2 * std::min(fallen, 3.0);
  return static_cast<float>(plain + fallen * density_per_block * enchantment_level(weapon, "density"));
}

void finish_smash(Tx& tx, EntityId player, const ItemStack& mace, EntityId target) {
  const bool heavy = condition_of(tx, player).fallen_blocks > heavy_smash_blocks;
  const std::string_view on_ground = heavy ? "item.mace.smash_ground_heavy" : "item.mace.smash_ground";
  sound_for_all(tx, player, tx.get<Body>(target).on_ground ? on_ground : "item.mace.smash_air");
  set_condition(tx, player, &Condition::fallen_blocks, 0);
  push(tx, player, {0, 0.01 - tx.get<Body>(player).velocity.y, 0});
  send_shock(tx, player, target, heavy);
  if (const int level = std::min<int>(enchantment_level(mace, "wind_burst"), wind_burst_strengths.size()); level > 0) {
    release_gust(tx, tx.get<Body>(player).position, {shock_radius_blocks, wind_burst_strengths.at(level - 1)});
  }
}

}  // namespace orrery
