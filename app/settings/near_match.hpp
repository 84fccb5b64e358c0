#pragma once

#include <optional>
#include <span>
#include <string>

namespace orrery::app {

/// The dotted key that was most likely meant: one that is a few slips away, or has the same last part.
std::optional<std::string> near_match(const std::string& typed, std::span<const std::string> keys);

}  // namespace orrery::app
