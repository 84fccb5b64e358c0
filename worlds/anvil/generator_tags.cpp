#include "worlds/anvil/level_tags.hpp"
#include "worlds/anvil/tags.hpp"

namespace orrery::anvil {
namespace {

Tag flat_layer(std::string_view block, std::int32_t height) {
  return {compound({{"block", name_tag(block)}, {"height", {height}}})};
}

List layers_of(std::string_view generator) {
  return generator == "void" ? List{flat_layer("air", 1)}
                             : List{flat_layer("bedrock", 1), flat_layer("dirt", 2), flat_layer("grass_block", 1)};
}

Compound generator_tags(std::string_view generator) {
  if (generator == "flat" || generator == "void") {
    const Compound settings = compound({{"biome", name_tag(generator == "void" ? "the_void" : "plains")},
                                        {"layers", {layers_of(generator)}},
                                        {"structure_overrides", {List()}},
                                        {"features", flag_tag(false)},
                                        {"lakes", flag_tag(false)}});
    return compound({{"type", name_tag("flat")}, {"settings", {settings}}});
  }
  const Tag preset = name_tag(generator == "terrain" ? "overworld" : generator);
  const Compound biomes = generator == "end" ? compound({{"type", name_tag("the_end")}})
                                             : compound({{"type", name_tag("multi_noise")}, {"preset", preset}});
  return compound({{"type", name_tag("noise")}, {"settings", preset}, {"biome_source", {biomes}}});
}

}  // namespace

Edge edge_of(const Compound& files, std::string_view dimension) {
  const Fields settings(files.find("world_gen_settings"));
  const Fields stem(Fields(settings.find("dimensions")).find(with_namespace(dimension)));
  const Fields generator(stem.find("generator"));
  const std::string_view type = stem.name("type", dimension);
  Edge edge{type == "the_nether" ? "nether" : type == "the_end" ? "end" : "terrain", long_in(settings, "seed")};
  if (edge.generator == "terrain" && generator.name("type") == "flat") {
    const auto layers = Fields(generator.find("settings")).list("layers");
    const bool is_void =
        std::ranges::all_of(layers, [](const Tag& layer) { return Fields(&layer).name("block") == "air"; });
    edge.generator = is_void ? "void" : "flat";
    edge.is_seamless = is_void || std::ranges::equal(layers, layers_of("flat"));
  }
  return edge;
}

void write_generator(Compound& files, const WorldInfo& world, std::string_view dimension) {
  Compound& settings = inside(files, "world_gen_settings");
  if (settings.find("seed") == nullptr) {
    settings.set("seed", {world.seed});
    settings.set("generate_structures", flag_tag(true));
    settings.set("bonus_chest", flag_tag(false));
  }
  if (Compound& stem = inside(inside(settings, "dimensions"), with_namespace(dimension)); stem.entries().empty()) {
    stem = compound({{"type", name_tag(world.dimension_type)}, {"generator", {generator_tags(world.generator)}}});
  }
}

}  // namespace orrery::anvil
