#include "app/server_files/properties.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include <boost/algorithm/string/case_conv.hpp>

#include "worlds/format/utf8.hpp"

namespace orrery::app {
namespace {

constexpr std::string_view property_blanks = " \t\f";

void skip_blanks(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(property_blanks), text.size()));
}

std::string_view take_line(std::string_view& text) {
  skip_blanks(text);
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

/// A line, with those that a final backslash joins to it. Empty for a comment.
std::string take_entry(std::string_view& text) {
  std::string_view line = take_line(text);
  if (line.starts_with('#') || line.starts_with('!')) {
    return "";
  }
  std::string entry;
  for (; (line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1; line = take_line(text)) {
    entry += line.substr(0, line.size() - 1);
  }
  return entry.append(line);
}

/// From `\u` and four hex digits.
std::optional<char32_t> take_unit(std::string_view& text) {
  constexpr std::size_t length = 6;
  std::uint16_t unit = 0;
  if (!text.starts_with("\\u") || text.size() < length ||
      std::from_chars(text.data() + 2, text.data() + length, unit, 16).ptr != text.data() + length) {
    return std::nullopt;
  }
  text.remove_prefix(length);
  return unit;
}

/// Up to the first of `ends` that is not escaped.
std::string take_unescaped(std::string_view& text, std::string_view ends) {
  constexpr std::string_view letters = "tnrf";
  constexpr std::string_view controls = "\t\n\r\f";
  std::string plain;
  while (!text.empty() && ends.find(text.front()) == std::string_view::npos) {
    // A run of units is UTF-16, and the modified form spells each of them alone.
    std::string units;
    while (const auto unit = take_unit(text)) {
      append_code_point(units, *unit);
    }
    if (!units.empty()) {
      plain += from_modified_utf8(units).value_or("");
    } else if (text.front() == '\\' && text.size() > 1) {
      const std::size_t letter = letters.find(text[1]);
      plain += letter == std::string_view::npos ? text[1] : controls[letter];
      text.remove_prefix(2);
    } else {
      plain += text.front();
      text.remove_prefix(1);
    }
  }
  return plain;
}

}  // namespace

Properties parse_properties(std::string_view text) {
  Properties properties;
  while (!text.empty()) {
    const std::string entry = take_entry(text);
    std::string_view rest = entry;
    const std::string key = take_unescaped(rest, "=: \t\f");
    skip_blanks(rest);
    if (rest.starts_with('=') || rest.starts_with(':')) {
      rest.remove_prefix(1);
      skip_blanks(rest);
    }
    if (!key.empty()) {
      properties[boost::to_lower_copy(key)] = take_unescaped(rest, "");
    }
  }
  return properties;
}

}  // namespace orrery::app
