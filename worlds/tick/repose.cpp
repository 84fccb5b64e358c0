#include "worlds/tick/repose.hpp"

#include <algorithm>

#include "runtime/base/random.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/growth/plant.hpp"
#include "worlds/growth/turf.hpp"

namespace orrery {
namespace {

/// Reading every block of a section costs as much as some hundred ticks' draws in it.
constexpr int sections_read_per_search = 4;
/// So searching stays a small part of what the chunks cost without it.
constexpr std::size_t chunk_turns_per_search = 4096;
constexpr std::size_t longest_search_gap_ticks = 16;

ChunkSurvey survey_by_palette(const Section& section) {
  const auto holds = [palette = section.palette()](auto&& matches) {
    return palette.empty() || std::ranges::any_of(palette, matches);
  };
  return {.restless = holds([](BlockState state) { return data::ticks_randomly(state) && !is_turf(state); }),
          .turf = holds(is_turf),
          .bare_dirt = holds([](BlockState state) { return state == data::default_state(blocks::dirt); }),
          .still_water = holds(is_still_water)};
}

void add_to(ChunkSurvey& sum, ChunkSurvey part) {
  sum = {sum.restless || part.restless, sum.turf || part.turf, sum.bare_dirt || part.bare_dirt,
         sum.still_water || part.still_water};
}

void read_covers(const Column& column, int index, ChunkSurvey& survey) {
  const BlockState dirt = data::default_state(blocks::dirt);
  const BlockState grass = data::default_state(blocks::grass_block);
  for (int cell = 0; cell < cells_per_section; ++cell) {
    const BlockState state = column.sections[index]->get(cell);
    const auto cover = [&] { return column.block(block_in({.y = column.min_section + index}, cell).above()); };
    if (state == dirt) {
      survey.bare_dirt |= takes_turf(grass, cover());
    } else if (data::ticks_randomly(state)) {
      survey.restless |= smothers(state, cover());
    }
  }
}

class Surveyor {
 public:
  explicit Surveyor(const ChunkTable& chunks) : chunks_(chunks) {}

  bool is_spent() const { return sections_read_ >= sections_read_per_search; }

  /// Not known if a chunk that matters is being written to, or there was no time left for it.
  Repose repose_of(ChunkPos at) {
    const auto own = survey_of(at);
    if (!own) {
      return {};
    }
    bool restless = own->restless || (own->turf && own->bare_dirt);
    for (const ChunkPos beside : neighbours_of(at)) {
      if (own->turf && !restless) {
        const auto other = survey_of(beside);
        if (!other) {
          return {};
        }
        restless = other->bare_dirt;
      }
    }
    return {.known = true, .from_random_ticks = !restless, .from_dry_weather = !own->still_water};
  }

 private:
  std::optional<ChunkSurvey> survey_of(ChunkPos at) {
    const ResidentChunk& chunk = *chunks_.find(at);
    if (!chunk.survey && !chunk.thawed()) {
      if (last_ != nullptr && last_->column == chunk.column) {
        chunk.survey = last_->survey;
      } else if (!is_spent()) {
        chunk.survey = survey(*chunk.column);
        last_ = &chunk;
      }
    }
    return chunk.survey;
  }

  ChunkSurvey survey(const Column& column) {
    ChunkSurvey found;
    for (const auto& section : column.sections) {
      add_to(found, survey_by_palette(*section));
    }
    // Most natural terrain ends here.
    if (found.restless) {
      return found;
    }
    found.bare_dirt = false;
    for (int index = 0; index < std::ssize(column.sections); ++index) {
      if (const ChunkSurvey held = survey_by_palette(*column.sections[index]); held.turf || held.bare_dirt) {
        read_covers(column, index, found);
        ++sections_read_;
      }
    }
    return found;
  }

  const ChunkTable& chunks_;
  /// Equal chunks are often one column.
  const ResidentChunk* last_ = nullptr;
  int sections_read_ = 0;
};

}  // namespace

void find_repose(const ChunkTable& chunks, std::uint64_t turn) {
  const auto& active = chunks.active();
  if (active.empty() ||
      turn % std::clamp(chunk_turns_per_search / active.size(), std::size_t{1}, longest_search_gap_ticks) != 0) {
    return;
  }
  Surveyor surveyor(chunks);
  const std::size_t first = scramble(turn) % active.size();
  for (std::size_t step = 0; step < active.size() && !surveyor.is_spent(); ++step) {
    const std::size_t index = first + step - (first + step < active.size() ? 0 : active.size());
    if (!chunks.repose_of_active()[index].known) {
      chunks.note_repose(index, surveyor.repose_of(active[index].first));
    }
  }
}

}  // namespace orrery
