#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "worlds/model/geometry.hpp"
#include "worlds/model/item_stack.hpp"

// The components of frames, paintings and armour stands. worlds/decor/ has their rules.
namespace orrery {

/// What a command has made unusual about any entity. Absent while nothing is.
struct Quirks {
  bool invulnerable = false;
  bool silent = false;
  bool weightless = false;
  bool glowing = false;
  bool invisible = false;
  ORRERY_FIELDS(invulnerable, silent, weightless, glowing, invisible)
  bool operator==(const Quirks&) const = default;
};

/// A frame or a painting. It hangs in the block that its body is in.
struct Hanging {
  static constexpr std::int32_t turn_count = 8;
  /// Away from what holds it. A painting's is horizontal.
  Face facing = Face::south;
  /// It needs no support, and yields only to a player in creative mode.
  bool fixed = false;
  /// What a frame shows, and by how many eighths that is turned.
  ItemStack stack;
  std::int32_t turns = 0;
  /// A painting's name in the registry painting_variant.
  std::string motif;
  ORRERY_FIELDS(facing, fixed, stack, turns, motif)
  bool operator==(const Hanging&) const = default;
};

/// An armour stand. A small one is a `Baby` too.
struct Stand {
  static constexpr int limb_count = 6;
  bool has_arms = false;
  bool has_base = true;
  /// It has no size and no weight, and nothing touches it.
  bool marker = false;
  /// The game's DisabledSlots.
  std::int32_t locks = 0;
  /// In degrees: the head, the body, the left and right arm, the left and right leg. Empty for the usual pose.
  std::vector<Vec3> pose;
  ORRERY_FIELDS(has_arms, has_base, marker, locks, pose)
  bool operator==(const Stand&) const = default;
};

/// When an armour stand was last struck.
struct Rattled {
  static constexpr bool transient = true;
  std::uint64_t tick = 0;
  ORRERY_FIELDS(tick)
  bool operator==(const Rattled&) const = default;
};

}  // namespace orrery
