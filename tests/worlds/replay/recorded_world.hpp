#pragma once

#include <string>
#include <vector>

#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/commands/tasks.hpp"
#include "worlds/replay/resimulate.hpp"
#include "worlds/replay/traced_tick.hpp"

namespace orrery::testing {

/// A real flat world that is played by inputs alone, and recorded as the server would record it.
class RecordedWorld {
 public:
  RecordedWorld();

  const View& view() { return host.world().view(); }
  /// Ticks until the player may act.
  Uuid join(const std::string& name);
  /// These are inputs for the next tick.
  void act(Uuid player, Action action) { host.send(inputs::Acted{player, std::move(action)}); }
  void order(Task task, std::optional<Uuid> player = std::nullopt);
  /// From now on, sneaking throws for this player. No input can do that, so the trace gets a new image.
  void break_sneaking(Uuid player);
  void tick(int count = 1);

  /// Drops the trace so far, and starts from the world as it is.
  void start_recording();

  TestStorage storage;
  HostedWorld host{storage, world_info(1)};
  std::vector<replay::TraceEntry> trace;
  std::vector<Failure> failures;
  /// Of the last tick.
  Carryover carried_in;
  std::shared_ptr<const SealedTick> sealed;

 private:
  TickInputs admitted_;
  int logins_ = 0;
};

/// Written in blocks of `entries_per_block` at most.
Bytes encode_trace(const std::vector<replay::TraceEntry>& entries, std::size_t entries_per_block = 100);
Result<replay::Outcome> resimulate(ByteSpan trace);
/// "matches", the difference or the refusal.
std::string verdict_on(ByteSpan trace);

}  // namespace orrery::testing
