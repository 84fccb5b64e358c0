#pragma once

#include <string>

#include "runtime/base/result.hpp"

// As values.hpp, for the settings of hosting tools.

namespace orrery::app {

/// HTTP or HTTPS, or empty.
Result<std::string> parse_pack_url(const std::string& text);
/// 40 hex digits in lower case, or empty.
Result<std::string> parse_sha1(const std::string& text);
/// Without the spaces and line ends around it. An empty one is refused: it is usually a script's unset variable.
Result<std::string> parse_secret(const std::string& text);
/// The same, from the file of this name.
Result<std::string> read_secret(const std::string& path);
/// In milliseconds; 0 for `0` or `off`.
Result<int> parse_backup_interval(const std::string& text);

}  // namespace orrery::app
