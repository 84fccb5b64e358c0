#pragma once

#include <cstdint>

#include "runtime/base/result.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery {

/// A hover is one that shows an item or an entity. A sprite or a head is all of a text's fields.
enum class TextPart : std::uint8_t { color, font, shadow, click, hover, sprite, head };

/// Refuses what a client would refuse. The caller has bounded how deeply `tag` nests.
Result<nbt::Tag> canonical_text_part(TextPart part, const nbt::Tag& tag);

}  // namespace orrery
