#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "runtime/base/result.hpp"

// Each reads one kind of value, ignoring spaces around it and the case of its words. An error says what was expected.

namespace orrery::app {

/// In lower case, without the spaces around it.
std::string normal_form(const std::string& text);

Result<std::int64_t> parse_integer(const std::string& text, std::int64_t least, std::int64_t most);
Result<bool> parse_boolean(const std::string& text);
/// The index of the name.
Result<std::size_t> parse_choice(const std::string& text, std::span<const std::string_view> names);
/// `5`, `0.5`, `5s`, `500ms`, `2m`, `6h` or `1d`; a bare number is seconds.
Result<int> parse_duration_ms(const std::string& text, int least_ms, int most_ms);
/// IPv4 or IPv6; empty stands for every address.
Result<std::string> parse_address(const std::string& text);
/// HTTP or HTTPS, returned without a final slash.
Result<std::string> parse_url(const std::string& text);
/// Of a world or a group.
Result<std::string> parse_name(const std::string& text);

}  // namespace orrery::app
