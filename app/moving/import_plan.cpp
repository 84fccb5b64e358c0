#include "app/moving/import_plan.hpp"

#include <fmt/core.h>

#include "app/moving/layout.hpp"
#include "app/moving/player_import.hpp"
#include "worlds/anvil/level_tags.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/world_name.hpp"
#include "worlds/sharing/renaming.hpp"

namespace orrery::app::moving {
namespace {

std::string name_for(std::string dimension, const std::optional<std::string>& asked, bool is_first) {
  std::ranges::replace_if(dimension, [](char letter) { return check_world_name({&letter, 1}).has_value(); }, '_');
  if (!asked) {
    return dimension;
  }
  return is_first ? *asked : *asked + '_' + (dimension == "the_nether" ? "nether" : dimension);
}

PlannedWorld plan_world(const SourceDimension& dimension, const ImportOptions& options, bool is_first) {
  const auto asked = options.name != standard_dimensions.front() ? options.name : std::nullopt;
  const anvil::Edge edge = anvil::edge_of(dimension.files, dimension.name);
  const std::string generator = is_first ? options.generator.value_or(edge.generator) : edge.generator;
  const auto type = dimension_type_of(generator);
  if (type != dimension_type_of(edge.generator)) {
    throw std::runtime_error(fmt::format(
        "--generator {} does not fit this world, whose own would be {}. An overworld takes terrain, flat or void",
        generator, edge.generator));
  }
  const WorldInfo world{{},        name_for(dimension.name, asked, is_first),
                        generator, std::string(*type),
                        edge.seed, options.group.value_or(asked.value_or(default_group))};
  if (const auto error = check_world_name(world.name)) {
    throw std::runtime_error(fmt::format("cannot name a world '{}': {}", world.name, error->message));
  }
  return {dimension, {world, anvil::game_time_of(dimension.files)}, edge.is_seamless && generator == edge.generator};
}

Changes changes_to_replace(Storage& storage, const WorldInfo& old) {
  const WorldRecord record = read_world_record(storage, old.id);
  if (!record.residents.empty() || !record.departures.empty() || !record.arrivals.empty()) {
    throw std::runtime_error(fmt::format(
        "the world {} still holds players or travellers. Start the server, and stop it while nobody is online",
        old.name));
  }
  return changes_to_delete(old.id, {record.links});
}

}  // namespace

std::vector<PlannedWorld> plan_worlds(const Source& source, const ImportOptions& options) {
  std::vector<SourceDimension> dimensions = source.dimensions;
  if (dimensions.empty()) {
    return {};
  }
  // A server makes its first worlds only in a store that has none.
  if (const std::string_view first = standard_dimensions.front();
      options.name.value_or(std::string(first)) == first && dimensions.front().name == first) {
    dimensions.insert(dimensions.end(), source.unvisited.begin(), source.unvisited.end());
    std::ranges::stable_sort(dimensions, {}, [](const SourceDimension& dimension) {
      return std::ranges::find(standard_dimensions, dimension.name);
    });
  }
  std::vector<PlannedWorld> worlds;
  std::set<std::string> names;
  for (const SourceDimension& dimension : dimensions) {
    worlds.push_back(plan_world(dimension, options, worlds.empty()));
    if (const std::string& name = worlds.back().passage.world.name; !names.insert(name).second) {
      throw std::runtime_error(
          fmt::format("two dimensions would both be named {}. Rename one's folder in a copy", name));
    }
  }
  return worlds;
}

Changes make_room(const Source& source, std::vector<PlannedWorld>& worlds, Storage& storage, const SavedServer& server,
                  bool replace) {
  Changes deletions;
  std::size_t staying = server.worlds.size();
  std::map<std::string, WorldId, std::less<>> dimensions;
  auto last_id = static_cast<std::uint32_t>(server.last_world);
  for (PlannedWorld& planned : worlds) {
    WorldInfo& world = planned.passage.world;
    world.id = dimensions[planned.dimension.name] = WorldId{++last_id};
    const auto old = std::ranges::find(server.worlds, world.name, &WorldInfo::name);
    if (old == server.worlds.end()) {
      continue;
    }
    if (!replace) {
      throw std::runtime_error(fmt::format(
          "there is already a world named {}. Import beside it with --name, or delete it for good with --replace",
          world.name));
    }
    deletions.absorb(changes_to_replace(storage, *old));
    --staying;
  }
  // The store may have these very entities, from an earlier import or from before an export.
  const auto is_player = [players = player_files_of(source)](Uuid uuid) { return players.contains(uuid); };
  const Renaming renaming{WorldId::none, worlds.front().passage.world.id, is_player};
  for (PlannedWorld& planned : worlds) {
    planned.passage.dimensions = dimensions;
    if (staying > 0) {
      planned.passage.rename = [renaming](Uuid entity) { return renaming.of(entity); };
    }
  }
  return deletions;
}

}  // namespace orrery::app::moving
