#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "worlds/generation/overworld/relief.hpp"
#include "worlds/generation/overworld/scenery.hpp"
#include "worlds/generation/structures/settlement.hpp"

namespace orrery::generation {

/// Nothing that could hurt or hide a player grows in a glade. The spawn is the middle of one.
inline constexpr int glade_spacing = 128;
bool in_glade(int x, int z);

/// One column of the overworld, before caves and plants.
struct Ground {
  Site site;
  /// The y of the top block.
  int height = 0;
  /// How far the lowest of its four neighbours lies below it.
  int drop = 0;
  Biome biome{};
  Block top{};
  Block soil{};
  /// A tree that stood here could reach a building.
  bool cleared = false;
  /// It is under a building or beside one, so nothing grows.
  bool built = false;

  bool submerged() const { return height < sea_level; }
  /// No tunnel or ravine takes its top.
  bool whole() const;
};

/// Half the width of the ravine at a site, less the distance from its middle, in units of `Site::rift`.
float ravine_room(const Site& site);

/// The surface of a chunk and the eight around it, which is all that a feature may look at beyond its own chunk.
class Land {
 public:
  Land(std::int64_t seed, ChunkPos middle);

  std::int64_t seed() const { return seed_; }
  int height(int x, int z) const { return heights_[(z - min_z_) * width + x - min_x_]; }
  /// Not for the outermost columns.
  Ground ground(int x, int z) const;
  /// The same for a column of the middle chunk, at no cost.
  const Ground& own_ground(int x, int z) const { return own_[BlockPos{x, 0, z}.cell()]; }
  /// Of the middle chunk's ground and water.
  int top() const { return top_; }
  /// Mostly empty. The ground is already levelled and paved for it.
  const Settlement& settlement() const { return settlement_; }

 private:
  static constexpr int width = 48;
  static constexpr int step = 4;
  static constexpr int nodes = width / step + 1;

  /// What a settlement does to a column.
  struct Works {
    bool cleared : 1;
    /// No cave opens here.
    bool firm : 1;
    bool paved : 1;
    bool built : 1;
  };

  auto between_nodes(int x, int z, auto&& value_of) const;
  /// Calls `visit(x, z, index)` for those of its columns that are in this land.
  void for_each_in(const Area& area, auto&& visit) const;
  void prepare_for_settlement();

  std::int64_t seed_;
  int min_x_;
  int min_z_;
  int top_ = sea_level;
  std::array<Site, std::size_t{nodes} * nodes> sites_;
  std::array<std::int16_t, std::size_t{width} * width> heights_{};
  std::array<Works, std::size_t{width} * width> works_{};
  Settlement settlement_;
  std::vector<Ground> own_;
};

}  // namespace orrery::generation
