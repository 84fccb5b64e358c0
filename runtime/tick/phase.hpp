#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace orrery {

inline constexpr int ticks_per_second = 20;

/// In the order in which they run.
enum class Phase : std::uint8_t { input, systems, services, entities, population, close };

inline constexpr std::array<std::string_view, 6> phase_names{"input",    "systems",    "services",
                                                             "entities", "population", "close"};

constexpr std::string_view name_of(Phase phase) {
  return phase_names[static_cast<std::size_t>(phase)];
}

/// Lets the host time and trace a tick without giving the simulation a clock. Called on the ticking thread.
class TickObserver {
 public:
  virtual ~TickObserver() = default;
  virtual void phase_began(Phase /*phase*/) {}
  /// `kind` is a string literal; `subject` is an entity's runtime id, or 0.
  virtual void unit_began(const char* /*kind*/, std::uint64_t /*subject*/) {}
};

}  // namespace orrery
