#include "runtime/base/uuid.hpp"

#include <charconv>

#include <fmt/core.h>

namespace orrery {
namespace {

std::optional<std::uint64_t> parse_half(std::string_view digits) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, 16);
  return error == std::errc{} && end == digits.end() ? std::optional(value) : std::nullopt;
}

}  // namespace

std::string to_string(Uuid uuid) {
  return fmt::format("{:08x}-{:04x}-{:04x}-{:04x}-{:012x}", uuid.high >> 32U, (uuid.high >> 16U) & 0xffffU,
                     uuid.high & 0xffffU, uuid.low >> 48U, uuid.low & 0xffff'ffff'ffffU);
}

std::optional<Uuid> parse_uuid(std::string_view text) {
  std::string digits(text);
  if (text.size() == 36 && text[8] == '-' && text[13] == '-' && text[18] == '-' && text[23] == '-') {
    std::erase(digits, '-');
  }
  if (digits.size() != 32) {
    return std::nullopt;
  }
  const auto high = parse_half(std::string_view(digits).substr(0, 16));
  const auto low = parse_half(std::string_view(digits).substr(16));
  return high && low ? std::optional(Uuid{*high, *low}) : std::nullopt;
}

}  // namespace orrery
