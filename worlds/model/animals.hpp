#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "runtime/base/fields.hpp"
#include "runtime/base/uuid.hpp"

// The components of wild and kept animals. worlds/population/ and worlds/mobs/animals/ have their rules.
namespace orrery {

/// Present on a mob that spawned by itself, and goes again when no player is near. All other mobs stay.
struct Fleeting {
  /// Since a player was last close. It stops counting once the mob may go.
  std::int32_t alone_ticks = 0;

  ORRERY_FIELDS(alone_ticks)
  bool operator==(const Fleeting&) const = default;
};

/// In the order of the game's ids.
// clang-format off
enum class Dye : std::uint8_t {
  white, orange, magenta, light_blue, yellow, lime, pink, gray, light_gray, cyan, purple, blue, brown, green, red, black
};
constexpr std::array<std::string_view, 16> names_of(Dye /*any*/) {
  return {"white", "orange", "magenta", "light_blue", "yellow", "lime", "pink", "gray", "light_gray", "cyan", "purple",
          "blue", "brown", "green", "red", "black"};
}
// clang-format on

/// A sheep without one has a full white fleece.
struct Fleece {
  Dye color = Dye::white;
  bool sheared = false;

  ORRERY_FIELDS(color, sheared)
  bool operator==(const Fleece&) const = default;
};

/// Which of its kind's looks an animal has: "cold", "tabby". With none, or an unknown one, it has the usual look.
struct Variant {
  std::string name;

  ORRERY_FIELDS(name)
  bool operator==(const Variant&) const = default;
};

/// Present while an animal looks for a mate, or rests from having had one.
struct Breeding {
  std::int32_t love_ticks = 0;
  std::int32_t rest_ticks = 0;

  ORRERY_FIELDS(love_ticks, rest_ticks)
  bool operator==(const Breeding&) const = default;
};

/// The time to a hen's next egg.
struct Laying {
  std::int32_t ticks = 0;

  ORRERY_FIELDS(ticks)
  bool operator==(const Laying&) const = default;
};

struct Tame {
  Uuid owner;
  bool sitting = false;
  Dye collar = Dye::red;

  ORRERY_FIELDS(owner, sitting, collar)
  bool operator==(const Tame&) const = default;
};

}  // namespace orrery
