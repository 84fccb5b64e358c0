#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "runtime/base/uuid.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/model/text.hpp"

namespace orrery {

// In the order of the game's ids, with the names that commands use.

enum class BossColor : std::uint8_t { pink, blue, red, green, yellow, purple, white };

constexpr std::array<std::string_view, 7> names_of(BossColor /*tag*/) {
  return {"pink", "blue", "red", "green", "yellow", "purple", "white"};
}

enum class BossStyle : std::uint8_t { progress, notched_6, notched_10, notched_12, notched_20 };

constexpr std::array<std::string_view, 5> names_of(BossStyle /*tag*/) {
  return {"progress", "notched_6", "notched_10", "notched_12", "notched_20"};
}

/// Any boss bar as a client sees it, be it a command's, a raid's or a boss's.
struct BossBarLooks {
  Text title;
  /// From 0 to 1.
  float progress = 0;
  BossColor color{};
  BossStyle style{};
  bool darkens_sky = false;
  bool plays_music = false;
  bool makes_fog = false;

  ORRERY_FIELDS(title, progress, color, style, darkens_sky, plays_music, makes_fog)
  bool operator==(const BossBarLooks&) const = default;
};

/// A row for each bar that a raid or a boss shows to the players around it. It is not saved: its owner puts it back.
struct LocalBar {
  static constexpr bool outside_digest = true;
  using Key = Uuid;
  BossBarLooks looks;
  Vec3 center;
  double range_blocks = 0;

  ORRERY_FIELDS(looks, center, range_blocks)
  bool operator==(const LocalBar&) const = default;
};

}  // namespace orrery
