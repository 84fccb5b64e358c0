#include "worlds/mobs/paths/terrain.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "worlds/blocks/queries.hpp"
#include "worlds/model/column.hpp"

namespace orrery {
namespace {

constexpr int max_drop_blocks = 3;
constexpr double max_rise_blocks = 1.125;
/// Feet stand in a block whose top is no higher, and over one whose top is.
constexpr float low_top_blocks = 0.5F;

enum class Matter : std::uint8_t { open, water, low, solid, barrier };

struct Stuff {
  Matter matter{};
  float top = 0;
  /// Of a kind that opens by hand.
  bool door = false;
};

bool is_hazard(BlockState state) {
  constexpr std::array harmful{blocks::cactus,       blocks::sweet_berry_bush, blocks::magma_block,
                               blocks::wither_rose,  blocks::powder_snow,      blocks::pointed_dripstone,
                               blocks::lava_cauldron};
  return data::is_lava(state) || is_in<"fire">(state) ||
         (is_in<"campfires">(state) && data::flag(state, Property::lit)) ||
         std::ranges::find(harmful, data::block_of(state)) != harmful.end();
}

Stuff classify(BlockState state) {
  if (is_hazard(state)) {
    return {Matter::barrier};
  }
  if (!data::has_collision(state) || is(state, blocks::ladder) ||
      (data::flag(state, Property::open) && (is_in<"doors">(state) || is_in<"trapdoors">(state)))) {
    return {data::is_water(state) ? Matter::water : Matter::open};
  }
  float top = 0;
  for (const Box& box : data::collision_boxes(state)) {
    top = std::max(top, static_cast<float>(box.max.y));
  }
  if (top > 1) {
    return {Matter::barrier};
  }
  return {top <= low_top_blocks ? Matter::low : Matter::solid, top};
}

Stuff stuff_of(BlockState state) {
  static const std::vector<Stuff> table = [] {
    std::vector<Stuff> all(data::block_state_count);
    for (std::size_t id = 0; id < all.size(); ++id) {
      all[id] = classify(static_cast<BlockState>(id));
      all[id].door = is_in<"mob_interactable_doors">(static_cast<BlockState>(id));
    }
    return all;
  }();
  return table[static_cast<std::size_t>(state)];
}

}  // namespace

Terrain::Terrain(const View& view, Walker walker)
    : view_(&view), walker_(walker), span_(floor_to_int(walker.width) + 1), column_(view.column(chunk_)) {}

Footing Terrain::column_footing(BlockPos at) {
  if (at.chunk() != chunk_) {
    chunk_ = at.chunk();
    column_ = view_->column(chunk_);
  }
  if (column_ == nullptr) {
    return {};
  }
  const auto stuff_at = [this](BlockPos block) {
    const Stuff stuff = stuff_of(column_->block(block));
    return stuff.door && walker_.passes_doors ? Stuff{.door = true} : stuff;
  };
  const Stuff feet = stuff_at(at);
  if (feet.matter >= Matter::solid) {
    return {};
  }
  for (int up = 1; up < feet.top + walker_.height; ++up) {
    if (stuff_at(at.above(up)).matter >= Matter::low) {
      return {};
    }
  }
  const bool wet = feet.matter == Matter::water;
  if (feet.matter == Matter::low || (wet && walker_.floats)) {
    return {Footing::Kind::firm, wet, at.y + static_cast<double>(feet.top)};
  }
  const Stuff floor = stuff_at(at.below());
  if (floor.matter == Matter::barrier) {
    return {};
  }
  if (floor.matter == Matter::solid) {
    return {Footing::Kind::firm, wet, at.y - 1.0 + floor.top, feet.door};
  }
  return {Footing::Kind::air, wet, at.y - 1.0};
}

Footing Terrain::footing(BlockPos at) {
  Footing whole = column_footing(at);
  for (int index = 1; index < span_ * span_ && whole.kind != Footing::Kind::blocked; ++index) {
    const Footing part = column_footing(at + BlockPos{index % span_, 0, index / span_});
    if (part.kind == Footing::Kind::blocked) {
      return part;
    }
    whole = {std::max(whole.kind, part.kind), whole.wet || part.wet, std::max(whole.y, part.y)};
  }
  return whole;
}

std::optional<Step> Terrain::step(BlockPos from, Face heading) {
  BlockPos to = from.beside(heading);
  Footing there = footing(to);
  if (there.kind == Footing::Kind::blocked) {
    to = to.above();
    there = footing(to);
    const Footing here = footing(from);
    const double feet = here.kind == Footing::Kind::firm ? here.y : from.y;
    if (there.kind != Footing::Kind::firm || there.y - feet > max_rise_blocks ||
        footing(from.above()).kind == Footing::Kind::blocked) {
      return std::nullopt;
    }
  }
  while (there.kind == Footing::Kind::air && from.y - to.y < max_drop_blocks) {
    to = to.below();
    there = footing(to);
  }
  return there.kind == Footing::Kind::firm ? std::optional(Step{to, there.wet}) : std::nullopt;
}

bool Terrain::is_straight_walk(Vec3 from, Vec3 to) {
  const int y = place_of(from).y;
  if (std::abs(to.y - from.y) > 1.5) {
    return false;
  }
  // Row by row along z, the blocks that the walker's box sweeps over.
  const double radius = walker_.width / 2;
  const Vec3 first = from.z <= to.z ? from : to;
  const Vec3 last = from.z <= to.z ? to : from;
  const auto x_at = [&](double z, double if_level) {
    return last.z > first.z ? first.x + (last.x - first.x) * std::clamp((z - first.z) / (last.z - first.z), 0.0, 1.0)
                            : if_level;
  };
  for (int z = floor_to_int(first.z - radius); z < last.z + radius; ++z) {
    const double entering = x_at(z - radius, first.x);
    const double leaving = x_at(z + 1 + radius, last.x);
    for (int x = floor_to_int(std::min(entering, leaving) - radius); x < std::max(entering, leaving) + radius; ++x) {
      if (const Footing there = column_footing({x, y, z});
          there.kind != Footing::Kind::firm || there.wet || there.in_doorway) {
        return false;
      }
    }
  }
  return true;
}

BlockPos Terrain::place_of(Vec3 position) const {
  const double inset = (span_ - 1) / 2.0;
  return block_at(position + Vec3{-inset, low_top_blocks - 0.01, -inset});
}

BlockPos Terrain::start_of(Vec3 position) {
  while (walker_.floats && footing(place_of(position).above()).wet) {
    position.y += 1;
  }
  const double radius = walker_.width / 2;
  for (const Vec3 offset :
       {Vec3{}, Vec3{-radius, 0, 0}, Vec3{radius, 0, 0}, Vec3{0, 0, -radius}, Vec3{0, 0, radius},
        Vec3{-radius, 0, -radius}, Vec3{radius, 0, -radius}, Vec3{-radius, 0, radius}, Vec3{radius, 0, radius}}) {
    if (const BlockPos place = place_of(position + offset); footing(place).kind == Footing::Kind::firm) {
      return place;
    }
  }
  return place_of(position);
}

Vec3 Terrain::middle_of(BlockPos place) const {
  return place.corner() + Vec3{span_ / 2.0, 0, span_ / 2.0};
}

}  // namespace orrery
