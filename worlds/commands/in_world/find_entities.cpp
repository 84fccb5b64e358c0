#include "worlds/commands/in_world/find_entities.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/commands/limits.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/name.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/model/labels.hpp"
#include "worlds/model/player.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/survival/experience.hpp"

namespace orrery {
namespace {

/// Further than this, a pass over all entities is cheaper than one over the index's cells.
constexpr double indexed_reach_blocks = 64;

bool within_angles(const Interval& interval, double degrees) {
  if (!interval.min && !interval.max) {
    return true;
  }
  const double min = wrap_degrees(interval.min.value_or(0));
  const double max = wrap_degrees(interval.max.value_or(359));
  const double angle = wrap_degrees(degrees);
  return min <= max ? angle >= min && angle <= max : angle >= min || angle <= max;
}

Box volume_of(Vec3 origin, Vec3 extent) {
  const Vec3 low{std::min(extent.x, 0.0), std::min(extent.y, 0.0), std::min(extent.z, 0.0)};
  return Box{low, extent - low + Vec3{1, 1, 1}}.moved(origin);
}

std::optional<Box> area_of(const EntityFilter& filter) {
  if (filter.extent) {
    return volume_of(filter.origin, *filter.extent);
  }
  if (const auto reach = filter.distance.max) {
    return Box{filter.origin, filter.origin}.grown({*reach, 0, *reach});
  }
  return std::nullopt;
}

bool passes_place(const EntityFilter& filter, const View& view, EntityId entity) {
  const Body& body = view.get<Body>(entity);
  return filter.distance.contains(std::sqrt((body.position - filter.origin).length_squared())) &&
         (!filter.extent || volume_of(filter.origin, *filter.extent).intersects(occupied_box(view, entity))) &&
         within_angles(filter.pitch, body.rotation.pitch) && within_angles(filter.yaw, body.rotation.yaw);
}

template <class Test>
bool all_hold(const std::vector<Test>& tests, auto&& holds) {
  return std::all_of(tests.begin(), tests.end(), [&](const Test& test) { return holds(test) != test.negated; });
}

bool has_tag(const EntityTags* tags, const std::string& name) {
  return tags == nullptr ? name.empty() : std::binary_search(tags->names.begin(), tags->names.end(), name);
}

bool passes(const EntityFilter& filter, const View& view, EntityId entity) {
  const EntityKind kind = view.get<Identity>(entity).kind;
  const auto* abilities = view.find<Abilities>(entity);
  if (abilities == nullptr && (filter.players_only || view.find<Leaving>(entity) != nullptr)) {
    return false;
  }
  const auto of_kind = [&](const KindTest& test) {
    return std::find(test.any_of.begin(), test.any_of.end(), kind) != test.any_of.end();
  };
  const auto in_mode = [&](const GameModeTest& test) { return abilities != nullptr && abilities->mode == test.mode; };
  const auto named = [&](const NameTest& test) { return plain_text(display_name(view, entity)) == test.name; };
  const auto tagged = [&](const NameTest& test) { return has_tag(view.find<EntityTags>(entity), test.name); };
  return all_hold(filter.kinds, of_kind) && all_hold(filter.modes, in_mode) && all_hold(filter.tags, tagged) &&
         (abilities == nullptr || filter.level.contains(experience_level(view, entity))) &&
         !(filter.alive_only && is_dead(view, entity)) && passes_place(filter, view, entity) &&
         all_hold(filter.names, named);
}

std::vector<EntityId> candidates(const View& view, const EntityFilter& filter) {
  if (filter.uuid) {
    const EntityId entity = view.entity_with(*filter.uuid);
    return entity != EntityId::none ? std::vector{entity} : std::vector<EntityId>{};
  }
  if (filter.players_only) {
    return view.entities_with<Player>();
  }
  if (filter.distance.max && *filter.distance.max <= indexed_reach_blocks && within_world_limits(filter.origin)) {
    const double reach = *filter.distance.max + 1;
    return view.entities_in(Box{filter.origin, filter.origin}.grown({reach, reach, reach}));
  }
  return view.entities_with<Identity>();
}

double rank_of(const tasks::FindEntities& task, Vec3 position, Random& random) {
  switch (task.sort) {
    case EntitySort::nearest:
      return (position - task.filter.origin).length_squared();
    case EntitySort::furthest:
      return -(position - task.filter.origin).length_squared();
    case EntitySort::random:
      return random.fraction();
    case EntitySort::arbitrary:
      break;
  }
  return 0;
}

}  // namespace

std::vector<ChunkPos> chunks_to_search(const EntityFilter& filter) {
  const std::optional<Box> area = filter.players_only ? std::nullopt : area_of(filter);
  if (!area || !within_world_limits(area->min) || !within_world_limits(area->max)) {
    return {};
  }
  const ChunkPos min = chunk_at(area->min);
  const ChunkPos max = chunk_at(area->max);
  if (std::int64_t{max.x - min.x + 1} * (max.z - min.z + 1) > commands::limits::searched_chunks) {
    return {};
  }
  std::vector<ChunkPos> chunks;
  for (int x = min.x; x <= max.x; ++x) {
    for (int z = min.z; z <= max.z; ++z) {
      chunks.push_back({x, z});
    }
  }
  return chunks;
}

tasks::Sighting sighting_of(const View& view, EntityId entity) {
  return {view.get<Identity>(entity), display_name(view, entity), view.info().id, placement_of(view.get<Body>(entity))};
}

tasks::Found find_entities(const View& view, const tasks::FindEntities& task, RequestId request) {
  Random random = view.random("selector", static_cast<std::uint64_t>(request));
  std::vector<std::pair<double, EntityId>> ranked;
  for (const EntityId entity : candidates(view, task.filter)) {
    if (passes(task.filter, view, entity)) {
      ranked.emplace_back(rank_of(task, view.get<Body>(entity).position, random), entity);
    }
  }
  std::sort(ranked.begin(), ranked.end());
  ranked.resize(std::min(ranked.size(), static_cast<std::size_t>(task.limit)));

  tasks::Found found;
  found.entities.reserve(ranked.size());
  for (const auto& [rank, entity] : ranked) {
    found.entities.emplace_back(sighting_of(view, entity)).rank = rank;
  }
  return found;
}

}  // namespace orrery
