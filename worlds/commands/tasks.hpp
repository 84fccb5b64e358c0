#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "runtime/tick/phase.hpp"
#include "worlds/commands/block_tasks.hpp"
#include "worlds/commands/filters.hpp"
#include "worlds/commands/governing.hpp"
#include "worlds/commands/inquiries.hpp"
#include "worlds/commands/summoning/dressing.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/labels.hpp"
#include "worlds/model/living.hpp"
#include "worlds/model/recipe_book.hpp"
#include "worlds/model/text.hpp"
#include "worlds/model/villagers.hpp"
#include "worlds/scripts/plugin_tasks.hpp"

/// What commands ask of a world. Tasks are recorded and sent between nodes, so they name entities by UUID.
/// Each is answered with a Tally unless it says otherwise, and any may be Refused.
namespace orrery::tasks {

/// Answered with Found: the first `limit` in the order of their rank, then of their runtime id.
struct FindEntities {
  EntityFilter filter;
  EntitySort sort{};
  std::int32_t limit = 1;
  ORRERY_FIELDS(filter, sort, limit)
};

/// Counts those that were still there to be moved.
struct Teleport {
  std::vector<Uuid> entities;
  WorldId world{};
  /// Within the world's limits. None means that world's spawn.
  std::optional<Vec3> position;
  /// None keeps each entity's own.
  std::optional<Rotation> rotation;
  ORRERY_FIELDS(entities, world, position, rotation)
};

/// Counts those that changed.
struct ChangeTag {
  std::vector<Uuid> entities;
  std::string tag;
  bool add = false;
  ORRERY_FIELDS(entities, tag, add)
};

struct Kill {
  std::vector<Uuid> entities;
  ORRERY_FIELDS(entities)
};

/// Answered with Found.
/// Counts those that it changed. With neither effect, it removes all.
struct ChangeEffects {
  std::vector<Uuid> entities;
  std::optional<ActiveEffect> added;
  std::optional<Effect> removed;
  ORRERY_FIELDS(entities, added, removed)
};

/// Counts those whose held item took it.
struct Enchant {
  std::vector<Uuid> entities;
  Enchantment enchantment{};
  std::int32_t level = 1;
  /// It is Refused, with the reason, if an item does not.
  bool insists = false;
  ORRERY_FIELDS(entities, enchantment, level, insists)
};

/// Refused if it does no harm. A UUID of zero names nobody.
struct Inflict {
  Uuid entity;
  DamageType type{};
  float amount = 0;
  Uuid attacker;
  Uuid direct;
  std::optional<Vec3> from;
  ORRERY_FIELDS(entity, type, amount, attacker, direct, from)
};

/// Finds the vehicle that was got on or off.
struct Ride {
  Uuid rider;
  /// None to dismount.
  std::optional<Uuid> vehicle;
  ORRERY_FIELDS(rider, vehicle)
};

/// For the order's player. A query counts their levels or points, and a change counts 1 if it was possible.
struct ChangeExperience {
  enum class Verb : std::uint8_t { add, set, query };
  Verb verb{};
  bool in_levels = false;
  std::int32_t amount = 0;
  ORRERY_FIELDS(verb, in_levels, amount)
};

constexpr std::array<std::string_view, 3> names_of(ChangeExperience::Verb /*any*/) {
  return {"add", "set", "query"};
}

/// For the order's player.
struct SetRespawnPoint {
  RespawnPoint point;
  ORRERY_FIELDS(point)
};

struct Summon {
  EntityKind kind{};
  /// Its position is within the world's limits.
  Body body;
  bool mindless = false;
  /// For a dropped item.
  ItemStack stack;
  EntityTags tags;
  std::optional<CustomName> name;
  /// Each of these is only for a kind that has it.
  std::optional<BlockState> falling_state;
  std::optional<Vocation> vocation;
  std::optional<std::int32_t> fuse_ticks;
  std::optional<std::int32_t> experience_points;
  std::optional<float> health_points;
  Dressing dressing;
  ORRERY_FIELDS(kind, body, mindless, stack, tags, name, falling_state, vocation, fuse_ticks, experience_points,
                health_points, dressing)
};

// These three act on the order's player.

struct Give {
  /// Its count may be that of many stacks.
  ItemStack stack;
  ORRERY_FIELDS(stack)
};

/// Counts the items removed.
struct Clear {
  ItemFilter filter;
  /// None removes all that match; 0 only counts them.
  std::optional<std::int32_t> limit;
  ORRERY_FIELDS(filter, limit)
};

/// Counts 1 if the mode changed.
struct SetGameMode {
  GameMode mode{};
  ORRERY_FIELDS(mode)
};

/// Acts on the order's player, and counts the recipes that their book gained or lost.
struct ChangeRecipes {
  bool learn = false;
  /// None means all.
  std::optional<data::RecipeId> recipe;
  ORRERY_FIELDS(learn, recipe)
};

/// Makes these entities' updates, and this phase, throw on the next `times` ticks; 0 calls it off. Counts the entities.
struct MakeThrow {
  std::vector<Uuid> entities;
  std::optional<Phase> phase;
  std::int32_t times = 0;
  ORRERY_FIELDS(entities, phase, times)
};

/// Answered with Found, in which each name is a whole line for an operator.
struct ListQuarantine {
  ORRERY_FIELDS()
};

/// Counts 1 if the entity was in this world's quarantine.
struct Restore {
  Uuid entity;
  ORRERY_FIELDS(entity)
};

struct Tally {
  std::int64_t count = 0;
  ORRERY_FIELDS(count)
};

/// An entity as it was when it was found.
struct Sighting {
  Identity identity;
  Text name;
  WorldId world{};
  Placement placement;
  /// Lower comes first. Ranks from different worlds compare.
  double rank = 0;
  /// Never so when it comes from a world.
  bool has_team_looks = false;
  ORRERY_FIELDS(identity, name, world, placement, rank, has_team_looks)
};

struct Found {
  std::vector<Sighting> entities;
  ORRERY_FIELDS(entities)
};

struct Words {
  std::vector<std::string> words;
  ORRERY_FIELDS(words)
};

struct Refused {
  Text reason;
  ORRERY_FIELDS(reason)
};

}  // namespace orrery::tasks

namespace orrery {

struct Task {
  std::variant<tasks::FindEntities, tasks::Teleport, tasks::Kill, tasks::ChangeEffects, tasks::Enchant, tasks::Inflict,
               tasks::ChangeExperience, tasks::SetRespawnPoint, tasks::ChangeTag, tasks::Inquire, tasks::Summon,
               tasks::Give, tasks::Clear, tasks::SetGameMode, tasks::ChangeRecipes, tasks::Fill, tasks::Clone,
               tasks::NoteOutcomes, tasks::Govern, tasks::MakeThrow, tasks::ListQuarantine, tasks::Restore, tasks::Ride,
               tasks::CallPlugin, tasks::SwitchPlugin, tasks::ListPlugins>
      value;
  ORRERY_FIELDS(value)
};

struct TaskResult {
  std::variant<tasks::Tally, tasks::Found, tasks::Words, tasks::Said, tasks::Clipboard, tasks::Refused> value;
  ORRERY_FIELDS(value)
};

}  // namespace orrery
