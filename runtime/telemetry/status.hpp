#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/tick/phase.hpp"

namespace orrery {

enum class WorldState : std::uint8_t { awake, asleep, detached };

struct WorldStatus {
  std::string name;
  WorldState state = WorldState::asleep;
  std::string node;
  std::uint64_t tick = 0;
  std::uint64_t digest = 0;
  std::size_t players = 0;
  std::size_t entities = 0;
  std::size_t chunks = 0;
  std::uint64_t failures = 0;
  /// These and the rest are over the last five seconds of ticks.
  double tps = 0;
  double tick_p50_ms = 0;
  double tick_p99_ms = 0;
  std::array<double, phase_names.size()> phase_mean_ms{};
};

struct ActorStatus {
  std::string name;
  std::string kind;
  std::string node;
  std::uint64_t mailbox = 0;
  std::uint64_t handled = 0;
  double busy_ms = 0;
  std::uint64_t restarts = 0;
};

/// What operators can see. Any thread may call, and no call waits for a tick.
class StatusSource {
 public:
  virtual ~StatusSource() = default;
  /// Whether a player could join now.
  virtual bool ready() const = 0;
  /// Why the last commit failed, for as long as saving fails.
  virtual std::optional<std::string> save_error() const = 0;
  /// In their order of creation.
  virtual std::vector<WorldStatus> worlds() const = 0;
  virtual std::vector<ActorStatus> actors() const = 0;
};

}  // namespace orrery
