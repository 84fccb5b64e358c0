#include "app/settings/hosting_values.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>

#include "app/settings/text_file.hpp"
#include "app/settings/values.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery::app {

Result<std::string> parse_pack_url(const std::string& text) {
  constexpr std::size_t longest_url_bytes = 8192;
  const std::string url = boost::trim_copy(text);
  if (!url.empty() && (!parse_url(url) || url.size() > longest_url_bytes || !utf16_length(url))) {
    return Error{
        fmt::format("expected a URL of at most {} bytes that starts with https:// or http://", longest_url_bytes)};
  }
  return url;
}

Result<std::string> parse_sha1(const std::string& text) {
  constexpr std::size_t sha1_digits = 40;
  const std::string digits = boost::to_lower_copy(boost::trim_copy(text));
  if (!digits.empty() &&
      (digits.size() != sha1_digits || digits.find_first_not_of("0123456789abcdef") != std::string::npos)) {
    return Error{"expected 40 hex digits, as sha1sum prints them"};
  }
  return digits;
}

Result<std::string> parse_secret(const std::string& text) {
  const std::string secret = boost::trim_copy(text);
  if (secret.empty()) {
    return Error{"the secret is empty"};
  }
  return secret;
}

Result<std::string> read_secret(const std::string& path) {
  constexpr std::size_t largest_secret_bytes = 4096;
  const auto text = read_typed_file(path, largest_secret_bytes);
  return text ? parse_secret(*text) : text;
}

Result<int> parse_backup_interval(const std::string& text) {
  constexpr int second_ms = 1000;
  constexpr int fortnight_ms = 14 * 86'400'000;
  if (const auto on = parse_boolean(text); on && !*on) {
    return 0;
  }
  return parse_duration_ms(text, second_ms, fortnight_ms);
}

}  // namespace orrery::app
