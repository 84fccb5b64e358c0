#pragma once

#include "worlds/format/saved_form.hpp"

namespace orrery {
struct Column;
}

namespace orrery::saved {

/// Palettes of names with packed cells, and light. Uniform parts take a few bytes, and are shared when read.
template <>
struct Form<Column> {
  static constexpr nbt::Type type = nbt::Type::compound;
  static void write(ByteWriter& out, const Column& column);
  static void read(Source& source, Column& column);
};

}  // namespace orrery::saved
