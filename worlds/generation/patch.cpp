#include "worlds/generation/patch.hpp"

#include "worlds/data/blocks.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/model/uniform.hpp"
#include "worlds/systems/relight.hpp"

namespace orrery::generation {

Patch::Patch(std::string_view dimension_type, Biome biome) {
  const data::DimensionType& dimension = *data::find_dimension_type(dimension_type);
  const std::size_t count = dimension.height / 16;
  has_sky_ = dimension.has_skylight;
  empty_column_ = {.min_section = dimension.min_y / 16,
                   .sections = std::vector(count, empty_section()),
                   .biomes = std::vector(count, uniform_biomes(biome)),
                   .light = {std::vector(count + 2, has_sky_ ? Light::bright() : Light::dark()),
                             std::vector(count + 2, Light::dark())}};
}

void Patch::set(BlockPos at, Block block) {
  sections_.try_emplace(at.section()).first->second.set(at.cell(), data::default_state(block));
}

Patch::Columns Patch::lit_columns() const {
  std::map<ChunkPos, Column> columns;
  std::vector<StaleLight> boxes;
  for (const auto& [at, section] : sections_) {
    Column& column = columns.try_emplace(at.chunk(), empty_column_).first->second;
    column.sections.at(at.y - column.min_section) = std::make_shared<const Section>(section);
    boxes.push_back({block_in(at, 0), block_in(at, cells_per_section - 1)});
  }
  const auto find_column = [&columns](ChunkPos at) { return columns.contains(at) ? &columns.at(at) : nullptr; };
  for (const auto& [at, layer, light] : relight(find_column, boxes, has_sky_).sections) {
    Column& column = columns.at(at.chunk());
    column.light[static_cast<std::size_t>(layer)][at.y - column.min_section + 1] = light;
  }
  Columns shared;
  for (auto& [at, column] : columns) {
    shared.emplace(at, std::make_shared<const Column>(std::move(column)));
  }
  return shared;
}

std::shared_ptr<const Column> layered_column(std::string_view dimension_type, Biome biome,
                                             std::initializer_list<Block> layers) {
  // Light is level across a flat world, so none would come in from the side, and one chunk is enough.
  Patch patch(dimension_type, biome);
  int y = patch.empty_column().min_section * 16;
  for (const Block block : layers) {
    for (int z = 0; z < 16; ++z) {
      for (int x = 0; x < 16; ++x) {
        patch.set({x, y, z}, block);
      }
    }
    ++y;
  }
  return patch.lit_columns().at({0, 0});
}

}  // namespace orrery::generation
