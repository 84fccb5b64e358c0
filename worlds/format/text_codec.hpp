#pragma once

#include <string>
#include <string_view>

#include "worlds/model/nbt.hpp"
#include "worlds/model/text.hpp"

namespace orrery {

/// The form in configuration and play packets. A literal too long for one NBT string is split into children.
nbt::Tag to_nbt(const Text& text);

/// The form in the server list and in a refusal at login.
std::string to_json(const Text& text);

/// What an English client shows, without style. An unknown translation key stands for itself.
std::string plain_text(const Text& text);

/// Makes any bytes safe for one line of a log or terminal: control characters, line separators, direction overrides
/// and bytes that are not UTF-8 become escapes such as `\n`, `\x1b` and `\u202e`.
std::string printable(std::string_view text);

}  // namespace orrery
