#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/uuid.hpp"
#include "worlds/model/game_mode.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/model/item_stack.hpp"

// What selectors and predicates ask, as plain data. A filter as it is constructed passes everything.

namespace orrery {

/// Both ends are included.
struct Interval {
  std::optional<double> min;
  std::optional<double> max;
  ORRERY_FIELDS(min, max)

  bool contains(double value) const { return value >= min.value_or(value) && value <= max.value_or(value); }
};

struct KindTest {
  std::vector<EntityKind> any_of;
  bool negated = false;
  ORRERY_FIELDS(any_of, negated)
};

struct NameTest {
  std::string name;
  bool negated = false;
  ORRERY_FIELDS(name, negated)
};

struct GameModeTest {
  GameMode mode{};
  bool negated = false;
  ORRERY_FIELDS(mode, negated)
};

struct EntityFilter {
  std::optional<Uuid> uuid;
  bool players_only = false;
  bool alive_only = false;
  std::vector<KindTest> kinds;
  std::vector<NameTest> names;
  /// An empty name asks for an entity without any tag.
  std::vector<NameTest> tags;
  std::vector<GameModeTest> modes;
  /// Of experience.
  Interval level;
  Vec3 origin;
  Interval distance;
  /// A selector's dx, dy and dz: the entity must touch the blocks from `origin` to `origin + extent`.
  std::optional<Vec3> extent;
  Interval pitch;
  Interval yaw;
  ORRERY_FIELDS(uuid, players_only, alive_only, kinds, names, tags, modes, level, origin, distance, extent, pitch, yaw)
};

enum class EntitySort : std::uint8_t { arbitrary, nearest, furthest, random };

struct PropertyTest {
  std::string name;
  std::string value;
  ORRERY_FIELDS(name, value)
};

struct BlockFilter {
  /// Ascending.
  std::optional<std::vector<Block>> any_of;
  std::vector<PropertyTest> properties;
  ORRERY_FIELDS(any_of, properties)
};

struct ItemFilter {
  /// Ascending.
  std::optional<std::vector<Item>> any_of;
  /// The stack must have each of these, with an equal value, and lack each "!name".
  std::shared_ptr<const nbt::Compound> components;
  ORRERY_FIELDS(any_of, components)
};

bool passes(const BlockFilter& filter, BlockState state);
bool passes(const ItemFilter& filter, const ItemStack& stack);

/// The state with those properties, which its block must be able to take.
BlockState with_given(BlockState state, const std::vector<PropertyTest>& properties);

}  // namespace orrery
