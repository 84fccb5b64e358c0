#pragma once

#include <cstdint>

#include "worlds/generation/parts/noise.hpp"

namespace orrery::generation {

/// The highest block of the sea. No other water is generated.
inline constexpr int sea_level = 62;

/// The smooth fields that decide what a place in the overworld is like.
struct Site {
  float height = 0;
  // In standard deviations.
  /// 0 at the coast, and below 0 at sea.
  float inland = 0;
  float warmth = 0;
  float wetness = 0;
  /// Chooses between biomes of the same climate.
  float variety = 0;
  /// Varies over a few blocks, for patches of soil and plants.
  float patch = 0;
  /// Above 0, tunnels may break through the ground.
  float opening = 0;
  /// A ravine follows the line on which this is 0.
  float rift = 0;
  // From 0 to 1.
  float ravine = 0;
  float mountain = 0;
  float swamp = 0;
  float mesa = 0;
  float river = 0;
};

Site mix(const Site& from, const Site& to, float share);

/// The shape and the climate of one seed's overworld.
class Relief {
 public:
  explicit Relief(std::int64_t seed);

  Site at(int x, int z) const;

 private:
  void raise_land(Site& site, double x, double z) const;
  void cut_rivers(Site& site, double x, double z) const;

  Noise warp_x_;
  Noise warp_z_;
  Noise continents_;
  Noise warmth_;
  Noise wetness_;
  Noise variety_;
  Noise patch_;
  Noise ruggedness_;
  Noise hills_;
  Noise ridges_;
  Noise spurs_;
  Noise crags_;
  Noise rivers_;
  Noise openings_;
  Noise rifts_;
  Noise ravines_;
};

}  // namespace orrery::generation
