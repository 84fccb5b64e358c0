#include "worlds/generation/overworld/land.hpp"

#include <cmath>
#include <tuple>
#include <utility>

#include "worlds/data/biome_names.hpp"
#include "worlds/generation/overworld/climate.hpp"
#include "worlds/generation/structures/sites.hpp"

namespace orrery::generation {
namespace {

/// A drop of this many blocks shows bare rock.
constexpr int cliff_drop = 3;
/// Over this many blocks, the ground slopes back from a building's level to its own.
constexpr int bank_width = 6;

Settlement settlement_near(std::int64_t seed, ChunkPos middle) {
  constexpr int margin = 16 + tree_reach;
  if (const auto village = structure_near(seed, StructureKind::village, middle, margin)) {
    return plan_village(seed, *village);
  }
  const auto outpost = structure_near(seed, StructureKind::outpost, middle, margin);
  return outpost ? plan_outpost(seed, *outpost) : Settlement{};
}

std::pair<Block, Block> bed_of(const Ground& ground) {
  const Site& site = ground.site;
  const bool shallow = ground.height > sea_level - 8;
  if (shallow && site.patch < -1.15F) {
    return {blocks::clay, blocks::clay};
  }
  if (site.swamp > 0.6F) {
    return ground.biome == biomes::mangrove_swamp ? std::pair(blocks::mud, blocks::mud)
                                                  : std::pair(blocks::dirt, blocks::dirt);
  }
  const Block loose = site.patch + (shallow ? -1.0F : 0.9F - 2 * site.warmth) > 0 ? blocks::gravel : blocks::sand;
  return {loose, loose};
}

std::pair<Block, Block> cover_of(const Ground& ground) {
  if (ground.submerged()) {
    return bed_of(ground);
  }
  // A river has the banks of the desert that it runs through.
  const bool arid = ground.biome == biomes::river && ground.site.warmth > 0.9F && ground.site.wetness < 0.2F;
  const Scenery& scenery = scenery_of(arid ? biomes::beach : ground.biome);
  if (scenery.soil == blocks::terracotta && (ground.drop > 1 || (scenery.trees.empty() && ground.height > 84))) {
    return {blocks::terracotta, blocks::terracotta};
  }
  // High in the mountains, soil holds on to less.
  if (ground.drop >=
      cliff_drop - (ground.site.mountain + 0.2F * ground.site.patch > 0.6F && ground.height > 115 ? 1 : 0)) {
    const Block rock = scenery.top == blocks::sand ? blocks::sandstone : blocks::stone;
    return {rock, rock};
  }
  return {scenery.patches != blocks::air && ground.site.patch > 0.8F ? scenery.patches : scenery.top, scenery.soil};
}

}  // namespace

bool in_glade(int x, int z) {
  constexpr int radius = 8;
  const auto offset = [](int coordinate) { return ((coordinate + radius) & (glade_spacing - 1)) - radius; };
  return offset(x) * offset(x) + offset(z) * offset(z) < radius * radius;
}

float ravine_room(const Site& site) {
  return 0.075F * site.ravine - std::abs(site.rift);
}

bool Ground::whole() const {
  return site.opening <= 0 && ravine_room(site) <= 0;
}

auto Land::between_nodes(int x, int z, auto&& value_of) const {
  const int node = (z - min_z_) / step * nodes + (x - min_x_) / step;
  const auto row = [&](int first) {
    return mix(value_of(sites_[first]), value_of(sites_[first + 1]), static_cast<float>(x & (step - 1)) / step);
  };
  return mix(row(node), row(node + nodes), static_cast<float>(z & (step - 1)) / step);
}

void Land::for_each_in(const Area& area, auto&& visit) const {
  for (int z = std::max(area.min_z, min_z_); z <= std::min(area.max_z, min_z_ + width - 1); ++z) {
    for (int x = std::max(area.min_x, min_x_); x <= std::min(area.max_x, min_x_ + width - 1); ++x) {
      visit(x, z, (z - min_z_) * width + x - min_x_);
    }
  }
}

void Land::prepare_for_settlement() {
  for (const Area& road : settlement_.roads) {
    for_each_in(road.grown(2), [&](int, int, int index) { works_[index].cleared = works_[index].firm = true; });
    for_each_in(road, [&](int, int, int index) { works_[index].paved = true; });
  }
  for (const Piece& piece : settlement_.pieces) {
    const Area lot = piece.area();
    for_each_in(lot.grown(tree_reach), [&](int x, int z, int index) {
      Works& works = works_[index];
      works.cleared = true;
      // The lot has a level rim of one block, and keeps it whatever is built beside it.
      const int beyond_rim = std::max({lot.min_x - x, x - lot.max_x, lot.min_z - z, z - lot.max_z, 1}) - 1;
      if (beyond_rim <= bank_width && !works.built) {
        heights_[index] = static_cast<std::int16_t>(
            std::clamp<int>(heights_[index], piece.origin.y - beyond_rim, piece.origin.y + beyond_rim));
        works.firm = true;
        works.built = beyond_rim == 0;
      }
    });
  }
}

Land::Land(std::int64_t seed, ChunkPos middle)
    : seed_(seed), min_x_(middle.x * 16 - 16), min_z_(middle.z * 16 - 16), settlement_(settlement_near(seed, middle)) {
  const Relief relief(seed);
  for (int node = 0; node < nodes * nodes; ++node) {
    sites_[node] = relief.at(min_x_ + node % nodes * step, min_z_ + node / nodes * step);
  }
  for (int z = 0; z < width; ++z) {
    for (int x = 0; x < width; ++x) {
      heights_[z * width + x] = static_cast<std::int16_t>(
          between_nodes(min_x_ + x, min_z_ + z, [](const Site& site) { return site.height; }));
    }
  }
  prepare_for_settlement();
  own_.reserve(256);
  for (int column = 0; column < 256; ++column) {
    top_ = std::max(top_, own_.emplace_back(ground(middle.x * 16 + column % 16, middle.z * 16 + column / 16)).height);
  }
}

Ground Land::ground(int x, int z) const {
  Ground found{between_nodes(x, z, [](const Site& site) { return site; }), height(x, z)};
  found.drop = found.height - std::min({height(x - 1, z), height(x + 1, z), height(x, z - 1), height(x, z + 1)});
  found.biome = biome_at(found.site);
  std::tie(found.top, found.soil) = cover_of(found);
  const Works works = works_[(z - min_z_) * width + x - min_x_];
  found.cleared = works.cleared;
  found.built = works.built;
  if (works.firm) {
    found.site.opening = std::min(found.site.opening, 0.0F);
    found.site.ravine = 0;
  }
  if (works.paved && !found.submerged()) {
    found.top = settlement_.paving;
  }
  return found;
}

}  // namespace orrery::generation
