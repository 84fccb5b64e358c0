#include <algorithm>
#include <bit>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/growth/frost.hpp"
#include "worlds/tick/block_work.hpp"

namespace orrery {
namespace {

class RandomTicks {
 public:
  RandomTicks(Units& units, const WorldStore& store)
      : units_(units),
        store_(store),
        speed_(std::min(game_rule(units.tx(), GameRule::random_tick_speed), limits::random_tick_speed)),
        key_(units.tx().random("random ticks", 0).next()) {}

  bool run() {
    const auto& chunks = store_.chunks.active();
    // Each tick starts elsewhere, so that the limit slows all chunks alike.
    const std::size_t first = chunks.empty() ? 0 : key_ % chunks.size();
    for (std::size_t index = 0; index < chunks.size() && speed_ > 0 && has_room(); ++index) {
      const std::size_t place = first + index - (first + index < chunks.size() ? 0 : chunks.size());
      // With many worlds, each one's chunks have left the cache since its last tick.
      constexpr std::size_t lookahead = 8;
      __builtin_prefetch(chunks[std::min(place + lookahead, chunks.size() - 1)].second);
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

  /// The game gives each chunk a chance for each point of speed. Drawing only the hits comes to the same rate.
  bool run_weather() {
    constexpr int chances_per_hit = 48;
    const auto& chunks = store_.chunks.active();
    Random random(scramble(key_));
    const std::size_t columns = (chunks.size() * speed_ + random.below(chances_per_hit)) / chances_per_hit;
    for (std::size_t done = 0; done < columns && has_room(); ++done, ++hits_) {
      const ChunkPos chunk = chunks[random.below(static_cast<int>(chunks.size()))].first;
      const BlockPos at = block_in({chunk.x, chunk.z, 0}, random.below(16 * 16));
      const auto work = [&](Tx& tx) { weather_column(tx, at.x, at.z, random); };
      if (!units_.attempt("weather", subject_of(at), work, BlockSite{at})) {
        units_.record_failure(fmt::format("weather at {} {}", at.x, at.z));
        return false;
      }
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
      ++hits_;
      const auto work = [&](Tx& tx) { hook(tx, block, random); };
      if (!units_.attempt("random tick", subject_of(block.at), work,
                          BlockSite{block.at, data::block_of(block.state)})) {
        units_.record_failure(describe_work(units_.tx(), "random tick", block.at));
        return false;
      }
    }
    hits_of_chunk_.clear();
    return true;
  }

  Units& units_;
  const WorldStore& store_;
  int speed_;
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
