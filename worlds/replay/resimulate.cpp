#include "worlds/replay/resimulate.hpp"

#include <fmt/core.h>

#include "worlds/replay/trace_reader.hpp"
#include "worlds/tick/world.hpp"

namespace orrery::replay {
namespace {

/// Empty if they are equal.
std::string describe_difference(const Digest& recorded, const Digest& replayed) {
  std::string first;
  std::string others;
  for (std::size_t table = 0; table < table_names.size(); ++table) {
    if (recorded.sums[table] == replayed.sums[table]) {
      continue;
    }
    if (first.empty()) {
      first = fmt::format("table {} (recorded {:016x}, replayed {:016x})", table_names[table], recorded.sums[table],
                          replayed.sums[table]);
    } else {
      others += fmt::format("{} {}", others.empty() ? ", and also in" : ",", table_names[table]);
    }
  }
  return first + others;
}

class Resimulation {
 public:
  void take(const std::shared_ptr<const WorldImage>& image) {
    try {
      world_.emplace(*image);
    } catch (const std::logic_error& error) {
      throw MalformedData(fmt::format("it has an impossible starting state: {}", error.what()));
    }
    outcome.world = image->store.info.name;
    outcome.last_tick = image->store.tick;
    compare(image->digest);
  }

  void take(TracedTick& tick) {
    ++outcome.last_tick;
    std::vector<Failure> failures;
    try {
      failures = world_->repeat_tick(std::move(tick.inputs), tick.unloaded);
    } catch (const std::exception& error) {
      differ(fmt::format("a throw that stopped the world: {}", error.what()));
      return;
    }
    ++outcome.ticks;
    compare(tick.digest);
    if (failures.size() != tick.failures) {
      differ(fmt::format("the number of failures (recorded {}, replayed {})", tick.failures, failures.size()));
    }
    for (Failure& failure : failures) {
      if (++outcome.failure_count <= failures_listed) {
        outcome.failures.push_back({outcome.last_tick, std::move(failure)});
      }
    }
  }

  Outcome outcome;

 private:
  void compare(const Digest& recorded) {
    outcome.last_digest = world_->digest().total();
    differ(describe_difference(recorded, world_->digest()));
  }

  void differ(std::string what) {
    if (!what.empty() && !outcome.difference) {
      outcome.difference = {outcome.last_tick, std::move(what)};
    }
  }

  /// The reader gives no tick before an image.
  std::optional<World> world_;
};

}  // namespace

Result<Outcome> resimulate(TraceSource source) {
  TraceReader reader(std::move(source));
  Resimulation resimulation;
  Outcome& outcome = resimulation.outcome;
  try {
    for (std::optional<TraceEntry> entry; !outcome.difference && (entry = reader.next());) {
      std::visit([&resimulation](auto& taken) { resimulation.take(taken); }, *entry);
    }
  } catch (const MalformedData& error) {
    return Error{outcome.ticks == 0 ? error.what()
                                    : fmt::format("{}; it matched up to tick {}", error.what(), outcome.last_tick)};
  }
  outcome.end_reason = reader.end_reason();
  return std::move(outcome);
}

}  // namespace orrery::replay
