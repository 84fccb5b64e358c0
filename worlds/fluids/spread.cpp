#include <algorithm>
#include <bitset>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/fluids/passage.hpp"

namespace orrery {
namespace {

struct Viscosity {
  int delay_ticks;
  /// How much lower it stands with each block that it spreads.
  int drop;
  /// How far past its neighbour it looks for a way down.
  int sight_blocks;
};

constexpr int longest_sight_blocks = 4;
constexpr int no_way_down = 1000;

Viscosity viscosity_of(const View& view, Block kind) {
  if (kind == blocks::water) {
    return {5, 1, longest_sight_blocks};
  }
  return is_nether(view) ? Viscosity{10, 1, longest_sight_blocks} : Viscosity{30, 2, 2};
}

/// One fluid's step at one place.
class Spreader {
 public:
  Spreader(Tx& tx, Block kind) : tx_(tx), kind_(kind), viscosity_(viscosity_of(tx, kind)) {}

  void step(PlacedBlock block) {
    const Fluid before = fluid_of(block.state);
    const Fluid fluid = before.is_source() ? before : fed_amount(block);
    if (fluid != before) {
      block.state = state_of(fluid);
      if (!fluid.empty()) {
        set_timer(tx_, {block.at, TimerKind::fluid}, kind_, delay_after_change(block.at, before, fluid));
      }
      change_block(tx_, block.at, block.state);
    }
    // Lava that has just met water is stone by now.
    if (!fluid.empty() && state_at(tx_, block.at) == block.state) {
      spread(block, fluid);
    }
  }

 private:
  int delay_after_change(BlockPos at, Fluid before, Fluid after) const {
    constexpr int swelling_slowdown = 4;
    const bool swells = kind_ == blocks::lava && !before.falling && !after.falling && after.amount > before.amount;
    const bool lingers = swells && random_at(tx_, "lava", at).below(swelling_slowdown) != 0;
    return viscosity_.delay_ticks * (lingers ? swelling_slowdown : 1);
  }

  bool is_own_source(BlockState state) const {
    const Fluid fluid = fluid_of(state);
    return fluid.kind == kind_ && fluid.is_source();
  }

  /// What the neighbours of a place give it.
  Fluid fed_amount(PlacedBlock block) const {
    int highest = 0;
    int sources = 0;
    for (const Face side : horizontal_faces) {
      const BlockState beside = state_at(tx_, block.at.beside(side));
      if (const Fluid fluid = fluid_of(beside); fluid.kind == kind_ && lets_fluid_pass(block.state, beside, side)) {
        sources += fluid.is_source() ? 1 : 0;
        highest = std::max(highest, fluid.amount);
      }
    }
    const GameRule rule = kind_ == blocks::water ? GameRule::water_source_conversion : GameRule::lava_source_conversion;
    if (sources >= 2 && rule_is_on(tx_, rule)) {
      if (const BlockState under = state_at(tx_, block.at.below());
          data::blocks_motion(under) || is_own_source(under)) {
        return {kind_, Fluid::full};
      }
    }
    const BlockState over = state_at(tx_, block.at.above());
    if (fluid_of(over).kind == kind_ && lets_fluid_pass(block.state, over, Face::up)) {
      return {kind_, Fluid::full, true};
    }
    return highest > viscosity_.drop ? Fluid{kind_, highest - viscosity_.drop} : Fluid{};
  }

  bool could_enter(BlockState from, BlockState to, Face direction) const {
    return (gives_way_to_fluid(to) || can_soak(to)) && !is_own_source(to) && lets_fluid_pass(from, to, direction);
  }

  bool takes(PlacedBlock block, Fluid fluid, Face direction) const {
    constexpr int least_lava_that_water_covers = 4;
    if (can_soak(block.state)) {
      return fluid == Fluid{blocks::water, Fluid::full};
    }
    const Fluid present = fluid_of(block.state);
    if (present.empty() || present.kind == kind_ || fluid.empty()) {
      return present.empty() && !fluid.empty();
    }
    return kind_ == blocks::lava ? direction == Face::down : present.amount >= least_lava_that_water_covers;
  }

  bool is_over_hole(PlacedBlock block) const {
    const BlockState under = state_at(tx_, block.at.below());
    return lets_fluid_pass(block.state, under, Face::down) &&
           (fluid_of(under).kind == kind_ || gives_way_to_fluid(under));
  }

  void spread(PlacedBlock block, Fluid fluid) {
    const PlacedBlock under = placed_at(tx_, block.at.below());
    if (under.at.y >= tx_.min_y() && could_enter(block.state, under.state, Face::down) && flow_down(under)) {
      const auto sources = std::ranges::count_if(
          horizontal_faces, [&](Face side) { return is_own_source(state_at(tx_, block.at.beside(side))); });
      if (sources < 3) {
        return;
      }
    } else if (!fluid.is_source() && is_over_hole(block)) {
      return;
    }
    if (fluid.falling || fluid.amount > viscosity_.drop) {
      spread_sideways(block);
    }
  }

  bool flow_down(PlacedBlock under) {
    const Fluid fluid = fed_amount(under);
    if (!takes(under, fluid, Face::down)) {
      return false;
    }
    if (kind_ == blocks::lava && data::is_water(under.state)) {
      change_block(tx_, under.at, data::default_state(blocks::stone));
      show_spectacle(tx_, Spectacle::lava_fizzed, under.at);
    } else {
      pour_into(tx_, under, fluid);
    }
    return true;
  }

  /// Only to the sides from which a way down is nearest.
  void spread_sideways(PlacedBlock block) {
    struct Side {
      PlacedBlock block;
      Fluid fluid;
      bool open = false;
      bool takes = false;
      int distance = no_way_down;
    };
    std::array<Side, horizontal_faces.size()> sides;
    for (std::size_t index = 0; index < sides.size(); ++index) {
      Side& side = sides[index];
      side.block = placed_at(tx_, block.at.beside(horizontal_faces[index]));
      if (could_enter(block.state, side.block.state, horizontal_faces[index])) {
        side.fluid = fed_amount(side.block);
        side.takes = takes(side.block, side.fluid, horizontal_faces[index]);
        side.open = side.takes || !can_soak(side.block.state);
      }
    }
    if (std::ranges::none_of(sides, &Side::takes)) {
      return;
    }
    int nearest = no_way_down;
    for (Side& side : sides) {
      if (side.open) {
        side.distance = distance_to_hole(block.at, side.block, std::min(nearest, viscosity_.sight_blocks));
        nearest = std::min(nearest, side.distance);
      }
    }
    for (const Side& side : sides) {
      if (side.takes && side.distance == nearest && state_at(tx_, side.block.at) == side.block.state) {
        pour_into(tx_, side.block, side.fluid);
      }
    }
  }

  /// Breadth first from `start`, never through `origin`.
  int distance_to_hole(BlockPos origin, PlacedBlock start, int furthest) const {
    constexpr int width = 2 * longest_sight_blocks + 1;
    std::bitset<static_cast<std::size_t>(width * width)> seen;
    const auto place_of = [&](BlockPos at) {
      return (at.x - start.at.x + longest_sight_blocks) * width + at.z - start.at.z + longest_sight_blocks;
    };
    seen.set(place_of(origin)).set(place_of(start.at));
    std::array<PlacedBlock, seen.size()> queue{start};
    std::size_t next = 0;
    std::size_t end = 1;
    for (int distance = 0; next < end; ++distance) {
      for (const std::size_t ring_end = end; next < ring_end; ++next) {
        const PlacedBlock here = queue[next];
        if (is_over_hole(here)) {
          return distance;
        }
        for (const Face side : horizontal_faces) {
          const BlockPos at = here.at.beside(side);
          if (distance == furthest || seen[place_of(at)]) {
            continue;
          }
          if (const BlockState state = state_at(tx_, at); could_enter(here.state, state, side) && !can_soak(state)) {
            seen.set(place_of(at));
            queue[end++] = {at, state};
          }
        }
      }
    }
    return no_way_down;
  }

  Tx& tx_;
  Block kind_;
  Viscosity viscosity_;
};

}  // namespace

void stir_fluid(Tx& tx, PlacedBlock block) {
  if (data::has_fluid(block.state)) {
    const Block kind = fluid_of(block.state).kind;
    set_timer(tx, {block.at, TimerKind::fluid}, kind, viscosity_of(tx, kind).delay_ticks);
  }
}

void tick_fluid(Tx& tx, PlacedBlock block, Block kind) {
  if (data::has_fluid(block.state) && fluid_of(block.state).kind == kind) {
    Spreader(tx, kind).step(block);
  }
}

}  // namespace orrery
