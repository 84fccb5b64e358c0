#include "worlds/survival/experience.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t levels_per_fanfare = 5;
constexpr std::int32_t loudest_fanfare_level = 30;

void store_experience(Tx& tx, EntityId player, const Experience& experience) {
  const std::int32_t before = experience_level(tx, player);
  tx.set(player, experience);
  if (experience.level / levels_per_fanfare > before / levels_per_fanfare) {
    const auto share = static_cast<float>(std::min(experience.level, loudest_fanfare_level)) / loudest_fanfare_level;
    sound_for_all(tx, player, "entity.player.levelup", 0.75F * share);
  }
}

}  // namespace

std::int32_t points_to_leave(std::int32_t level) {
  if (level >= 30) {
    return 112 + (level - 30) * 9;
  }
  return level >= 15 ? 37 + (level - 15) * 5 : 7 + level * 2;
}

void add_experience_points(Tx& tx, EntityId player, std::int32_t points) {
  Experience experience = tx.get<Experience>(player);
  experience.total =
      static_cast<std::int32_t>(std::clamp<std::int64_t>(std::int64_t{experience.total} + points, 0, INT32_MAX));
  // The bar is a float, so what it stands for is rounded, or the seventh of seven points might not fill it.
  std::int64_t held = std::llround(double{experience.progress} * points_to_leave(experience.level)) + points;
  while (held < 0 && experience.level > 0) {
    held += points_to_leave(--experience.level);
  }
  while (held >= points_to_leave(experience.level) && experience.level < max_experience_level) {
    held -= points_to_leave(experience.level++);
  }
  const double share = static_cast<double>(held) / points_to_leave(experience.level);
  experience.progress = static_cast<float>(std::clamp(share, 0.0, 1.0));
  store_experience(tx, player, experience);
}

void add_experience_levels(Tx& tx, EntityId player, std::int32_t levels) {
  Experience experience = tx.get<Experience>(player);
  const std::int64_t level = std::int64_t{experience.level} + levels;
  if (level < 0) {
    experience = {.enchanting_seed = experience.enchanting_seed};
  } else {
    experience.level = static_cast<std::int32_t>(std::min<std::int64_t>(level, max_experience_level));
  }
  store_experience(tx, player, experience);
}

void pay_for_enchanting(Tx& tx, EntityId player, std::int32_t levels) {
  add_experience_levels(tx, player, -levels);
  Experience experience = tx.get<Experience>(player);
  const std::uint64_t drawn = random_for(tx, "enchanting seed", player).next();
  experience.enchanting_seed = static_cast<std::int32_t>(combine(drawn, experience.enchanting_seed));
  tx.set(player, experience);
}

}  // namespace orrery
