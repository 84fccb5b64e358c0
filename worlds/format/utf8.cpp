#include "worlds/format/utf8.hpp"

#include <array>
#include <bit>

namespace orrery {
namespace {

constexpr char32_t first_high_surrogate = 0xd800;
constexpr char32_t first_low_surrogate = 0xdc00;
constexpr char32_t first_supplementary = 0x10000;
constexpr char32_t last_code_point = 0x10ffff;
constexpr unsigned bits_per_surrogate = 10;
constexpr char32_t surrogate_mask = (1U << bits_per_surrogate) - 1;

bool is_high_surrogate(char32_t value) {
  return (value & ~surrogate_mask) == first_high_surrogate;
}

bool is_low_surrogate(char32_t value) {
  return (value & ~surrogate_mask) == first_low_surrogate;
}

bool is_surrogate(char32_t value) {
  return is_high_surrogate(value) || is_low_surrogate(value);
}

std::size_t shortest_length(char32_t value) {
  return value < 0x80 ? 1 : value < 0x800 ? 2 : value < first_supplementary ? 3 : 4;
}

struct Sequence {
  char32_t value = 0;
  /// 0 if the bytes have not the shape of a sequence.
  std::size_t length = 0;
};

Sequence first_sequence(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) {
    return {lead, 1};
  }
  if (length == 1 || length > 4 || length > text.size()) {
    return {};
  }
  char32_t value = lead & (0x7fU >> length);
  for (const char next : text.substr(1, length - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if (std::countl_one(byte) != 1) {
      return {};
    }
    value = value << 6U | (byte & 0x3fU);
  }
  return {value, length};
}

void append_sequence(std::string& text, Sequence sequence) {
  constexpr std::array<unsigned, 5> lead_marks{0, 0, 0xc0, 0xe0, 0xf0};
  auto shift = 6 * (sequence.length - 1);
  text += static_cast<char>(lead_marks[sequence.length] | sequence.value >> shift);
  while (shift > 0) {
    shift -= 6;
    text += static_cast<char>(0x80U | (sequence.value >> shift & 0x3fU));
  }
}

}  // namespace

std::optional<char32_t> take_code_point(std::string_view& text) {
  const auto [value, length] = first_sequence(text);
  if (length != shortest_length(value) || is_surrogate(value) || value > last_code_point) {
    text.remove_prefix(1);
    return std::nullopt;
  }
  text.remove_prefix(length);
  return value;
}

void append_code_point(std::string& text, char32_t code_point) {
  append_sequence(text, {code_point, shortest_length(code_point)});
}

std::string to_modified_utf8(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const char32_t value = take_code_point(text).value_or(replacement_character);
    if (value == 0) {
      append_sequence(bytes, {0, 2});
    } else if (value >= first_supplementary) {
      append_code_point(bytes, first_high_surrogate + ((value - first_supplementary) >> bits_per_surrogate));
      append_code_point(bytes, first_low_surrogate + (value & surrogate_mask));
    } else {
      append_code_point(bytes, value);
    }
  }
  return bytes;
}

std::optional<std::string> from_modified_utf8(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    auto [value, length] = first_sequence(bytes);
    if (length == 0 || length > 3) {
      return std::nullopt;
    }
    bytes.remove_prefix(length);
    if (is_high_surrogate(value) && !bytes.empty()) {
      if (const Sequence low = first_sequence(bytes); low.length == 3 && is_low_surrogate(low.value)) {
        value = first_supplementary + ((value & surrogate_mask) << bits_per_surrogate | (low.value & surrogate_mask));
        bytes.remove_prefix(low.length);
      }
    }
    append_code_point(text, is_surrogate(value) ? replacement_character : value);
  }
  return text;
}

bool is_plain_ascii(std::string_view text) {
  for (const char byte : text) {
    if (static_cast<signed char>(byte) <= 0) {
      return false;
    }
  }
  return true;
}

std::optional<std::size_t> utf16_length(std::string_view text) {
  std::size_t units = 0;
  while (!text.empty()) {
    const auto point = take_code_point(text);
    if (!point) {
      return std::nullopt;
    }
    units += *point > 0xffff ? 2 : 1;
  }
  return units;
}

}  // namespace orrery
