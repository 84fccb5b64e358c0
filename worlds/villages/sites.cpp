#include "worlds/villages/sites.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "worlds/blocks/queries.hpp"
#include "worlds/model/column.hpp"
#include "worlds/store/tick_scratch.hpp"

namespace orrery {
namespace {

constexpr std::size_t site_searches_per_tick = 2;
constexpr std::size_t sections_per_search = 32;
/// Bounds the work where someone has built with barrels.
constexpr std::size_t sites_per_search = 1024;
constexpr int site_range_chunks = 3;

constexpr std::array<std::pair<Block, Profession>, 16> job_blocks{
    {{blocks::blast_furnace, Profession::armorer},
     {blocks::smoker, Profession::butcher},
     {blocks::cartography_table, Profession::cartographer},
     {blocks::brewing_stand, Profession::cleric},
     {blocks::composter, Profession::farmer},
     {blocks::barrel, Profession::fisherman},
     {blocks::fletching_table, Profession::fletcher},
     {blocks::cauldron, Profession::leatherworker},
     {blocks::water_cauldron, Profession::leatherworker},
     {blocks::lava_cauldron, Profession::leatherworker},
     {blocks::powder_snow_cauldron, Profession::leatherworker},
     {blocks::lectern, Profession::librarian},
     {blocks::stonecutter, Profession::mason},
     {blocks::loom, Profession::shepherd},
     {blocks::smithing_table, Profession::toolsmith},
     {blocks::grindstone, Profession::weaponsmith}}};

/// From the middle of a section, nearest first.
const std::vector<BlockPos>& section_offsets() {
  static const std::vector<BlockPos> offsets = [] {
    std::vector<BlockPos> all;
    for (int x = -site_range_chunks; x <= site_range_chunks; ++x) {
      for (int z = -site_range_chunks; z <= site_range_chunks; ++z) {
        all.insert(all.end(), {{x * 16, 0, z * 16}, {x * 16, -16, z * 16}, {x * 16, 16, z * 16}});
      }
    }
    std::ranges::stable_sort(all, {}, [](BlockPos offset) { return offset.corner().length_squared(); });
    return all;
  }();
  return offsets;
}

/// Returns whether the section has any. A palette may list states that are gone, which must make no difference.
bool add_sites(std::vector<PlacedBlock>& found, const Section& section, SectionPos at,
               const std::function<bool(BlockState)>& is_wanted) {
  if (!section.palette().empty() && std::ranges::none_of(section.palette(), is_wanted)) {
    return false;
  }
  const std::size_t before = found.size();
  BlockState unwanted = BlockState::air;
  for (int cell = 0; cell < cells_per_section && found.size() < sites_per_search; ++cell) {
    const BlockState state = section.get(cell);
    if (state != unwanted && is_wanted(state)) {
      found.push_back({block_in(at, cell), state});
    } else {
      unwanted = state;
    }
  }
  return found.size() > before;
}

}  // namespace

bool is_bed_head(BlockState state) {
  return is_in<"beds">(state) && data::word(state, Property::part) == Word::head;
}

bool is_bell(BlockState state) {
  return is(state, blocks::bell);
}

Profession profession_at(BlockState state) {
  const auto* found = std::ranges::find(job_blocks, data::block_of(state), &std::pair<Block, Profession>::first);
  return found != job_blocks.end() ? found->second : Profession::none;
}

bool begin_site_search(Tx& tx) {
  std::size_t& searches = tx.scratch().site_searches;
  ++searches;
  return searches <= site_searches_per_tick;
}

std::vector<PlacedBlock> find_sites(const View& view, Vec3 at, const std::function<bool(BlockState)>& is_wanted) {
  std::vector<PlacedBlock> found;
  std::size_t sections = 0;
  for (const BlockPos offset : section_offsets()) {
    const BlockPos inside = block_at(at) + offset;
    if (sections < sections_per_search && is_in_world(view, inside)) {
      const Column& column = *view.column(inside.chunk());
      const SectionPos place = inside.section();
      sections += add_sites(found, *column.sections[place.y - column.min_section], place, is_wanted) ? 1 : 0;
    }
  }
  const auto remoteness = [at](PlacedBlock site) { return (site.at.center() - at).length_squared(); };
  std::erase_if(found, [&](PlacedBlock site) { return remoteness(site) > site_range_blocks * site_range_blocks; });
  std::ranges::stable_sort(found, {}, remoteness);
  return found;
}

}  // namespace orrery
