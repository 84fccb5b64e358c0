#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "worlds/model/events.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/text.hpp"

/// What commands show or play to chosen players. None of it passes through a world, or is kept.
namespace orrery::displays {

struct Title {
  enum class Place : std::uint8_t { title, subtitle, action_bar };
  Place place{};
  Text text;
};

struct TitleTimes {
  std::int32_t fade_in_ticks = 0;
  std::int32_t stay_ticks = 0;
  std::int32_t fade_out_ticks = 0;
};

struct ClearTitles {
  bool resets_times = false;
};

/// A kind of particle has the options that it takes, and no others.
struct ParticleOptions {
  std::optional<BlockState> block;
  ItemStack item;
  std::optional<Vec3> target;
  std::optional<BlockPos> destination;
  std::optional<std::int32_t> color;
  std::optional<std::int32_t> final_color;
  /// Its scale, power or roll.
  std::optional<float> amount;
  /// Its delay, or how long it travels.
  std::optional<std::int32_t> ticks;
};

struct Particles {
  events::ParticlesShown cloud;
  ParticleOptions options;
  /// Shown from afar, and whatever the client's settings.
  bool forced = false;
};

struct PlaySound {
  /// Its name may be any id, since resource packs add sounds.
  events::Sound sound;
  /// Picks among the sound's variants.
  std::uint64_t seed = 0;
};

struct StopSound {
  /// None means any.
  std::optional<std::string> name;
  std::optional<SoundSource> source;
};

}  // namespace orrery::displays

namespace orrery {

struct Display {
  std::variant<displays::Title, displays::TitleTimes, displays::ClearTitles, displays::Particles, displays::PlaySound,
               displays::StopSound>
      value;
};

}  // namespace orrery
