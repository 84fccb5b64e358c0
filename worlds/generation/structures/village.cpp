#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <utility>

#include "runtime/base/weighted.hpp"
#include "worlds/generation/buildings/houses.hpp"
#include "worlds/generation/overworld/relief.hpp"
#include "worlds/generation/structures/settlement.hpp"
#include "worlds/generation/structures/sites.hpp"

namespace orrery::generation {
namespace {

/// A street grows by this many blocks at a time, for as long as the ground is dry and gentle.
constexpr int stretch_blocks = 4;
constexpr int most_climb_per_stretch = 2;
/// How far the corners of a lot may lie above or below its floor.
constexpr int most_earthwork = 4;
/// From the middle of the square to the start of its streets, and from the middle of a street to its houses.
constexpr int square_radius = 5;
constexpr int frontage = 2;
/// Each lot has a level rim of one block.
constexpr int lot_gap = 2;
constexpr std::size_t most_pieces = 30;
constexpr int lamp_spacing = 7;

struct Street {
  BlockPos start;
  Face heading{};
  int length = 0;
};

class VillagePlanner {
 public:
  VillagePlanner(std::int64_t seed, const Structure& site)
      : relief_(seed),
        middle_(site.at),
        houses_(houses_of(site.style)),
        random_(random_for(key_for(seed, "streets"), site.at.x, site.at.z)),
        plan_{.paving = houses_.paving} {}

  Settlement plan() && {
    plan_.pieces.push_back({&houses_.square, middle_});
    for (const Face heading : horizontal_faces) {
      const Street main = add_street(middle_.beside(heading, square_radius), heading, random_.between(7, 11));
      if (const int fork = random_.between(18, 26); main.length >= fork) {
        const Face aside = clockwise(heading);
        add_street(main.start.beside(heading, fork).beside(aside), aside, random_.between(0, 5));
      }
    }
    build_along_streets();
    return std::move(plan_);
  }

 private:
  BlockPos on_ground(BlockPos at) const { return {at.x, static_cast<int>(relief_.at(at.x, at.z).height), at.z}; }

  Street add_street(BlockPos start, Face heading, int stretches) {
    Street street{start, heading};
    for (BlockPos end = on_ground(start); stretches > 0; --stretches) {
      const BlockPos next = on_ground(end.beside(heading, stretch_blocks));
      if (next.y <= sea_level || std::abs(next.y - end.y) > most_climb_per_stretch) {
        break;
      }
      end = next;
      street.length += stretch_blocks;
    }
    if (street.length > 0) {
      const BlockPos far_corner = start.beside(heading, street.length).beside(clockwise(heading));
      plan_.roads.push_back(Area::spanning(start.beside(anticlockwise(heading)), far_corner));
      streets_.push_back(street);
    }
    return street;
  }

  /// From the square outwards along all streets at once, so that a village is densest in its middle.
  void build_along_streets() {
    const int first_variant = random_.below(job_block_count);
    int workshops = 0;
    for (int along = 2; along < reach_of(StructureKind::village); ++along) {
      for (const Street& street : streets_) {
        for (const Face side : {clockwise(street.heading), anticlockwise(street.heading)}) {
          if (along > street.length || plan_.pieces.size() >= most_pieces || random_.below(3) == 0) {
            continue;
          }
          // Workshops take the job blocks in turn, so that few are alike.
          const int variant = first_variant + workshops;
          const bool is_lamp = along % lamp_spacing == 0 && random_.below(2) == 0;
          const House* house = is_lamp ? &houses_.lamp : next_house();
          const BlockPos kerb = street.start.beside(street.heading, along);
          if (try_to_build({&house->blueprint, kerb.beside(side, frontage), side, variant}, kerb)) {
            workshops += house->job_blocks;
            waiting_ = is_lamp ? waiting_ : nullptr;
          }
        }
      }
    }
  }

  /// It waits until a lot is found for it, or small houses would crowd the large ones out.
  const House* next_house() {
    while (waiting_ == nullptr) {
      const House* house = pick_by_weight(houses_.houses, random_);
      const auto built = std::ranges::count(plan_.pieces, &house->blueprint, &Piece::blueprint);
      waiting_ = built < house->most ? house : nullptr;
    }
    return waiting_;
  }

  bool is_vacant(const Area& lot) const {
    const Area limits = Area::spanning(middle_, middle_).grown(reach_of(StructureKind::village));
    return lot.min_x >= limits.min_x && lot.max_x <= limits.max_x && lot.min_z >= limits.min_z &&
           lot.max_z <= limits.max_z &&
           std::ranges::none_of(plan_.roads, [&](const Area& road) { return road.meets(lot); }) &&
           std::ranges::none_of(plan_.pieces,
                                [&](const Piece& piece) { return piece.area().meets(lot.grown(lot_gap)); });
  }

  bool try_to_build(Piece piece, BlockPos kerb) {
    const Area lot = piece.area();
    if (!is_vacant(lot)) {
      return false;
    }
    // Between any two lots the ground climbs at most one block a step, so that the streets can be walked.
    int lowest = sea_level + 1;
    int highest = INT_MAX;
    for (const Piece& other : plan_.pieces) {
      const Area built = other.area();
      const int steps = std::max({built.min_x - lot.max_x, lot.min_x - built.max_x, built.min_z - lot.max_z,
                                  lot.min_z - built.max_z}) -
                        lot_gap;
      lowest = std::max(lowest, other.origin.y - steps);
      highest = std::min(highest, other.origin.y + steps);
    }
    if (lowest > highest) {
      return false;
    }
    piece.origin.y = std::clamp(on_ground(kerb).y, lowest, highest);
    const auto is_firm = [&](BlockPos corner) {
      const int height = on_ground(corner).y;
      return height >= sea_level && std::abs(height - piece.origin.y) <= most_earthwork;
    };
    const std::array<BlockPos, 4> corners{
        {{lot.min_x, 0, lot.min_z}, {lot.min_x, 0, lot.max_z}, {lot.max_x, 0, lot.min_z}, {lot.max_x, 0, lot.max_z}}};
    if (!std::ranges::all_of(corners, is_firm)) {
      return false;
    }
    plan_.pieces.push_back(piece);
    return true;
  }

  Relief relief_;
  BlockPos middle_;
  const Houses& houses_;
  Random random_;
  Settlement plan_;
  std::vector<Street> streets_;
  const House* waiting_ = nullptr;
};

}  // namespace

Settlement plan_village(std::int64_t seed, const Structure& site) {
  return VillagePlanner(seed, site).plan();
}

}  // namespace orrery::generation
