#include "worlds/raids/bar.hpp"

#include <algorithm>
#include <string>

#include "worlds/raids/raid.hpp"
#include "worlds/raids/waves.hpp"

namespace orrery {
namespace {

/// The title counts the raiders once there are no more than this.
constexpr std::size_t few_raiders = 2;

Text title_of(const Raid& raid) {
  if (raid.stage == RaidStage::won) {
    return translate("event.minecraft.raid.victory.full");
  }
  if (raid.stage == RaidStage::lost) {
    return translate("event.minecraft.raid.defeat.full");
  }
  Text title = translate("event.minecraft.raid");
  if (!raid.members.empty() && raid.members.size() <= few_raiders) {
    title.children = {literal(" - "), translate("event.minecraft.raid.raiders_remaining",
                                                {literal(std::to_string(raid.members.size()))})};
  }
  return title;
}

float progress_of(const Raid& raid) {
  if (raid.stage == RaidStage::gathering) {
    return static_cast<float>(raid.stage_ticks) / raid_gathering_ticks;
  }
  float health = 0;
  for (const RaidMember& member : raid.members) {
    health += member.health;
  }
  return raid.full_health > 0 ? health / raid.full_health : 0;
}

}  // namespace

LocalBar bar_of(const Raid& raid) {
  return {{title_of(raid), std::clamp(progress_of(raid), 0.0F, 1.0F), BossColor::red, BossStyle::notched_10},
          raid.center.center(),
          raid_range_blocks};
}

}  // namespace orrery
