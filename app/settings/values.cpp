#include "app/settings/values.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <arpa/inet.h>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "worlds/model/world_name.hpp"

namespace orrery::app {

std::string normal_form(const std::string& text) {
  return boost::to_lower_copy(boost::trim_copy(text));
}

Result<std::int64_t> parse_integer(const std::string& text, std::int64_t least, std::int64_t most) {
  const std::string digits = normal_form(text);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc() || end != digits.data() + digits.size() || number < least || number > most) {
    return Error{fmt::format("expected a whole number from {} to {}", least, most)};
  }
  return number;
}

Result<bool> parse_boolean(const std::string& text) {
  constexpr std::array<std::string_view, 8> pairs{"false", "true", "no", "yes", "off", "on", "0", "1"};
  const auto index = parse_choice(text, pairs);
  if (!index) {
    return Error{"expected true or false"};
  }
  return *index % 2 == 1;
}

Result<std::size_t> parse_choice(const std::string& text, std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), normal_form(text));
  if (found == names.end()) {
    return Error{fmt::format("expected one of {}", fmt::join(names, ", "))};
  }
  return static_cast<std::size_t>(found - names.begin());
}

Result<int> parse_duration_ms(const std::string& text, int least_ms, int most_ms) {
  constexpr std::array<std::string_view, 6> units{"", "ms", "s", "m", "h", "d"};
  constexpr std::array<double, units.size()> unit_ms{1000, 1, 1000, 60'000, 3'600'000, 86'400'000};
  const std::string duration = normal_form(text);
  double number = 0;
  const auto [end, error] = std::from_chars(duration.data(), duration.data() + duration.size(), number);
  const auto unit = parse_choice(duration.substr(end - duration.data()), units);
  if (error == std::errc() && unit) {
    const double length_ms = std::round(number * unit_ms[*unit]);
    if (length_ms >= least_ms && length_ms <= most_ms) {
      return static_cast<int>(length_ms);
    }
  }
  return Error{fmt::format("expected a time from {}ms to {}s, such as 5s or 500ms", least_ms, most_ms / 1000)};
}

Result<std::string> parse_address(const std::string& text) {
  const std::string address = normal_form(text);
  in6_addr parsed{};
  if (address.empty() || inet_pton(AF_INET, address.c_str(), &parsed) == 1 ||
      inet_pton(AF_INET6, address.c_str(), &parsed) == 1) {
    return address;
  }
  return Error{"expected an IP address, such as 127.0.0.1"};
}

Result<std::string> parse_url(const std::string& text) {
  const std::string url = boost::trim_right_copy_if(boost::trim_copy(text), [](char last) { return last == '/'; });
  const std::string lower = normal_form(url);
  if (!lower.starts_with("http://") && !lower.starts_with("https://")) {
    return Error{"expected a URL that starts with https:// or http://"};
  }
  return url;
}

Result<std::string> parse_name(const std::string& text) {
  const std::string name = normal_form(text);
  if (const auto error = check_world_name(name)) {
    return *error;
  }
  return name;
}

}  // namespace orrery::app
