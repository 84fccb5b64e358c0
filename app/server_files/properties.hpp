#pragma once

#include <map>
#include <string>
#include <string_view>

namespace orrery::app {

/// By key, in lower case.
using Properties = std::map<std::string, std::string, std::less<>>;

/// Java's format, from UTF-8. As there, any text means something, and a key's last value counts.
Properties parse_properties(std::string_view text);

}  // namespace orrery::app
