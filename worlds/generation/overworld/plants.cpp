#include "worlds/data/biome_names.hpp"
#include "worlds/generation/overworld/climate.hpp"
#include "worlds/generation/overworld/passes.hpp"
#include "worlds/generation/overworld/woods.hpp"
#include "worlds/generation/parts/states.hpp"

namespace orrery::generation {
namespace {

/// Each square of this size has at most one clump.
constexpr int clump_size = 8;

/// Plants one column.
class Planter {
 public:
  Planter(Canvas& canvas, const Land& land, const Grove& grove, std::uint64_t key, int x, int z)
      : canvas_(canvas),
        land_(land),
        grove_(grove),
        ground_(land.own_ground(x, z)),
        at_{x, ground_.height + 1, z},
        key_(key),
        random_(random_for(key, x, z)) {}

  void plant() {
    if (ground_.submerged()) {
      plant_in_water();
    } else if (canvas_.is_air(at_) && canvas_.is(at_.beside(Face::down), ground_.top) && !in_glade(at_.x, at_.z) &&
               !ground_.built) {
      plant_on_land();
    }
  }

 private:
  bool chance(float percent) { return random_.fraction() * 100 < percent; }
  static Block one_of(const std::vector<Block>& kinds, Random& random) {
    return kinds[random.below(static_cast<int>(kinds.size()))];
  }
  bool on_sand() const { return ground_.top == blocks::sand || ground_.top == blocks::red_sand; }
  bool any_side(auto&& matches) const {
    return std::any_of(sides.begin(), sides.end(), [&](Face side) { return matches(at_.beside(side)); });
  }

  void plant_in_water() {
    const BlockState water = data::default_state(blocks::water);
    const int depth = sea_level - ground_.height;
    const Site& site = ground_.site;
    if (canvas_.get(at_) != water || site.warmth < freezing_warmth + 0.1F) {
      return;
    }
    if (site.swamp > 0.6F && chance(5) && canvas_.is_air({at_.x, sea_level + 1, at_.z})) {
      canvas_.set({at_.x, sea_level + 1, at_.z}, blocks::lily_pad);
    } else if (ground_.biome == biomes::warm_ocean && depth > 4 && site.patch > 0.2F) {
      plant_coral();
    } else if (depth > 5 && site.inland < 0 && site.warmth < 0.9F && site.variety + site.patch > 0.5F && chance(18)) {
      const BlockState tip = with(blocks::kelp, Property::age, random_.between(20, 23));
      paint_stalk(canvas_, at_, Face::up, random_.between(2, std::min(depth - 2, 18)),
                  data::default_state(blocks::kelp_plant), tip, water);
    } else if (depth > 2 && chance(4)) {
      plant_halves(blocks::tall_seagrass, water);
    } else if (depth > 1 && chance(12)) {
      canvas_.set(at_, blocks::seagrass);
    }
  }

  void plant_coral() {
    using namespace blocks;
    constexpr std::array reefs{tube_coral_block, brain_coral_block, bubble_coral_block, fire_coral_block,
                               horn_coral_block};
    constexpr std::array tufts{tube_coral, brain_coral_fan, bubble_coral, fire_coral_fan, horn_coral, sea_pickle};
    // One block, with water or something waterlogged on it, so that it stays alive.
    canvas_.set(at_, reefs[random_for(~key_, at_.x >> 2, at_.z >> 2).below(reefs.size())]);
    if (chance(45)) {
      canvas_.set(at_.beside(Face::up), with(tufts[random_.below(tufts.size())], Property::waterlogged, true));
    }
  }

  void plant_on_land() {
    const Scenery& scenery = scenery_of(ground_.biome);
    Random clump = random_for(~key_, floor_to_int((at_.x + at_.z * 0.5) / clump_size), at_.z >> 3);
    if (ground_.site.patch > 0.3F && stands_by_water() && chance(30)) {
      const BlockState cane = data::default_state(blocks::sugar_cane);
      paint_stalk(canvas_, at_, Face::up, random_.between(2, 4), cane, cane);
    } else if (clump.fraction() * 100 < scenery.clump_percent && chance(16)) {
      place(one_of(scenery.clumps, clump));
    } else if (chance(scenery.plant_percent * (1 - 0.3F * ground_.site.patch))) {
      place(one_of(scenery.plants, random_));
    }
  }

  bool stands_by_water() const {
    return ground_.height == sea_level && ground_.site.warmth > freezing_warmth + 0.1F &&
           (on_sand() || is_fertile(ground_.top)) && any_side([&](BlockPos near) {
             return land_.height(near.x, near.z) < sea_level && grove_.at(near.beside(Face::down)) == BlockState::air;
           });
  }

  bool takes_root(Block plant) const {
    using namespace blocks;
    if (plant == cactus || plant == dead_bush || plant == short_dry_grass || plant == tall_dry_grass) {
      return on_sand();
    }
    if (plant == brown_mushroom || plant == red_mushroom) {
      return ground_.top == podzol || ground_.top == mycelium;
    }
    return is_fertile(ground_.top);
  }

  void place(Block plant) {
    using namespace blocks;
    if (!takes_root(plant)) {
      return;
    }
    if (plant == cactus || plant == pumpkin || plant == melon || plant == bamboo) {
      // On a chessboard nothing solid stands beside a cactus.
      if (((at_.x + at_.z) & 1) == 0) {
        place_solid(plant);
      }
    } else if (plant == sweet_berry_bush) {
      canvas_.set(at_, with(plant, Property::age, 3));
    } else if (plant == leaf_litter || plant == wildflowers || plant == pink_petals) {
      const BlockState state =
          with(plant, plant == leaf_litter ? Property::segment_amount : Property::flower_amount, random_.between(1, 4));
      canvas_.set(at_, with(state, Property::facing, sides[random_.below(4)]));
    } else if (data::state_count(plant) == 2) {
      plant_halves(plant, BlockState::air);
    } else {
      canvas_.set(at_, plant);
    }
  }

  void plant_halves(Block plant, BlockState medium) {
    if (canvas_.get(at_.beside(Face::up)) == medium) {
      canvas_.set(at_, plant);
      canvas_.set(at_.beside(Face::up), with(plant, Property::half, Word::upper));
    }
  }

  void place_solid(Block plant) {
    if (plant == blocks::bamboo) {
      plant_bamboo();
    } else if (plant == blocks::cactus) {
      plant_cactus();
    } else if (chance(50)) {
      canvas_.set(at_, plant);
      canvas_.set(at_.beside(Face::down), blocks::dirt);
    }
  }

  void plant_cactus() {
    const auto in_the_way = [&](BlockPos near) {
      return land_.height(near.x, near.z) >= near.y || grove_.at(near) != BlockState::air ||
             grove_.at(moved(near, 0, 1, 0)) != BlockState::air || grove_.at(moved(near, 0, 2, 0)) != BlockState::air;
    };
    if (!any_side(in_the_way)) {
      const BlockState cactus = data::default_state(blocks::cactus);
      paint_stalk(canvas_, at_, Face::up, random_.between(1, 3), cactus, cactus);
    }
  }

  void plant_bamboo() {
    const BlockState thick = with(blocks::bamboo, Property::age, 1);
    const int height = random_.between(6, 14);
    BlockPos at = at_;
    for (int left = height; left > 0 && canvas_.is_air(at); --left, ++at.y) {
      const BlockState leafy = with(thick, Property::leaves,
                                    left <= 2   ? Word::large
                                    : left == 3 ? Word::small
                                                : Word::none);
      canvas_.set(at, left == 1 ? with(leafy, Property::stage, 1) : leafy);
    }
  }

  Canvas& canvas_;
  const Land& land_;
  const Grove& grove_;
  const Ground& ground_;
  /// Just above the ground.
  BlockPos at_;
  std::uint64_t key_;
  Random random_;
};

}  // namespace

void paint_vegetation(Canvas& canvas, const Land& land) {
  const Grove grove = paint_woods(canvas, land);
  const std::uint64_t key = key_for(land.seed(), "plants");
  canvas.for_each_column([&](int x, int z) { Planter(canvas, land, grove, key, x, z).plant(); });
}

}  // namespace orrery::generation
