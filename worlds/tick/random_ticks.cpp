#include <algorithm>
#include <bit>
#include <span>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/growth/frost.hpp"
#include "worlds/growth/turf.hpp"
#include "worlds/tick/block_work.hpp"
#include "worlds/tick/repose.hpp"

namespace orrery {
namespace {

/// With many chunks or worlds, each has left the cache since its last tick, and its blocks are five pointers away. This
/// follows one more of them for each of the next few chunks, so that the waits overlap.
void fetch_ahead(std::span<const std::pair<ChunkPos, const ResidentChunk*>> next) {
  if (next.size() <= 10) {
    return;
  }
  const auto for_each_lively = [&](std::size_t ahead, auto&& fetch) {
    const ResidentChunk& chunk = *next[ahead].second;
    for (std::uint64_t left = chunk.lively_sections(); left != 0; left &= left - 1) {
      fetch(chunk.column->sections[std::countr_zero(left)]);
    }
  };
  __builtin_prefetch(next[10].second);
  __builtin_prefetch(next[8].second->column.get());
  for_each_lively(6, [](const auto& section) { __builtin_prefetch(&section); });
  for_each_lively(4, [](const auto& section) { __builtin_prefetch(section.get()); });
  for_each_lively(2, [](const auto& section) { __builtin_prefetch(section->palette().data()); });
}

class RandomTicks {
 public:
  RandomTicks(Units& units, const WorldStore& store)
      : units_(units),
        store_(store),
        speed_(std::min(game_rule(units.tx(), GameRule::random_tick_speed), limits::random_tick_speed)),
        gentle_(speed_ <= limits::gentle_random_tick_speed),
        key_(units.tx().random("random ticks", 0).next()) {}

  bool run() {
    const auto& chunks = store_.chunks.active();
    const std::vector<Repose>& repose = store_.chunks.repose_of_active();
    if (speed_ > 0 && gentle_) {
      find_repose(store_.chunks, store_.tick + static_cast<std::uint64_t>(store_.info.id));
    }
    // Each tick starts elsewhere, so that the limit slows all chunks alike.
    const std::size_t first = chunks.empty() ? 0 : key_ % chunks.size();
    for (std::size_t index = 0; index < chunks.size() && speed_ > 0; ++index) {
      const std::size_t place = first + index - (first + index < chunks.size() ? 0 : chunks.size());
      if (gentle_ && repose[place].from_random_ticks) {
        continue;
      }
      if (!has_room()) {
        break;
      }
      fetch_ahead(std::span(chunks).subspan(place));
      const auto [at, chunk] = chunks[place];
      if (!run_chunk(at, *chunk)) {
        return false;
      }
    }
    const bool succeeded = chunks.empty() || speed_ <= 0 || !is_overworld(units_.tx()) || run_weather();
    units_.probe().note(Limit::random_ticks, hits_);
    units_.probe().note(Limit::block_updates, store_.scratch.updates_run);
    return succeeded;
  }

 private:
  bool has_room() const { return hits_ < limits::random_ticks_per_tick && has_updates_left(store_); }

  bool is_free_since(WorldLog::Savepoint before) const { return gentle_ && store_.log.savepoint() == before; }

  /// The game gives each chunk a chance for each point of speed. Drawing only the hits comes to the same rate.
  bool run_weather() {
    constexpr int chances_per_hit = 48;
    const auto& chunks = store_.chunks.active();
    Random random(scramble(key_));
    const std::size_t columns = (chunks.size() * speed_ + random.below(chances_per_hit)) / chances_per_hit;
    const bool may_skip = gentle_ && !is_raining(units_.tx());
    for (std::size_t done = 0; done < columns && has_room(); ++done) {
      const int place = random.below(static_cast<int>(chunks.size()));
      const int cell = random.below(16 * 16);
      if (may_skip && store_.chunks.repose_of_active()[place].from_dry_weather) {
        continue;
      }
      const BlockPos at = block_in({chunks[place].first.x, chunks[place].first.z, 0}, cell);
      const WorldLog::Savepoint before = store_.log.savepoint();
      const auto work = [&](Tx& tx) { weather_column(tx, at.x, at.z, random); };
      if (!units_.attempt("weather", subject_of(at), work, BlockSite{at})) {
        units_.record_failure(fmt::format("weather at {} {}", at.x, at.z));
        return false;
      }
      hits_ += is_free_since(before) ? 0 : 1;
    }
    return true;
  }

  bool run_chunk(ChunkPos at, const ResidentChunk& chunk) {
    const std::uint64_t chunk_key = combine(key_, at.packed());
    // All are drawn before any runs, so that the outcome does not depend on which sections are marked lively.
    for (std::uint64_t left = chunk.lively_sections(); left != 0; left &= left - 1) {
      const int index = std::countr_zero(left);
      Random random(combine(chunk_key, index));
      const Section& section = *chunk.column->sections[index];
      for (int draw = 0; draw < speed_; ++draw) {
        const int cell = random.below(cells_per_section);
        const BlockState state = section.get(cell);
        if (data::ticks_randomly(state)) {
          hits_of_chunk_.push_back({block_in({at.x, at.z, chunk.column->min_section + index}, cell), state});
        }
      }
    }
    return hits_of_chunk_.empty() || run_hits(Random(chunk_key));
  }

  bool run_hits(Random random) {
    for (const PlacedBlock block : hits_of_chunk_) {
      const auto hook = behaviour_of(block.state).random_tick;
      if (hook == nullptr || !has_room() || state_at(units_.tx(), block.at) != block.state) {
        continue;
      }
      const WorldLog::Savepoint before = store_.log.savepoint();
      const auto work = [&](Tx& tx) { hook(tx, block, random); };
      if (!units_.attempt("random tick", subject_of(block.at), work,
                          BlockSite{block.at, data::block_of(block.state)})) {
        units_.record_failure(describe_work(units_.tx(), "random tick", block.at));
        return false;
      }
      hits_ += is_free_since(before) && is_turf(block.state) ? 0 : 1;
    }
    hits_of_chunk_.clear();
    return true;
  }

  Units& units_;
  const WorldStore& store_;
  int speed_;
  bool gentle_;
  std::uint64_t key_;
  std::size_t hits_ = 0;
  std::vector<PlacedBlock> hits_of_chunk_;
};

}  // namespace

bool run_random_ticks(Units& units, const WorldStore& store) {
  renew_updates(units.tx());
  return RandomTicks(units, store).run();
}

}  // namespace orrery
