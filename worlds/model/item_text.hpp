#pragma once

#include "runtime/base/result.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery {

/// Whether this is a text component that any client can show: literal or translated, with colours, styles and children.
/// Arguments, which can multiply a text's size, and click and hover events are not taken.
bool is_item_text(const nbt::Tag& tag);

enum class TextPart : std::uint8_t { color, font, shadow, click, hover, sprite, head };

Result<nbt::Tag> canonical_text_part(TextPart part, const nbt::Tag& tag);

}  // namespace orrery
