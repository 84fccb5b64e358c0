#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace orrery {

/// The one spelling of an IPv4 or IPv6 address, without the brackets or the zone that Java may add. An IPv4 address
/// inside an IPv6 one is given as IPv4. None if `text` is no address. No name is looked up.
std::optional<std::string> canonical_address(std::string_view text);

}  // namespace orrery
