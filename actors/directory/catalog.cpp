#include "actors/directory/catalog.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "actors/saving/save_stream.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/kept.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/world_name.hpp"

namespace orrery::actors {
namespace {

struct FirstWorld {
  const char* name;
  const char* generator;
};

constexpr std::array first_worlds{FirstWorld{"overworld", "terrain"}, FirstWorld{"the_nether", "nether"},
                                  FirstWorld{"the_end", "end"}};

std::int64_t random_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::int64_t>(INT64_MIN, INT64_MAX)(device);
}

std::string default_generator(const std::string& name) {
  const auto* first =
      std::find_if(first_worlds.begin(), first_worlds.end(), [&](auto world) { return world.name == name; });
  return first != first_worlds.end() ? first->generator : first_worlds[0].generator;
}

std::vector<std::string> missing_worlds(const SavedServer& saved, const ServerSettings& settings) {
  std::vector<std::string> missing;
  std::set<std::string> present;
  for (const WorldInfo& world : saved.worlds) {
    present.insert(world.name);
  }
  for (const FirstWorld& world : first_worlds) {
    if (saved.worlds.empty() && present.insert(world.name).second) {
      missing.emplace_back(world.name);
    }
  }
  for (const auto& [name, world] : settings.worlds) {
    if (world.generator && !present.contains(name)) {
      missing.push_back(name);
    }
  }
  return missing;
}

Changes apply_settings(std::vector<WorldInfo>& worlds, const ServerSettings& settings) {
  Changes changes;
  for (WorldInfo& world : worlds) {
    const auto found = settings.worlds.find(world.name);
    if (found == settings.worlds.end()) {
      continue;
    }
    const WorldSettings& wanted = found->second;
    if (wanted.generator.value_or(world.generator) != world.generator ||
        wanted.seed.value_or(world.seed) != world.seed) {
      log::warning("World {} keeps the generator {} and the seed {} that it was created with", world.name,
                   world.generator, world.seed);
    }
    if (wanted.group.value_or(world.group) != world.group) {
      world.group = *wanted.group;
      changes.absorb(changes_to_catalog(world));
    }
  }
  return changes;
}

}  // namespace

Result<WorldInfo> describe_new_world(const ServerSettings& settings, WorldId id, const std::string& name,
                                     const WorldSettings& asked) {
  if (const auto error = check_world_name(name)) {
    return Error{"Cannot name a world so: " + error->message};
  }
  const auto found = settings.worlds.find(name);
  const WorldSettings configured = found != settings.worlds.end() ? found->second : WorldSettings{};
  const std::string generator = asked.generator.value_or(configured.generator.value_or(default_generator(name)));
  const auto dimension_type = dimension_type_of(generator);
  if (!dimension_type) {
    std::string known;
    for (const std::string_view other : generator_names()) {
      known += (known.empty() ? "" : ", ") + std::string(other);
    }
    return Error{fmt::format("There is no generator {}; there are {}", generator, known)};
  }
  const std::string group = configured.group.value_or(asked.group.value_or(default_group));
  if (asked.group.value_or(group) != group) {
    return Error{fmt::format("The setting worlds.{}.group puts that world in the group {}", name, group)};
  }
  if (const auto error = check_world_name(group)) {
    return Error{"Cannot name a group so: " + error->message};
  }
  const std::optional<std::int64_t> seed = asked.seed ? asked.seed : configured.seed;
  return WorldInfo{id, name, generator, std::string(*dimension_type), seed ? *seed : random_seed(), group};
}

Result<WorldInfo> describe_clone(const ServerSettings& settings, WorldId id, const std::string& name,
                                 const WorldInfo& original, std::optional<std::string> group) {
  const auto configured = settings.worlds.find(name);
  if (!group && (configured == settings.worlds.end() || !configured->second.group)) {
    group = original.group;
  }
  return describe_new_world(settings, id, name,
                            {.generator = original.generator, .group = group, .seed = original.seed});
}

Result<SavedServer> open_catalog(Storage& storage, const ServerSettings& settings, const std::optional<Lease>& seat) {
  try {
    SavedServer saved = read_server(storage);
    Changes changes = apply_settings(saved.worlds, settings);
    forget_unfinished_imports(storage);
    for (const std::string& name : missing_worlds(saved, settings)) {
      saved.last_world = next_after(saved.last_world);
      auto world = describe_new_world(settings, saved.last_world, name, {});
      if (!world) {
        return world.error();
      }
      changes.absorb(changes_to_catalog(saved.worlds.emplace_back(std::move(*world))));
    }
    if (!changes.empty()) {
      under(seat, std::move(changes)).commit_to(storage);
    }
    return saved;
  } catch (const std::runtime_error& error) {
    return Error{error.what()};
  }
}

}  // namespace orrery::actors
