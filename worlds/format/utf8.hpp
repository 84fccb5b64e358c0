#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace orrery {

inline constexpr char32_t replacement_character = 0xfffd;

/// Removes the first character of `text`, which must not be empty. If it is not UTF-8, removes one byte and gives none.
std::optional<char32_t> take_code_point(std::string_view& text);

void append_code_point(std::string& text, char32_t code_point);

/// Java's form, which NBT uses: a zero takes two bytes, and a character above U+FFFF is two surrogates of three bytes.
/// Bytes that are not UTF-8 become U+FFFD.
std::string to_modified_utf8(std::string_view text);

/// None where Java would refuse the bytes. A lone surrogate, which UTF-8 cannot hold, becomes U+FFFD.
std::optional<std::string> from_modified_utf8(std::string_view bytes);

/// The length as the game counts it. None if `text` is not UTF-8.
std::optional<std::size_t> utf16_length(std::string_view text);

/// Such text is the same in both forms.
bool is_plain_ascii(std::string_view text);

}  // namespace orrery
