#include "worlds/growth/copper.hpp"

#include <cstdlib>
#include <vector>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/halves.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/block_facts.hpp"

namespace orrery {
namespace {

constexpr double oxidation_chance = 0.05688889;
constexpr int oxidation_reach = 4;
constexpr double bare_copper_factor = 0.75;

std::optional<BlockPos> partner_of(PlacedBlock block) {
  if (const Word type = data::word(block.state, Property::type); type == Word::left || type == Word::right) {
    const Face front = data::facing(block.state);
    return block.at.beside(type == Word::left ? clockwise(front) : anticlockwise(front));
  }
  const auto half = other_half(block);
  return half ? std::optional{half->at} : std::nullopt;
}

/// From 0 to 3. None for what is waxed, or is no copper.
std::optional<int> patina_of(BlockState state) {
  int stage = 0;
  for (auto earlier = data::scraped(data::block_of(state)); earlier; earlier = data::scraped(*earlier)) {
    ++stage;
  }
  return stage > 0 || data::oxidized(data::block_of(state)) ? std::optional{stage} : std::nullopt;
}

/// Younger copper nearby stops it, its like slows it down, and older copper makes up for that.
double readiness_to_oxidize(const View& view, PlacedBlock copper) {
  const int own = patina_of(copper.state).value();
  int older = 0;
  int all = 0;
  for (int x = -oxidation_reach; x <= oxidation_reach; ++x) {
    for (int y = std::abs(x) - oxidation_reach; y <= oxidation_reach - std::abs(x); ++y) {
      const int left = oxidation_reach - std::abs(x) - std::abs(y);
      for (int z = -left; z <= left; ++z) {
        const auto stage = patina_of(state_at(view, copper.at + BlockPos{x, y, z}));
        if (stage && *stage < own) {
          return 0;
        }
        all += stage ? 1 : 0;
        older += stage > own ? 1 : 0;
      }
    }
  }
  const double share = (older + 1.0) / all;
  return share * share * (own == 0 ? bare_copper_factor : 1);
}

void oxidize(Tx& tx, PlacedBlock copper, Random& random) {
  const bool follows = data::word(copper.state, Property::half) == Word::upper ||
                       data::word(copper.state, Property::type) == Word::right;
  if (!follows && random.fraction() < oxidation_chance && random.fraction() < readiness_to_oxidize(tx, copper)) {
    recast_block(tx, copper, data::oxidized(data::block_of(copper.state)).value());
  }
}

}  // namespace

void recast_block(Tx& tx, PlacedBlock block, Block into) {
  constexpr ChangeEffects unheard{.notifies = false, .reshapes = false, .announces = false, .contents = Contents::keep};
  std::vector<PlacedBlock> parts{block};
  if (const auto partner = partner_of(block); partner && is(state_at(tx, *partner), data::block_of(block.state))) {
    parts.push_back(placed_at(tx, *partner));
  }
  for (const PlacedBlock part : parts) {
    change_block(tx, part.at, data::with_properties_of(into, part.state), unheard);
  }
  for (const PlacedBlock part : parts) {
    announce_change(tx, part.at, part.state);
  }
}

void add_copper(Behaviours& behaviours) {
  for (std::size_t id = 0; id < data::block_count; ++id) {
    if (const auto block = static_cast<Block>(id); data::oxidized(block)) {
      behaviours.blocks(data::name_of(block), {.random_tick = oxidize});
    }
  }
}

}  // namespace orrery
