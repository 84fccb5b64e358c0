#include "worlds/generation/buildings/houses.hpp"

#include <array>
#include <string>
#include <string_view>

#include "worlds/data/block_names.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/generation/buildings/house_drawings.hpp"

namespace orrery::generation {
namespace {

struct Materials {
  std::string wood;
  std::string post;
  std::string wall;
  std::string stone;
  std::string floor;
  /// The start of the names of its planks, stairs and slab.
  std::string roof;
  /// The colours of beds and cloth.
  std::array<std::string, 2> dyes;
  ChestLoot loot{};
};

Materials materials_of(VillageStyle style) {
  using enum ChestLoot;
  const std::string mossy = "cobblestone cobblestone cobblestone mossy_cobblestone";
  // clang-format off
  const std::array<Materials, 5> by_style{{
      {"oak", "oak_log", "white_terracotta", mossy, "oak_planks", "oak",
       {"white", "yellow"}, plains_house},
      {"jungle", "cut_sandstone", "smooth_sandstone", "sandstone", "terracotta", "jungle",
       {"cyan", "lime"}, desert_house},
      {"acacia", "acacia_log", "yellow_terracotta", "orange_terracotta", "acacia_planks", "acacia",
       {"orange", "red"}, savanna_house},
      {"spruce", "spruce_log", "spruce_planks", mossy, "spruce_planks", "dark_oak",
       {"blue", "purple"}, taiga_house},
      {"spruce", "stripped_spruce_log", "spruce_planks", "stone_bricks", "spruce_planks", "spruce",
       {"blue", "white"}, snowy_house},
  }};
  // clang-format on
  return by_style.at(static_cast<std::size_t>(style));
}

Legend walls_and_roofs(const Materials& made, VillageStyle style) {
  const bool desert = style == VillageStyle::desert;
  // Snow lies only on full blocks.
  const auto roof = [&](const char* part) {
    return Ink(made.roof + (style == VillageStyle::snowy ? "_planks" : part));
  };
  return {
      {'c', {made.stone}},
      {'s', {desert ? "smooth_sandstone_slab" : "smooth_stone_slab"}},
      {'p', {made.floor}},
      {'w', {made.wall}},
      {'e', {"chiseled_sandstone"}},
      {'n', {"snow_block"}},
      {'L', {made.post}},
      {'=', {desert ? made.post : made.post + "[axis=x]"}},
      {'|', {desert ? made.post : made.post + "[axis=z]"}},
      {'g', {"glass_pane"}},
      {'f', {made.wood + "_fence"}},
      {'D', {made.wood + "_door[facing=south]"}},
      {'d', {made.wood + "_door[facing=south,half=upper]"}},
      {'#', {"ladder[facing=north]"}},
      {'R', roof("_planks")},
      {'_', roof("_slab")},
      {'>', roof("_stairs[facing=east]")},
      {'<', roof("_stairs[facing=west]")},
      {'v', roof("_stairs[facing=south]")},
      {'^', roof("_stairs[facing=north]")},
      {'y', {made.dyes[0] + "_wool"}},
      {'Y', {"white_wool"}},
  };
}

Legend furnishings(const Materials& made) {
  using enum Ink::Use;
  using namespace entity_kinds;
  const auto dyed = [&](const char* thing) {
    return Ink(made.dyes[0] + thing + " " + made.dyes[1] + thing, by_variant);
  };
  const std::string first_job = "lectern";
  const std::string other_jobs =
      "smoker cartography_table brewing_stand barrel[facing=up] fletching_table blast_furnace cauldron stonecutter "
      "loom "
      "smithing_table grindstone[face=floor]";
  return {
      {'B', dyed("_bed[facing=south,part=foot]")},
      {'H', dyed("_bed[facing=south,part=head]")},
      {'r', dyed("_carpet")},
      {'J', {first_job + " " + other_jobs, by_variant}},
      {'j', {other_jobs + " " + first_job, by_variant}},
      {'C', {"chest[facing=north]", {made.loot}}},
      {'S', {"chest[facing=north]", {ChestLoot::smithy}}},
      {'a', {"crafting_table"}},
      {'k', {"bookshelf"}},
      {'A', {"chipped_anvil[facing=east]"}},
      {'U', {"furnace"}},
      {'P', {"potted_poppy potted_dandelion potted_cactus potted_fern"}},
      {'t', {"wall_torch[facing=north]"}},
      {'T', {"wall_torch[facing=south]"}},
      {'i', {"torch"}},
      {'l', {"lantern[hanging=true]"}},
      {'b', {"bell[attachment=floor]"}},
      {'~', {"water"}},
      {'F', {"farmland[moisture=7]"}},
      {'x', {"wheat[age=7] wheat[age=7] wheat[age=6] wheat[age=4]"}},
      {'z', {"carrots[age=7] potatoes[age=7] beetroots[age=3]", by_variant}},
      {'o', {"composter"}},
      {'h', {"hay_block"}},
      {'V', {"air", {Resident{villager}}}},
      {'G', {"air", {Resident{iron_golem}}}},
      {'K', {"air", {Resident{cat}}}},
      {'M', {"air", {Resident{cow}, Resident{sheep}, Resident{pig}}}},
  };
}

Blueprint village_square(const Legend& legend) {
  using enum Stroke::Copies;
  // clang-format off
  return {legend, {
      {'c', {-4, 0, -4}, {4, 0, 4}}, {'c', {-2, -3, -2}, {2, 1, 2}},
      {'~', {-1, -2, -1}, {1, 1, 1}}, {'s', {-1, 1, 3}, {1, 1, 3}, around},
      {'f', {2, 2, 2}, {2, 3, 2}, around}, {'s', {-2, 4, -2}, {2, 4, 2}},
      {'c', {-1, 4, -1}, {1, 4, 1}}, {'s', {0, 5, 0}}, {'l', {0, 3, 0}},
      {'L', {4, 1, 4}, {4, 1, 4}, around}, {'i', {4, 2, 4}, {4, 2, 4}, around}, {'b', {4, 2, 4}},
      {'G', {0, 1, -5}}, {'V', {4, 1, 0}, {4, 1, 0}, mirrored}, {'K', {0, 1, 4}},
  }};
  // clang-format on
}

Houses draw_houses(VillageStyle style) {
  const Materials made = materials_of(style);
  Legend legend = walls_and_roofs(made, style);
  legend.merge(furnishings(made));
  const bool desert = style == VillageStyle::desert;
  constexpr int any_number = 100;
  Houses kit{village_square(legend),
             {{legend, drawings::lamp}},
             {{{legend, desert ? drawings::adobe : drawings::cottage}, 5, any_number, 1},
              {{legend, desert ? drawings::terrace : drawings::longhouse}, 4, 4, 2},
              {{legend, drawings::chapel}, 2, 1, 1},
              {{legend, drawings::smithy}, 3, 1, 1},
              {{legend, drawings::farm}, 5, 4},
              {{legend, drawings::pen}, 2, 2}},
             desert ? blocks::smooth_sandstone : blocks::dirt_path};
  if (style == VillageStyle::snowy) {
    kit.houses.push_back({{legend, drawings::igloo}, 5, 5, 1});
  }
  if (!desert) {
    kit.houses.push_back({{legend, drawings::townhouse}, 3, 2, 2});
  }
  return kit;
}

}  // namespace

const Houses& houses_of(VillageStyle style) {
  using enum VillageStyle;
  static const std::array kits{draw_houses(plains), draw_houses(desert), draw_houses(savanna), draw_houses(taiga),
                               draw_houses(snowy)};
  return kits.at(static_cast<std::size_t>(style));
}

}  // namespace orrery::generation
