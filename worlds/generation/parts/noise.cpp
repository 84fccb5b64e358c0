#include "worlds/generation/parts/noise.hpp"

#include <cmath>
#include <utility>

#include "worlds/model/geometry.hpp"

namespace orrery::generation {
namespace {

// Odd numbers with well mixed bits.
constexpr std::uint64_t step_x = 0xd6e8feb86659fd93U;
constexpr std::uint64_t step_y = 0xa0761d6478bd642fU;
constexpr std::uint64_t step_z = 0xe7037ed1a0b428dbU;

// They undo the deviation of one octave, whose slopes run from -128 to 127.
constexpr float plane_gain = 4.65F / 128;
constexpr float space_gain = 5.25F / 128;

/// A coordinate as a cell of the grid and a place in it.
struct Axis {
  Axis(double coordinate, std::uint64_t step) {
    const int cell = floor_to_int(coordinate);
    hash = static_cast<std::uint64_t>(cell) * step;
    part = static_cast<float>(coordinate - cell);
    eased = part * part * part * (part * (part * 6 - 15) + 10);
  }

  std::uint64_t hash;
  float part;
  float eased;
};

std::uint64_t slopes_of(std::uint64_t corner) {
  return (corner ^ corner >> 32U) * golden_step;
}

float slope(std::uint64_t slopes, unsigned shift) {
  return static_cast<std::int8_t>(slopes >> shift);
}

float plane_octave(std::uint64_t key, const Axis& x, const Axis& z) {
  const auto corner = [](std::uint64_t hash, float across, float along) {
    const std::uint64_t slopes = slopes_of(hash);
    return slope(slopes, 56) * across + slope(slopes, 48) * along;
  };
  const auto edge = [&](std::uint64_t hash, float along) {
    return mix(corner(hash, x.part, along), corner(hash + step_x, x.part - 1, along), x.eased);
  };
  const std::uint64_t hash = key + x.hash + z.hash;
  return mix(edge(hash, z.part), edge(hash + step_z, z.part - 1), z.eased);
}

float space_octave(std::uint64_t key, const Axis& x, const Axis& y, const Axis& z) {
  const auto corner = [](std::uint64_t hash, float across, float up, float along) {
    const std::uint64_t slopes = slopes_of(hash);
    return slope(slopes, 56) * across + slope(slopes, 48) * along + slope(slopes, 40) * up;
  };
  const auto edge = [&](std::uint64_t hash, float up, float along) {
    return mix(corner(hash, x.part, up, along), corner(hash + step_x, x.part - 1, up, along), x.eased);
  };
  const auto face = [&](std::uint64_t hash, float up) {
    return mix(edge(hash, up, z.part), edge(hash + step_z, up, z.part - 1), z.eased);
  };
  const std::uint64_t hash = key + x.hash + y.hash + z.hash;
  return mix(face(hash, y.part), face(hash + step_y, y.part - 1), y.eased);
}

/// Noise is 0 at the corners of its grid, so no two grids may share them.
double shift_of(std::uint64_t key, unsigned byte) {
  return static_cast<double>(key >> byte * 8 & 255U) / 256;
}

/// Twice as fine, and turned so that nothing lines up with the axes.
std::pair<double, double> next_octave(double x, double z) {
  return {1.6 * x - 1.2 * z, 1.2 * x + 1.6 * z};
}

}  // namespace

Noise::Noise(std::int64_t seed, std::string_view purpose, Shape shape)
    : key_(key_for(seed, purpose)),
      per_width_(1 / shape.width),
      per_height_(1 / shape.height),
      octaves_(shape.octaves) {
  float variance = 0;
  for (int octave = 0; octave < octaves_; ++octave) {
    variance = 1 + variance / 4;
  }
  gain_ = 1 / std::sqrt(variance);
}

float Noise::at(double x, double z) const {
  std::pair place{x * per_width_, z * per_width_};
  std::uint64_t key = key_;
  float strength = gain_ * plane_gain;
  float sum = 0;
  for (int octave = 0; octave < octaves_; ++octave, strength /= 2, key *= step_y) {
    const auto [across, along] = place;
    sum += strength * plane_octave(key, {across + shift_of(key, 7), step_x}, {along + shift_of(key, 6), step_z});
    place = next_octave(across, along);
  }
  return sum;
}

float Noise::at(double x, double y, double z) const {
  std::pair place{x * per_width_, z * per_width_};
  double up = y * per_height_;
  std::uint64_t key = key_;
  float strength = gain_ * space_gain;
  float sum = 0;
  for (int octave = 0; octave < octaves_; ++octave, strength /= 2, key *= step_y, up *= 2) {
    const auto [across, along] = place;
    sum += strength * space_octave(key, {across + shift_of(key, 7), step_x}, {up + shift_of(key, 5), step_y},
                                   {along + shift_of(key, 6), step_z});
    place = next_octave(across, along);
  }
  return sum;
}

}  // namespace orrery::generation
