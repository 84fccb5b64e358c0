#include "worlds/commands/parsing/coordinates.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "worlds/entities/angles.hpp"

namespace orrery::commands {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

enum class Absolute : std::uint8_t { exact, centered, whole };

Coordinate read_coordinate(Reader& reader, bool local, Absolute absolute) {
  const std::size_t start = reader.position();
  if (reader.at_end()) {
    reader.fail(absolute == Absolute::whole ? "argument.pos.missing.int" : "argument.pos.missing.double", start);
  }
  if (local != (reader.peek() == '^')) {
    reader.fail("argument.pos.mixed", start);
  }
  if (reader.skip('^') || reader.skip('~')) {
    return {reader.at_end() || reader.peek() == ' ' ? 0 : reader.number(), true};
  }
  if (absolute == Absolute::whole) {
    return {static_cast<double>(reader.integer())};
  }
  const bool whole = Reader(reader).token().find('.') == std::string_view::npos;
  return {reader.number() + (whole && absolute == Absolute::centered ? 0.5 : 0)};
}

Coordinates read_coordinates(Reader& reader, std::array<Absolute, 3> absolute) {
  const std::size_t start = reader.position();
  Coordinates coordinates{.local = reader.peek() == '^'};
  for (std::size_t axis = 0; axis < absolute.size(); ++axis) {
    if (axis > 0 && !reader.skip(' ')) {
      reader.fail("argument.pos3d.incomplete", start);
    }
    coordinates.axes[axis] = read_coordinate(reader, coordinates.local, absolute[axis]);
  }
  return coordinates;
}

Coordinates read_level_coordinates(Reader& reader, Absolute absolute) {
  const std::size_t start = reader.position();
  const Coordinate x = read_coordinate(reader, false, absolute);
  if (!reader.skip(' ')) {
    reader.fail("argument.pos2d.incomplete", start);
  }
  return {{x, Coordinate{}, read_coordinate(reader, false, absolute)}};
}

Angles read_angles(Reader& reader) {
  const std::size_t start = reader.position();
  const Coordinate yaw = read_coordinate(reader, false, Absolute::exact);
  if (!reader.skip(' ')) {
    reader.fail("argument.rotation.incomplete", start);
  }
  return {yaw, read_coordinate(reader, false, Absolute::exact)};
}

/// Unlike `direction_of`, exact along the axes, so that `^ ^ ^1` from a block's corner is in the next block.
Vec3 direction(double yaw_degrees, double pitch_degrees) {
  const double yaw = yaw_degrees * radians_per_degree;
  const double pitch = pitch_degrees * radians_per_degree;
  const Vec3 exact{-std::sin(yaw) * std::cos(pitch), -std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
  const auto snap = [](double value) { return std::abs(value) < 1e-12 ? 0 : value; };
  return {snap(exact.x), snap(exact.y), snap(exact.z)};
}

std::vector<std::string> suggest_here(const KnownNames& /*names*/) {
  return {"~ ~ ~"};
}

}  // namespace

Vec3 Coordinates::from(const Viewpoint& base) const {
  const Vec3 position = base.position;
  const Rotation rotation = base.rotation;
  if (!local) {
    return {axes[0].from(position.x), axes[1].from(position.y), axes[2].from(position.z)};
  }
  return base.anchor() + direction(rotation.yaw - 90.0, 0) * axes[0].value +
         direction(rotation.yaw, rotation.pitch - 90.0) * axes[1].value +
         direction(rotation.yaw, rotation.pitch) * axes[2].value;
}

Job<BlockPos> Coordinates::block_from(Viewpoint base) const {
  const Vec3 position = from(base);
  if (!within_world_limits(position)) {
    co_return failure("argument.pos.outofworld");
  }
  co_return block_at(position);
}

Rotation Angles::from(Rotation base) const {
  return make_rotation(yaw.from(base.yaw), pitch.from(base.pitch));
}

Rotation make_rotation(double yaw_degrees, double pitch_degrees) {
  return {static_cast<float>(wrap_degrees(yaw_degrees)),
          static_cast<float>(std::clamp(wrap_degrees(pitch_degrees), -90.0, 90.0))};
}

Rotation looking_along(Vec3 line) {
  return make_rotation(std::atan2(-line.x, line.z) / radians_per_degree,
                       std::atan2(-line.y, std::hypot(line.x, line.z)) / radians_per_degree);
}

ArgumentType position_type() {
  return {{"minecraft:vec3"},
          [](Reader& reader) {
            return read_coordinates(reader, {Absolute::centered, Absolute::exact, Absolute::centered});
          },
          suggest_here};
}

ArgumentType offset_type() {
  return {{"minecraft:vec3"},
          [](Reader& reader) { return read_coordinates(reader, {Absolute::exact, Absolute::exact, Absolute::exact}); }};
}

ArgumentType block_position_type() {
  return {{"minecraft:block_pos"},
          [](Reader& reader) { return read_coordinates(reader, {Absolute::whole, Absolute::whole, Absolute::whole}); },
          suggest_here};
}

ArgumentType column_type() {
  return {{"minecraft:column_pos"}, [](Reader& reader) { return read_level_coordinates(reader, Absolute::whole); }};
}

ArgumentType level_position_type() {
  return {{"minecraft:vec2"}, [](Reader& reader) { return read_level_coordinates(reader, Absolute::centered); }};
}

ArgumentType rotation_type() {
  return {{"minecraft:rotation"}, read_angles};
}

}  // namespace orrery::commands
