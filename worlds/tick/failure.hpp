#pragma once

#include <string>

#include "runtime/tick/phase.hpp"

namespace orrery {

/// A unit of work that threw and was undone.
struct Failure {
  Phase phase{};
  /// "pig 17 (UUID) at 3 -60 5", "light".
  std::string unit;
  std::string what;
  /// What was done about it beyond the undo, if anything.
  std::string consequence;
};

/// One printable line.
std::string describe_failure(const std::string& world, std::uint64_t tick, const Failure& failure);

}  // namespace orrery
