#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "runtime/base/result.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/model/text.hpp"

namespace orrery {

/// Lists and compounds within one text. Clients take 512, and an item or a save nests the text further.
inline constexpr int max_text_depth = 32;
/// The characters that one text may show. Translations that repeat their arguments could otherwise hang a client.
inline constexpr std::size_t max_shown_text_bytes = std::size_t{256} * 1024;

inline constexpr std::array<std::pair<std::string_view, std::optional<bool> Text::*>, 5> text_flags{{
    {"bold", &Text::bold},
    {"italic", &Text::italic},
    {"underlined", &Text::underlined},
    {"strikethrough", &Text::strikethrough},
    {"obfuscated", &Text::obfuscated},
}};

/// Takes a string, a list or a compound as the game does, and refuses what a client would refuse. Unknown fields are
/// passed over. Text that reads NBT from the world is not supported.
Result<Text> text_from_nbt(const nbt::Tag& tag);

/// The form in saved items and in configuration and play packets. A literal too long for one NBT string is split into
/// children.
nbt::Tag to_nbt(const Text& text);

/// The form in the server list and in a refusal at login.
std::string to_json(const Text& text);

/// What an English client fills a translated text's arguments into.
std::string_view english_pattern(const Text& text);

/// What an English client shows, without style. An unknown translation key stands for itself.
std::string plain_text(const Text& text);

/// Makes any bytes safe for one line of a log or terminal: control characters, line separators, direction overrides
/// and bytes that are not UTF-8 become escapes such as `\n`, `\x1b` and `\u202e`.
std::string printable(std::string_view text);

}  // namespace orrery
