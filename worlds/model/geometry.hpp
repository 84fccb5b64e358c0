#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include "runtime/base/fields.hpp"

namespace orrery {

/// In the order of the game's ids.
enum class Face : std::uint8_t { down, up, north, south, west, east };
inline constexpr std::array all_faces{Face::down, Face::up, Face::north, Face::south, Face::west, Face::east};
constexpr Face opposite(Face face) {
  return static_cast<Face>(static_cast<unsigned>(face) ^ 1U);
}

/// Clockwise, seen from above.
inline constexpr std::array horizontal_faces{Face::north, Face::east, Face::south, Face::west};
constexpr bool is_vertical(Face face) {
  return face == Face::down || face == Face::up;
}
/// Seen from above. Up and down stay as they are.
constexpr Face clockwise(Face face) {
  constexpr std::array turned{Face::down, Face::up, Face::east, Face::west, Face::north, Face::south};
  return turned[static_cast<std::size_t>(face)];
}
constexpr Face anticlockwise(Face face) {
  return is_vertical(face) ? face : opposite(clockwise(face));
}

/// No block or entity lies further from the origin along x or z.
inline constexpr int world_radius_blocks = 30'000'000;
/// No entity lies further above or below it.
inline constexpr int world_height_limit_blocks = 20'000'000;

struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  ORRERY_FIELDS(x, y, z)
  bool operator==(const Vec3&) const = default;
  constexpr Vec3 operator+(Vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
  constexpr Vec3 operator-(Vec3 other) const { return {x - other.x, y - other.y, z - other.z}; }
  constexpr Vec3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
  constexpr double length_squared() const { return x * x + y * y + z * z; }
};

/// In degrees. Yaw 0 looks south and 90 west; pitch 90 looks down.
struct Rotation {
  float yaw = 0;
  float pitch = 0;

  ORRERY_FIELDS(yaw, pitch)
  bool operator==(const Rotation&) const = default;
};

struct Box {
  Vec3 min;
  Vec3 max;

  constexpr Box moved(Vec3 by) const { return {min + by, max + by}; }
  constexpr Box grown(Vec3 by) const { return {min - by, max + by}; }
  /// Boxes that only touch do not intersect.
  constexpr bool intersects(const Box& other) const {
    return min.x < other.max.x && max.x > other.min.x && min.y < other.max.y && max.y > other.min.y &&
           min.z < other.max.z && max.z > other.min.z;
  }
};

struct ChunkPos {
  std::int32_t x = 0;
  std::int32_t z = 0;

  ORRERY_FIELDS(x, z)
  auto operator<=>(const ChunkPos&) const = default;
  /// A key for hash maps.
  constexpr std::uint64_t packed() const {
    return std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(z);
  }
  static constexpr ChunkPos unpacked(std::uint64_t key) {
    return {static_cast<std::int32_t>(key >> 32U), static_cast<std::int32_t>(key)};
  }
};

constexpr std::array<ChunkPos, 8> neighbours_of(ChunkPos at) {
  const auto [x, z] = at;
  return {
      {{x - 1, z}, {x + 1, z}, {x, z - 1}, {x, z + 1}, {x - 1, z - 1}, {x - 1, z + 1}, {x + 1, z - 1}, {x + 1, z + 1}}};
}

/// In sections from the origin: y is -4 for the overworld's lowest.
struct SectionPos {
  std::int32_t x = 0;
  std::int32_t z = 0;
  std::int32_t y = 0;

  ORRERY_FIELDS(x, z, y)
  auto operator<=>(const SectionPos&) const = default;
  constexpr ChunkPos chunk() const { return {x, z}; }
};

struct BlockPos {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t z = 0;

  ORRERY_FIELDS(x, y, z)
  bool operator==(const BlockPos&) const = default;
  /// By chunk first, so that a chunk's rows stand together in a table.
  constexpr std::strong_ordering operator<=>(const BlockPos& other) const {
    if (const auto order = chunk() <=> other.chunk(); order != 0) {
      return order;
    }
    return y != other.y ? y <=> other.y : z != other.z ? z <=> other.z : x <=> other.x;
  }

  constexpr ChunkPos chunk() const { return {x >> 4, z >> 4}; }
  constexpr SectionPos section() const { return {.x = x >> 4, .z = z >> 4, .y = y >> 4}; }
  /// The place within its section, in the game's order: y, z, x.
  constexpr int cell() const { return (y & 15) << 8 | (z & 15) << 4 | (x & 15); }
  constexpr Vec3 corner() const { return {static_cast<double>(x), static_cast<double>(y), static_cast<double>(z)}; }
  constexpr Vec3 center() const { return corner() + Vec3{0.5, 0.5, 0.5}; }

  constexpr BlockPos operator+(BlockPos offset) const { return {x + offset.x, y + offset.y, z + offset.z}; }
  constexpr BlockPos above(int distance = 1) const { return {x, y + distance, z}; }
  constexpr BlockPos below(int distance = 1) const { return {x, y - distance, z}; }
  constexpr BlockPos beside(Face face, int distance = 1) const {
    const int step = static_cast<int>(face) % 2 == 0 ? -distance : distance;
    const int axis = static_cast<int>(face) / 2;
    return {x + (axis == 2 ? step : 0), y + (axis == 0 ? step : 0), z + (axis == 1 ? step : 0)};
  }
};

constexpr BlockPos block_in(SectionPos section, int cell) {
  return {section.x * 16 + (cell & 15), section.y * 16 + (cell >> 8), section.z * 16 + (cell >> 4 & 15)};
}

/// For values that fit an int.
constexpr std::int32_t floor_to_int(double value) {
  const auto truncated = static_cast<std::int32_t>(value);
  return value < truncated ? truncated - 1 : truncated;
}

constexpr BlockPos block_at(Vec3 at) {
  return {floor_to_int(at.x), floor_to_int(at.y), floor_to_int(at.z)};
}
constexpr ChunkPos chunk_at(Vec3 at) {
  return {floor_to_int(at.x) >> 4, floor_to_int(at.z) >> 4};
}

/// False too for NaN. Whatever comes from outside is checked with this before it is used as a position.
constexpr bool within_world_limits(Vec3 at) {
  return at.x >= -world_radius_blocks && at.x < world_radius_blocks && at.z >= -world_radius_blocks &&
         at.z < world_radius_blocks && at.y >= -world_height_limit_blocks && at.y < world_height_limit_blocks;
}

}  // namespace orrery
