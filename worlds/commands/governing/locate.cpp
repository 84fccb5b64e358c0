#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "worlds/commands/context.hpp"
#include "worlds/commands/vitals/resource_type.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/generation/structures.hpp"

namespace orrery::commands {
namespace {

struct StructureName {
  std::string_view name;
  StructureKind kind{};
  std::optional<VillageStyle> style;
};

constexpr std::array<StructureName, 10> structure_names{{
    {"village_plains", StructureKind::village, VillageStyle::plains},
    {"village_desert", StructureKind::village, VillageStyle::desert},
    {"village_savanna", StructureKind::village, VillageStyle::savanna},
    {"village_taiga", StructureKind::village, VillageStyle::taiga},
    {"village_snowy", StructureKind::village, VillageStyle::snowy},
    {"pillager_outpost", StructureKind::outpost},
    {"stronghold", StructureKind::stronghold},
    {"fortress", StructureKind::fortress},
    {"#village", StructureKind::village},
    {"#eye_of_ender_located", StructureKind::stronghold},
}};

std::string full_name(std::string_view name) {
  return name.starts_with('#') ? "#" + with_namespace(name.substr(1)) : with_namespace(name);
}

/// Gives a std::string, which starts with "#" for a tag. Clients do not know this registry.
ArgumentType structure_type() {
  std::vector<std::string> names;
  names.reserve(structure_names.size());
  for (const StructureName& known : structure_names) {
    names.push_back(full_name(known.name));
  }
  const auto read = [](Reader& reader) {
    std::string name = reader.skip('#') ? "#" : "";
    return name.append(reader.id());
  };
  return {{"minecraft:resource_or_tag_key", properties::Registry{"minecraft:worldgen/structure"}},
          read,
          offering(std::move(names)),
          true};
}

/// Without a height, the distance is that on the map.
void report_found(Context& context, std::string key, std::string name, BlockPos at, std::optional<int> y) {
  const BlockPos from = block_at(context.source.placement.position);
  const Vec3 line = BlockPos{at.x, y.value_or(from.y), at.z}.corner() - from.corner();
  const std::int32_t distance = floor_to_int(std::sqrt(line.length_squared()));
  const std::string height = y ? std::to_string(*y) : "~";
  const Text coordinates = translate("chat.coordinates", {number(at.x), literal(height), number(at.z)});
  const Text link = with_suggestion(colored(translate("chat.square_brackets", {coordinates}), "green"),
                                    "/tp @s " + std::to_string(at.x) + " " + height + " " + std::to_string(at.z));
  context.feedback().inform(
      translate(std::move(key),
                {literal(std::move(name)), with_hover(link, translate("chat.coordinates.tooltip")), number(distance)}),
      distance);
}

Job<> locate_structure(Context& context, const Arguments& arguments) {
  const auto& asked = arguments.get<std::string>("structure");
  const auto* known = std::ranges::find(structure_names, asked, &StructureName::name);
  std::string name = full_name(asked);
  if (known == structure_names.end()) {
    co_return failure("commands.locate.structure.invalid", {literal(name)});
  }
  const WorldInfo world = co_await context.world_with(context.source.world);
  const auto found = nearest_structure(world, known->kind, block_at(context.source.placement.position), known->style);
  if (!found) {
    co_return failure("commands.locate.structure.not_found", {literal(name)});
  }
  if (asked.starts_with('#')) {
    const auto* member = std::ranges::find_if(structure_names, [&](const StructureName& one) {
      return one.kind == found->kind && one.style.value_or(found->style) == found->style;
    });
    name += " (" + full_name(member->name) + ")";
  }
  report_found(context, "commands.locate.structure.success", name, found->at, std::nullopt);
  co_return Done{};
}

Job<> locate_biome(Context& context, const Arguments& arguments) {
  const auto biome = arguments.get<Biome>("biome");
  const WorldInfo world = co_await context.world_with(context.source.world);
  const std::string name = with_namespace(data::name_of(biome));
  const auto found = nearest_biome(world, biome, block_at(context.source.placement.position));
  if (!found) {
    co_return failure("commands.locate.biome.not_found", {literal(name)});
  }
  report_found(context, "commands.locate.biome.success", name, *found, found->y);
  co_return Done{};
}

}  // namespace

Node locate_command() {
  return word("locate")
      .needs(levels::game_master)
      .then(word("structure").then(argument("structure", structure_type()).runs(locate_structure)))
      .then(word("biome").then(
          argument("biome", resource_type("minecraft:worldgen/biome", data::find_biome)).runs(locate_biome)));
}

}  // namespace orrery::commands
