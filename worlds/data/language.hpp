#pragma once

#include <optional>
#include <string_view>

namespace orrery::data {

/// The game's English for a translation key, with its "%s" and "%1$s" left in. Keys that only a client's own screens
/// use are left out.
std::optional<std::string_view> english(std::string_view key);

}  // namespace orrery::data
