#pragma once

#include "worlds/commands/parsing/syntax.hpp"

namespace orrery::commands {

/// Gives a Text, whose selectors and scores are not yet filled in.
ArgumentType text_type();
/// Gives an empty Text with a style.
ArgumentType style_type();

}  // namespace orrery::commands
